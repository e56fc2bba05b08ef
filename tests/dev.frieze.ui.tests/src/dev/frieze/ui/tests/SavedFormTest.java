package dev.frieze.ui.tests;

import static dev.frieze.ui.tests.EditingTest.MODEL;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.frieze.ui.trace.TraceView;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.swt.widgets.Label;
import org.junit.jupiter.api.Test;

/** A model means the same however it was saved, and the editor keeps the form. */
class SavedFormTest extends WorkbenchCase {
  private static final String MARK = "\uFEFF";

  @Test
  void squigglesAndMarkersStandOnTheirWords() throws Exception {
    String model =
        MODEL.replace("Clients", "Clientèle 😀").replace(":= trying", ":= /* é😀 */ tryng");
    IFile file = file("le modèle.frieze", MARK + foreign(model));
    Editor editor = open(file);
    editor.awaitErrors("tryng");
    awaitJobs();
    IMarker marker = file.findMarkers(IMarker.PROBLEM, true, IResource.DEPTH_ZERO)[0];
    assertEquals(editor.offsetOf("tryng"), marker.getAttribute(IMarker.CHAR_START, -1));
    assertEquals(
        model.substring(0, model.indexOf("tryng")).lines().count(),
        marker.getAttribute(IMarker.LINE_NUMBER, -1));

    editor.fix("tryng");
    assertEquals(MARK + foreign(model.replace("tryng", "trying")), saved(editor));
  }

  @Test
  void editsKeepTheMarkAndTheLineEnds() throws Exception {
    Editor editor =
        open(file("le modèle.frieze", MARK + foreign(MODEL.replace("  symmetry full\n", ""))));
    editor.awaitRemarks("the offer", () -> editor.minings().contains("system"));
    awaitJobs();
    editor.fix("Lock {");
    editor.caretAt("pc == idle");
    editor.rename("étape");
    editor.retype("line ? self;", "line ? self;\r// reçu");
    assertTrue(editor.text().contains("self;\r\n\t\t\t// reçu\r\n"), editor.text());
    editor.command("dev.frieze.ui.format");
    awaitJobs();

    String expected = MODEL.replace("pc", "étape").replace("? self;", "? self;\n      // reçu");
    assertEquals(MARK + expected.replace("\n", "\r\n"), saved(editor).stripTrailing() + "\r\n");
  }

  @Test
  void eachFormatGivesTheSameResultsOpenOrClosed() throws Exception {
    for (String path : List.of("israeli-jalfon.frieze", "imported/ring.txt", "imported/lock.txt")) {
      List<String> expected = Results.of(select(example(path)), "Check");
      String text = foreign("// Écrit à la main\n" + Files.readString(EXAMPLES.resolve(path)));
      IFile file = file("déjà vu " + Path.of(path).getFileName(), MARK + text);
      assertEquals(expected, Results.of(select(file), "Check"), path);
      Editor editor = open(file);
      assertEquals(text, editor.text());
      assertEquals(expected, Results.of(editor.widget(), "Check"), path);
      editor.type(" ");
      assertEquals(MARK + " " + text, saved(editor));
    }
  }

  @Test
  void anAmpersandIsNoMnemonic() throws Exception {
    Editor editor = open(file("R&D.frieze", TraceTest.RACE.replace("alone", "`safe & <sound>`")));
    Results.of(editor.widget(), "Check");
    List<String> labels =
        Widgets.within(Widgets.of(page().findView(TraceView.ID)).getParent(), Label.class)
            .map(label -> LegacyActionTools.removeMnemonics(label.getText()))
            .toList();
    assertTrue(labels.contains("R&D.frieze"), labels.toString());
    assertTrue(labels.toString().contains("safe & <sound>"), labels.toString());
  }

  /** With tabs, CRLF and no final newline. */
  private static String foreign(String text) {
    return text.stripTrailing().replace("  ", "\t").replace("\n", "\r\n");
  }

  private static String saved(Editor editor) throws Exception {
    editor.part().doSave(null);
    return Files.readString(
        editor.part().getEditorInput().getAdapter(IFile.class).getLocation().toPath());
  }
}
