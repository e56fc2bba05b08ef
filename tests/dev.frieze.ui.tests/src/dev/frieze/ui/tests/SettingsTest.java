package dev.frieze.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.charset.StandardCharsets;
import java.util.List;
import org.eclipse.core.resources.IFile;
import org.eclipse.jface.dialogs.IDialogPage;
import org.eclipse.jface.preference.PreferenceDialog;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.dialogs.PreferencesUtil;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class SettingsTest extends WorkbenchCase {
  private static final String WRONG =
      "system S { letters a, b  action step = a/b any*  symmetry swap }";

  @AfterEach
  void restore() {
    settings().remove("seconds");
    settings().putBoolean("closedFiles", false);
  }

  @Test
  void theTimeLimitOfThePageEndsAJob() throws Exception {
    PreferenceDialog preferences =
        PreferencesUtil.createPreferenceDialogOn(null, "dev.frieze.ui.settings", null, null);
    Dialogs.answer(
        "Preferences",
        preferences::open,
        dialog -> {
          Control page = ((IDialogPage) preferences.getSelectedPage()).getControl();
          Widgets.within(page, Text.class).findFirst().orElseThrow().setText("1");
          Widgets.screenshot("preferences");
          Dialogs.press(dialog, "Apply and Close");
        });

    List<String> results = Results.of(select(file("rigid.frieze", JobTest.RIGID)), "Check");
    assertEquals(List.of("Found is unknown: the time limit of 1 s ran out"), results);
  }

  @Test
  void aClosedFileHasTheProblemsOfItsSavedText() throws Exception {
    project("Examples").close(null);
    try {
      IFile file = file("closed.frieze", WRONG);
      settings().putBoolean("closedFiles", true);
      Events.await("the failed claim", () -> problems(file).toString().contains("swap is not"));

      Editor editor = open(file);
      editor.retype("symmetry swap", " ");
      Events.await("no problem in the editor", () -> problems(file).isEmpty());
      page().closeAllEditors(false);
      Events.await("the saved claim", () -> problems(file).toString().contains("swap is not"));

      file.setContents(WRONG.replace("a/b", "a/c").getBytes(StandardCharsets.UTF_8), 0, null);
      Events.await("the error", () -> problems(file).toString().contains("unknown letter"));

      settings().putBoolean("closedFiles", false);
      Events.await("no problem", () -> problems(file).isEmpty());
    } finally {
      project("Examples").open(null);
    }
  }
}
