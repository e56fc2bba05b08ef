package dev.frieze.ui.tests;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.frieze.ide.wizards.Skeleton;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.wizard.WizardDialog;
import org.eclipse.ui.IWorkbenchWizard;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.wizards.IWizardRegistry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WizardTest extends WorkbenchCase {
  @TempDir Path folder;

  @Test
  void aNewModelOpensAndItsClaimsHold() throws Exception {
    for (Skeleton skeleton : Skeleton.values()) {
      String name = "my-" + skeleton.name().toLowerCase(Locale.ROOT);
      run(
          PlatformUI.getWorkbench().getNewWizardRegistry(),
          "newModel",
          dialog -> {
            Dialogs.field(dialog, 1).setText(name);
            Dialogs.button(dialog, skeleton.title()).setSelection(true);
            Dialogs.press(dialog, skeleton.title());
            Widgets.screenshot("new-model");
            Dialogs.press(dialog, "Finish");
          });

      Editor editor = awaitEditorOn(name + ".frieze");
      assertTrue(editor.widget().getText().matches("(?s).*system My(Words|Processes) .*"));
      List<String> results = Results.of(editor.widget(), "Check");
      assertTrue(results.stream().anyMatch(line -> line.contains("is a symmetry")), "" + results);
      assertFalse(results.stream().anyMatch(line -> line.matches(".*(fails|unknown).*")));
    }
  }

  @Test
  void theExamplesWizardRestoresAndOpensAnExample() throws Exception {
    project("Examples").getFile("allocator.frieze").delete(true, null);
    run(
        PlatformUI.getWorkbench().getNewWizardRegistry(),
        "examples",
        dialog -> {
          Widgets.screenshot("examples");
          Dialogs.press(dialog, "Finish");
        });

    assertTrue(awaitEditorOn("allocator.frieze").widget().getText().contains("system Allocator"));
  }

  @Test
  void importConvertsAPeersFileAndRefusesAnyOther() throws Exception {
    Path notes = Files.writeString(folder.resolve("notes.txt"), "Nothing to see");
    run(
        PlatformUI.getWorkbench().getImportWizardRegistry(),
        "import",
        dialog -> {
          Dialogs.field(dialog, 2).setText(notes.toString());
          Dialogs.press(dialog, "Finish");
          Widgets.screenshot("import");
          assertTrue(((WizardDialog) dialog.getData()).getErrorMessage().contains("neither"));
          Dialogs.field(dialog, 2).setText(EXAMPLES.resolve("imported/ring.txt").toString());
          Dialogs.press(dialog, "Finish");
        });

    assertFalse(project("Test").getFile("notes.frieze").exists());
    List<String> results = Results.of(awaitEditorOn("ring.frieze").widget(), JobTest.SYNTHESIZE);
    assertTrue(results.get(0).contains("rotation"), results.toString());
  }

  private static void run(IWizardRegistry registry, String id, Dialogs.Visit visit)
      throws Exception {
    IWorkbenchWizard wizard = registry.findWizard("dev.frieze.ui." + id).createWizard();
    wizard.init(PlatformUI.getWorkbench(), new StructuredSelection(project("Test")));
    WizardDialog dialog = new WizardDialog(page().getWorkbenchWindow().getShell(), wizard);
    Dialogs.answer(wizard.getWindowTitle(), dialog::open, visit);
  }
}
