package dev.frieze.diagram;

/** What sets a vertex or an edge apart. The hues are Okabe and Ito's, safe for colour blindness. */
public enum Tint {
  BLUE(0x0072b2),
  ORANGE(0xe69f00),
  GREEN(0x009e73),
  PINK(0xcc79a7),
  SKY(0x56b4e9),
  RED(0xd55e00),
  YELLOW(0xd4c41c),
  /** For what is gone, or beside the point. */
  GREY(0x9aa5b1);

  private final int rgb;

  Tint(int rgb) {
    this.rgb = rgb;
  }

  /** The hue of one of several classes, counted from 0. After seven, the hues repeat. */
  public static Tint ofClass(int number) {
    return values()[number % (values().length - 1)];
  }

  public Colour colour() {
    return Colour.of(rgb);
  }
}
