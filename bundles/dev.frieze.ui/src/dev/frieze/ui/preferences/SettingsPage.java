package dev.frieze.ui.preferences;

import dev.frieze.analysis.Attempt;
import dev.frieze.ui.graph.Renderers;
import java.util.stream.Stream;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.jface.preference.BooleanFieldEditor;
import org.eclipse.jface.preference.ComboFieldEditor;
import org.eclipse.jface.preference.FieldEditorPreferencePage;
import org.eclipse.jface.preference.IntegerFieldEditor;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPreferencePage;
import org.eclipse.ui.preferences.ScopedPreferenceStore;

/** Window > Preferences > Frieze. */
public final class SettingsPage extends FieldEditorPreferencePage
    implements IWorkbenchPreferencePage {
  private static final int MOST_SECONDS = 1_000_000;
  private static final int MOST_THREADS = 1024;

  public SettingsPage() {
    super(GRID);
  }

  @Override
  public void init(IWorkbench workbench) {
    setPreferenceStore(new ScopedPreferenceStore(InstanceScope.INSTANCE, Settings.NODE));
    getPreferenceStore().setDefault(Settings.CLOSED_FILES, true);
    setDescription(
        "Without a time limit, a claim about all sizes gets "
            + Attempt.DEFAULT_TIME.toSeconds()
            + " s, and the search of an instance runs until it ends or you cancel it.");
  }

  @Override
  protected void createFieldEditors() {
    number(Settings.SECONDS, "&Time limit of a job, in seconds (0 for none):", MOST_SECONDS);
    number(Settings.THREADS, "T&hreads (0 for one to each core):", MOST_THREADS);
    String[][] renderers =
        Stream.concat(
                Stream.<String[]>of(new String[] {"The best installed", ""}),
                Renderers.names().stream().map(name -> new String[] {name, name}))
            .toArray(String[][]::new);
    addField(
        new ComboFieldEditor(
            Settings.RENDERER,
            "&Draw graphs with (once a view is reopened):",
            renderers,
            getFieldEditorParent()));
    addField(
        new BooleanFieldEditor(
            Settings.CLOSED_FILES, "Show the problems of &closed files", getFieldEditorParent()));
  }

  private void number(String key, String label, int most) {
    IntegerFieldEditor field = new IntegerFieldEditor(key, label, getFieldEditorParent());
    field.setValidRange(0, most);
    addField(field);
  }
}
