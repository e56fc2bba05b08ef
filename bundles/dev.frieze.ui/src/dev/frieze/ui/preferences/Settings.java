package dev.frieze.ui.preferences;

import dev.frieze.model.Budget;
import java.time.Duration;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.preferences.IEclipsePreferences;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.osgi.service.prefs.BackingStoreException;

/** What the preference page sets. The options of {@code frieze ide} override it for a session. */
public final class Settings {
  static final String NODE = "dev.frieze.ui";
  static final String SECONDS = "seconds";
  static final String THREADS = "threads";
  static final String CLOSED_FILES = "closedFiles";
  static final String RENDERER = "renderer";

  private Settings() {}

  /** For a job that starts now. */
  public static Budget budget() {
    Budget budget = Budget.ofMachine();
    long milliseconds = Long.getLong("frieze.milliseconds", 1000L * node().getInt(SECONDS, 0));
    int threads = Integer.getInteger("frieze.threads", node().getInt(THREADS, 0));
    Budget timed = milliseconds > 0 ? budget.within(Duration.ofMillis(milliseconds)) : budget;
    return threads > 0 ? timed.withThreads(threads) : timed;
  }

  /** The name of the renderer that the user chose, or nothing for the best one. */
  public static String renderer() {
    return node().get(RENDERER, "");
  }

  public static boolean checksClosedFiles() {
    return node().getBoolean(CLOSED_FILES, true);
  }

  public static void onClosedFilesChange(Runnable changed) {
    node()
        .addPreferenceChangeListener(
            event -> {
              if (event.getKey().equals(CLOSED_FILES)) {
                changed.run();
              }
            });
  }

  public static void save(IEclipsePreferences preferences) {
    try {
      preferences.flush();
    } catch (BackingStoreException failure) {
      ILog.of(Settings.class).warn("The settings could not be saved.", failure);
    }
  }

  private static IEclipsePreferences node() {
    return InstanceScope.INSTANCE.getNode(NODE);
  }
}
