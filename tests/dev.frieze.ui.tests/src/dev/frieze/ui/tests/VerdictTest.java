package dev.frieze.ui.tests;

import static dev.frieze.ui.tests.EditingTest.MODEL;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPartReference;
import org.junit.jupiter.api.Test;

/** What the engines add to the editor: minings, culprits, hovers and fixes. */
class VerdictTest extends WorkbenchCase {
  @Test
  void verdictsStandBesideTheirClaimsUntilTheNextKeystroke() throws Exception {
    Editor editor = open(file("lock.frieze", MODEL));
    editor.awaitRemarks(
        "the verdicts",
        () -> editor.minings().containsAll(List.of("invariant", "property", "symmetry")));
    awaitJobs();
    Widgets.screenshot("verdicts");

    editor.retype("full", "full )");
    Events.await("no verdict", () -> editor.minings().isEmpty());
  }

  @Test
  void aWrongClaimMarksItsCauseAndIsWeakenedByOneUndoableEdit() throws Exception {
    String biased = MODEL.replace("when pc == idle", "when pc == idle && index(self) > 0");
    Editor editor = open(file("lock.frieze", biased));
    editor.awaitErrors("full");
    awaitJobs();
    assertTrue(editor.marked("dev.frieze.ui.culprit").toString().contains("index(self)"));

    editor.caretAt("full");
    editor.operate(ISourceViewer.QUICK_ASSIST);
    Table fixes = editor.awaitPopup(Table.class, table -> table.getItemCount() > 0);
    Widgets.screenshot("fix");
    fixes.notifyListeners(SWT.DefaultSelection, new Event());
    assertEquals(biased.replace("full", "full fixing 1"), editor.text());
    assertEquals(List.of(), editor.marked("dev.frieze.ui.culprit"));
    editor.undo();
    assertEquals(biased, editor.text());

    awaitJobs();
    IWorkbenchPartReference part = page().getReference(editor.part());
    page().setPartState(part, IWorkbenchPage.STATE_MAXIMIZED);
    Widgets.screenshot("marks");
    editor.caretAt("full");
    editor.operate(ISourceViewer.INFORMATION);
    editor.awaitPopup(StyledText.class, text -> text.getText().startsWith("full is not"));
    Widgets.screenshot("culprit");
    page().setPartState(part, IWorkbenchPage.STATE_RESTORED);
  }

  @Test
  void aClickDeclaresAnOfferedSymmetry() throws Exception {
    Editor editor = open(file("lock.frieze", MODEL.replace("  symmetry full\n", "")));
    editor.awaitRemarks("the offer", () -> editor.minings().contains("system"));
    awaitJobs();
    Widgets.screenshot("offer");
    Point name = editor.widget().getLocationAtOffset(editor.offsetOf("Lock {"));
    for (int type : new int[] {SWT.MouseMove, SWT.MouseDown, SWT.MouseUp}) {
      Event click = new Event();
      click.x = name.x + 120;
      click.y = name.y + 5;
      click.button = type == SWT.MouseMove ? 0 : 1;
      editor.widget().notifyListeners(type, click);
    }
    assertEquals(MODEL, editor.text());
  }

  @Test
  void aHoverShowsTheDeclaration() throws Exception {
    Editor editor = open(file("lock.frieze", MODEL));
    awaitJobs();
    editor.caretAt("owner := self");
    editor.operate(ISourceViewer.INFORMATION);
    editor.awaitPopup(StyledText.class, text -> text.getText().contains("// Who holds the lock"));
  }
}
