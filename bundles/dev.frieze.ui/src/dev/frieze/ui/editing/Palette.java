package dev.frieze.ui.editing;

import java.util.Locale;
import org.eclipse.jface.util.IPropertyChangeListener;
import org.eclipse.jface.viewers.StyledString;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.TextStyle;
import org.eclipse.swt.widgets.Widget;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.themes.IThemeManager;

/**
 * The colours that {@code plugin.xml} defines, as the theme and the user's preferences set them.
 */
public final class Palette {
  private static final String PREFIX = "dev.frieze.ui.";

  private Palette() {}

  /** The colour that is defined under a constant's name. */
  public static Color colour(Enum<?> use) {
    String id = PREFIX + use.name().toLowerCase(Locale.ROOT);
    return themes().getCurrentTheme().getColorRegistry().get(id);
  }

  /** The same colour, for a part of a label. */
  public static StyledString.Styler styler(Enum<?> use) {
    return new StyledString.Styler() {
      @Override
      public void applyStyles(TextStyle style) {
        style.foreground = colour(use);
      }
    };
  }

  /** Repaints whenever one of the colours changes, for as long as a widget lives. */
  public static void onChange(Widget owner, Runnable repaint) {
    IThemeManager themes = themes();
    IPropertyChangeListener listener =
        event -> {
          if (event.getProperty().startsWith(PREFIX)) {
            repaint.run();
          }
        };
    themes.addPropertyChangeListener(listener);
    owner.addDisposeListener(event -> themes.removePropertyChangeListener(listener));
  }

  private static IThemeManager themes() {
    return PlatformUI.getWorkbench().getThemeManager();
  }
}
