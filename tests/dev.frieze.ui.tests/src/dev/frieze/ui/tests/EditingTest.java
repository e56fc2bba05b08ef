package dev.frieze.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.jface.text.source.projection.ProjectionAnnotationModel;
import org.eclipse.jface.text.source.projection.ProjectionViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IViewPart;
import org.junit.jupiter.api.Test;

/** The features of the editor that need no engine. */
class EditingTest extends WorkbenchCase {
  private static final String OCCURRENCE = "org.eclipse.ui.genericeditor.text";

  static final String MODEL =
      """
      // Clients queue for a lock.
      system Lock {
        param n: 2.. = 3

        // Who holds the lock, if anyone.
        var owner: Client? = none
        channel line: Client capacity n

        process Client[n] {
          var pc: {idle, trying, critical} = idle

          rule ask   when pc == idle { line ! self; pc := trying }
          rule enter when owner == none {
            line ? self;
            pc := critical;
            owner := self
          }
          rule leave when pc == critical { pc := idle; owner := none }
        }

        invariant exclusion = (count c: Client | c.pc == critical) <= 1
        property served = forall c: Client | AG (c.pc == trying -> AF c.pc == critical)

        symmetry full
      }
      """;

  @Test
  void formatIsOneUndoableEditAndKeepsTheCaret() throws Exception {
    String untidy = MODEL.replaceAll("(?m)^ +", "");
    Editor editor = open(file("a.frieze", untidy));
    editor.caretAt("leave");
    Events.choose(editor.widget(), "Format");
    Events.await("the layout", () -> editor.text().equals(MODEL));
    assertEquals(MODEL.indexOf("leave"), editor.viewer().getSelectedRange().x);
    editor.undo();
    assertEquals(untidy, editor.text());
  }

  @Test
  void commentsToggle() throws Exception {
    Editor editor = open(file("a.frieze", MODEL));
    editor.caretAt("symmetry");
    editor.command("dev.frieze.ui.comment");
    assertEquals(MODEL.replace("symmetry", "// symmetry"), editor.text());
    editor.command("dev.frieze.ui.comment");
    assertEquals(MODEL, editor.text());
  }

  @Test
  void aNewLineIsIndented() throws Exception {
    Editor editor = open(file("a.frieze", "  x"));
    editor.retype("x", "{\ra\r}");
    assertEquals("  {\n    a\n  }", editor.text());
  }

  @Test
  void enterAfterAWordEndsTheLineHoweverSlowlyItIsTyped() throws Exception {
    Editor editor = open(file("a.frieze", MODEL));
    editor.retype("full", "full");
    Events.pause(800);
    editor.type("\r");
    assertEquals(MODEL.replace("full", "full\n  "), editor.text());
  }

  @Test
  void bracketsMatchAcrossComments() throws Exception {
    Editor editor = open(file("a.frieze", MODEL.replace("? self;", "? self; // }")));
    editor.part().selectAndReveal(editor.offsetOf("none {") + "none {".length(), 0);
    editor.command("org.eclipse.ui.genericeditor.gotoMatchingBracket");
    assertEquals(
        16, editor.viewer().getDocument().getLineOfOffset(editor.viewer().getSelectedRange().x));
  }

  @Test
  void aNameLeadsToItsDeclarationAndItsUses() throws Exception {
    Editor editor = open(file("a.frieze", MODEL));
    awaitJobs();
    editor.caretAt("owner := self");
    editor.command("org.eclipse.ui.edit.text.open.hyperlink");
    assertEquals(new Point(MODEL.indexOf("owner"), 5), editor.viewer().getSelectedRange());
    Events.await("the occurrences", () -> editor.marked(OCCURRENCE).size() == 4);

    editor.command("org.eclipse.ui.genericeditor.findReferences");
    Table list = editor.awaitPopup(Table.class, table -> table.getItemCount() == 4);
    Widgets.screenshot("references");
    list.setSelection(3);
    list.notifyListeners(SWT.DefaultSelection, new Event());
    assertEquals(MODEL.indexOf("owner := none"), editor.viewer().getSelectedRange().x);
  }

  @Test
  void renameIsOneUndoableEdit() throws Exception {
    Editor editor = open(file("a.frieze", MODEL));
    editor.caretAt("pc == idle");
    editor.rename("phase");
    assertEquals(MODEL.replace("pc", "phase"), editor.text());
    editor.undo();
    assertEquals(MODEL, editor.text());
  }

  @Test
  void contentAssistProposesLiteralsAndFillsInTemplates() throws Exception {
    Editor editor = open(file("a.frieze", MODEL));
    editor.retype("pc := trying", "pc := ");
    awaitJobs();
    editor.operate(ISourceViewer.CONTENTASSIST_PROPOSALS);
    Table proposals =
        editor.awaitPopup(
            Table.class,
            table -> table.getItemCount() > 3 && table.getItem(0).getText().startsWith("idle"));
    Widgets.screenshot("assist");
    assertTrue(proposals.getItem(1).getText().startsWith("trying"), proposals.getItem(1).getText());
    proposals.setSelection(1);
    proposals.notifyListeners(SWT.DefaultSelection, new Event());
    assertEquals(MODEL, editor.text());

    editor.retype("symmetry full", "proc");
    editor.operate(ISourceViewer.CONTENTASSIST_PROPOSALS);
    editor
        .awaitPopup(
            Table.class,
            table -> table.getItemCount() > 0 && table.getItem(0).getText().startsWith("process"))
        .notifyListeners(SWT.DefaultSelection, new Event());
    assertTrue(editor.text().contains("  process Name[n] {\n    var pc"), editor.text());
    assertEquals("Name", editor.widget().getSelectionText());
  }

  @Test
  void aFoldStaysFoldedWhileTheTextAboveItChanges() throws Exception {
    Editor editor = open(file("a.frieze", MODEL));
    ProjectionAnnotationModel folds =
        ((ProjectionViewer) editor.viewer()).getProjectionAnnotationModel();
    awaitJobs();
    folds
        .getAnnotationIterator(editor.offsetOf("    rule enter"), MODEL.length(), false, true)
        .forEachRemaining(folds::collapse);
    editor.retype("Clients", "Some\r// clients");
    awaitJobs();
    assertTrue(editor.widget().getText().contains("rule enter"));
    assertFalse(editor.widget().getText().contains("owner := self"));
  }

  @Test
  void aLongModelHasPagesInItsOutlineAndOccurrencesWhereTheyAreSeen() throws Exception {
    Editor editor = open(file("a.frieze", Large.rules(250)));
    Tree tree = Widgets.first(page().showView(IPageLayout.ID_OUTLINE), Tree.class);
    page().activate(editor.part());
    Events.await("the members", () -> tree.getItemCount() == 4);
    assertEquals("rule r99 … r198", tree.getItem(1).getItem(1).getText());
    editor.caretAt("pc == 7");
    Events.await(
        "the caret",
        () -> tree.getSelectionCount() == 1 && tree.getSelection()[0].getText().equals("rule odd"));
    Events.await("the occurrences", () -> editor.marked(OCCURRENCE).size() > 300);
    assertTrue(editor.marked(OCCURRENCE).size() < 750);
  }

  @Test
  void theOutlineFollowsTheTextAndMovesTheCaret() throws Exception {
    Editor editor = open(file("a.frieze", MODEL));
    IViewPart view = page().showView(IPageLayout.ID_OUTLINE);
    Tree tree = Widgets.first(view, Tree.class);
    Events.await("the members", () -> tree.getItemCount() == 7);
    TreeItem rule = tree.getItem(3).getItem(2);
    assertEquals("rule enter", rule.getText());
    tree.setSelection(rule);
    tree.notifyListeners(SWT.Selection, new Event());
    assertEquals("enter", editor.widget().getSelectionText());
    assertTrue(Events.contextEntry(tree, "Check").isPresent());

    page().activate(editor.part());
    editor.retype("exclusion", "alone");
    Events.await("the new name", () -> tree.getItem(4).getText().equals("invariant alone"));
    editor.caretAt("AG (");
    Events.await("the caret", () -> List.of(tree.getSelection()).equals(List.of(tree.getItem(5))));
  }
}
