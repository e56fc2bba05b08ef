package dev.frieze.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.frieze.ide.draft.Role;
import java.lang.reflect.Method;
import java.util.Locale;
import org.eclipse.jface.resource.ColorRegistry;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.PlatformUI;
import org.junit.jupiter.api.Test;

class ColourTest extends WorkbenchCase {
  private static final String MODEL =
      """
      // Comment
      system S {
        letters start, b
        action push = any* start/b any*
        symmetry rotation
      }
      """;

  private final ColorRegistry theme =
      PlatformUI.getWorkbench().getThemeManager().getCurrentTheme().getColorRegistry();

  @Test
  void coloursEachWordByItsRole() throws Exception {
    Editor editor = open(file("a.frieze", MODEL));
    awaitColour(editor, "action", "keyword");
    assertEquals(rgb("comment"), colourOf(editor, "Comment"));
    assertEquals(rgb("letter"), colourOf(editor, "start"));
    assertEquals(rgb("name"), colourOf(editor, "push"));
    assertEquals(rgb("pattern"), colourOf(editor, "rotation"));
    assertNotEquals(rgb("keyword"), rgb("name"));
  }

  @Test
  void coloursStayWithTheirWordsAndThenFollowTheEdit() throws Exception {
    Editor editor = open(file("a.frieze", MODEL));
    awaitColour(editor, "action", "keyword");
    editor.retype("action", "// action");
    editor.viewer().invalidateTextPresentation();
    assertEquals(rgb("pattern"), colourOf(editor, "rotation"));
    awaitColour(editor, "push", "comment");
  }

  @Test
  void whatIsTypedInsideACommentGetsItsColour() throws Exception {
    Editor editor = open(file("a.frieze", MODEL));
    awaitColour(editor, "Comment", "comment");
    editor.retype("mm", "xyz");
    awaitColour(editor, "z", "comment");
  }

  @Test
  void whatIsLeftOfACommentLosesItsColour() throws Exception {
    Editor editor = open(file("a.frieze", "system S { letters a } // gone ***"));
    awaitColour(editor, "***", "comment");
    editor.viewer().getDocument().replace(editor.offsetOf("//"), "// gone".length(), "");
    awaitJobs();
    assertEquals(editor.widget().getForeground().getRGB(), colourOf(editor, "***"));
  }

  @Test
  void aLongTextIsColouredWhereverItIsScrolledTo() throws Exception {
    Editor editor =
        open(file("a.frieze", MODEL.replace("  symmetry", "\n".repeat(900) + "symmetry")));
    awaitColour(editor, "action", "keyword");
    editor.caretAt("rotation");
    awaitColour(editor, "rotation", "pattern");
    editor.caretAt("action");
    awaitColour(editor, "action", "keyword");
  }

  @Test
  void followsTheTheme() throws Exception {
    Editor editor = open(file("a.frieze", MODEL));
    awaitColour(editor, "action", "keyword");
    RGB before = rgb("keyword");
    theme.put("dev.frieze.ui.keyword", new RGB(1, 2, 3));
    RGB painted = colourOf(editor, "action");
    theme.put("dev.frieze.ui.keyword", before);
    assertEquals(new RGB(1, 2, 3), painted);
  }

  @Test
  void theDarkThemeHasLightColours() throws Exception {
    Editor editor = open(file("a.frieze", EditingTest.MODEL));
    awaitJobs();
    // The engine's interface is not API.
    Object engine = Display.getCurrent().getData("org.eclipse.e4.ui.css.swt.theme");
    Method setTheme = engine.getClass().getMethod("setTheme", String.class, boolean.class);

    setTheme.invoke(engine, "org.eclipse.e4.ui.css.theme.e4_dark", false);
    try {
      for (Role role : Role.values()) {
        String name = role.name().toLowerCase(Locale.ROOT);
        Events.await(name + " to be light", () -> rgb(name).getHSB()[2] > 0.6);
      }
      awaitColour(editor, "owner", "variable");
      Widgets.screenshot("dark");
    } finally {
      setTheme.invoke(engine, "org.eclipse.e4.ui.css.theme.e4_default", false);
    }
  }

  private void awaitColour(Editor editor, String word, String role) throws Exception {
    Events.await(word + " as a " + role, () -> rgb(role).equals(colourOf(editor, word)));
  }

  private RGB rgb(String role) {
    return theme.getRGB("dev.frieze.ui." + role);
  }

  private static RGB colourOf(Editor editor, String word) {
    StyleRange style = editor.widget().getStyleRangeAtOffset(editor.offsetOf(word));
    boolean plain = style == null || style.foreground == null;
    return (plain ? editor.widget().getForeground() : style.foreground).getRGB();
  }
}
