package dev.frieze.language.text;

import java.text.Normalizer;

/** An accented letter is one name, whether it was saved as one character or as two. */
public final class Accents {
  private static final char FIRST_COMBINING = '\u0300';

  private Accents() {}

  public static String composed(String text) {
    // Loading Unicode's tables would be a tenth of a short run.
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) >= FIRST_COMBINING) {
        return Normalizer.normalize(text, Normalizer.Form.NFC);
      }
    }
    return text;
  }
}
