package dev.frieze.ui.parts;

import dev.frieze.diagram.Colour;
import dev.frieze.diagram.Scheme;
import dev.frieze.ui.editing.Palette;
import org.eclipse.swt.graphics.Color;

/** The colours of drawings, as the theme and the user's preferences set them. */
public final class Themes {
  private enum Use {
    PAPER,
    INK,
    ARROW,
    STATE
  }

  private Themes() {}

  public static Scheme scheme() {
    return new Scheme(colour(Use.PAPER), colour(Use.INK), colour(Use.ARROW), colour(Use.STATE));
  }

  private static Colour colour(Use use) {
    Color colour = Palette.colour(use);
    return new Colour(colour.getRed(), colour.getGreen(), colour.getBlue());
  }
}
