package dev.frieze.ide.draft;

import dev.frieze.oracle.Folders;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Texts for the tests of the editor's services. */
public final class Samples {
  public static final String WORDS =
      """
      // Keywords as names
      system swap {
        letters start, 0
        action push = any* start/0 /* note */ [^0]
        pushdown pop { start accept  accept accept  accept -> accept : start push then }
        symmetry rotation by 2 then pop then rename(0 -> start) per action
        synthesize map { waive total  hint states 3 }
      }
      """;

  public static final String PROCESSES =
      """
      system Lock {
        param n: 2.. = 3
        type Phase = {idle, busy}

        // Who holds the lock.
        var owner: Client? = none
        channel line: (Client, {ask, quit}) capacity n
        define free(p: Client) = p.pc == idle

        process Client[n] {
          var pc: Phase = idle

          rule ask when free(self) emits hello { line ! (self, ask) }
          rule enter when owner == none {
            line ? (let from, _);
            if from == self { pc := busy; owner := self }
          }
        }

        property live = forall p: Client | AG EF index(p) < n
        service hello*
        symmetry full of Client
      }
      """;

  private static final List<String> NOISE =
      List.of(
          "",
          "",
          "x",
          "`",
          "``",
          "/*",
          "/* c */",
          "// c",
          "}",
          "{",
          "[",
          ")",
          "😀",
          "\uD83D",
          "\0",
          "\r\n",
          "\r",
          "\uFEFF",
          "\u00A0",
          "\u2028",
          "\u0301",
          "(".repeat(200),
          ".",
          ",",
          ":",
          "9".repeat(30),
          " rule ",
          " process ",
          " symmetry ",
          "\nrule r ");

  private Samples() {}

  /** These two, and the examples. */
  public static List<String> all() {
    List<String> texts = new ArrayList<>(List.of(WORDS, PROCESSES));
    for (Path file : Folders.files(Folders.EXAMPLES)) {
      if (file.toString().endsWith(".frieze")) {
        try {
          texts.add(Files.readString(file));
        } catch (IOException unreadable) {
          throw new UncheckedIOException(unreadable);
        }
      }
    }
    return texts;
  }

  /**
   * A text with a few stretches cut out or repeated, some noise in their place, or its end lost.
   */
  public static String damaged(String whole, Random random) {
    String text = whole;
    for (int harms = 1 + random.nextInt(2); harms > 0; harms--) {
      int cut = random.nextInt(text.length() + 1);
      int rest =
          switch (random.nextInt(8)) {
            case 0 -> text.length();
            case 1 -> random.nextInt(text.length() + 1);
            case 2, 3, 4 -> cut + random.nextInt(9);
            default -> cut;
          };
      text =
          text.substring(0, cut)
              + NOISE.get(random.nextInt(NOISE.size()))
              + text.substring(Math.min(rest, text.length()));
    }
    return text;
  }
}
