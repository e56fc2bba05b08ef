package dev.frieze.ui.models;

import static java.util.stream.Collectors.joining;

import dev.frieze.ui.preferences.Settings;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.eclipse.core.runtime.preferences.IEclipsePreferences;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.swt.widgets.Widget;

/** The values that the user chose for a file's parameters. They last as long as the workspace. */
public final class Parameters {
  /** Holds each file's values as "n=4,k=2", the form that {@code frieze ide -p} also hands over. */
  private static final IEclipsePreferences CHOSEN =
      InstanceScope.INSTANCE.getNode("dev.frieze.ui.parameters");

  private static final String LAUNCHED = "frieze.parameters";
  private static final Pattern VALUE = Pattern.compile("([^,]+)=(-?[0-9]{1,18})");

  /** The files whose values were chosen since the launch, and so override its own. */
  private static final Set<String> RECENT = ConcurrentHashMap.newKeySet();

  private Parameters() {}

  public static Map<String, Long> of(ModelFile file) {
    Map<String, Long> values = parse(CHOSEN.get(file.location(), ""));
    if (!RECENT.contains(file.location())) {
      values.putAll(parse(System.getProperty(LAUNCHED, "")));
    }
    return values;
  }

  public static void set(ModelFile file, Map<String, Long> values) {
    RECENT.add(file.location());
    CHOSEN.put(
        file.location(), values.entrySet().stream().map(Object::toString).collect(joining(",")));
    Settings.save(CHOSEN);
  }

  /** Calls back, on the thread that set them, for as long as a widget lives. */
  public static void onChange(Widget owner, Runnable changed) {
    IEclipsePreferences.IPreferenceChangeListener listener = event -> changed.run();
    CHOSEN.addPreferenceChangeListener(listener);
    owner.addDisposeListener(event -> CHOSEN.removePreferenceChangeListener(listener));
  }

  private static Map<String, Long> parse(String text) {
    Map<String, Long> values = new HashMap<>();
    VALUE.matcher(text).results().forEach(m -> values.put(m.group(1), Long.valueOf(m.group(2))));
    return values;
  }
}
