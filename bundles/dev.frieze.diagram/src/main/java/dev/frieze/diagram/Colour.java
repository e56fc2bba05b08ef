package dev.frieze.diagram;

/** Red, green and blue, each from 0 to 255. */
public record Colour(int red, int green, int blue) {
  static Colour of(int rgb) {
    return new Colour(rgb >> 16, (rgb >> 8) & 0xFF, rgb & 0xFF);
  }

  /** Some fraction of the way to another colour. */
  Colour towards(Colour other, double part) {
    return new Colour(
        (int) (red + (other.red - red) * part),
        (int) (green + (other.green - green) * part),
        (int) (blue + (other.blue - blue) * part));
  }

  String hex() {
    return "#%02x%02x%02x".formatted(red, green, blue);
  }
}
