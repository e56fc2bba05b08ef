package dev.frieze.diagram;

/** The colours of whatever has no {@link Tint}. */
public record Scheme(Colour paper, Colour ink, Colour arrow, Colour state) {
  /** For exported drawings. */
  public static final Scheme PRINT =
      new Scheme(
          Colour.of(0xffffff), Colour.of(0x1f2933), Colour.of(0x616e7c), Colour.of(0xe6f0fa));

  /** Thinned with the paper, a tint leaves the ink legible in light and dark schemes alike. */
  public Colour fill(Tint tint) {
    return paper.towards(tint.colour(), tint == Tint.GREY ? 0.12 : 0.35);
  }
}
