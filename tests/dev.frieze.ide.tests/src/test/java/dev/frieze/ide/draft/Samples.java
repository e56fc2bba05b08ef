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

  /** A text with a stretch cut out or repeated, and some noise in its place. */
  public static String damaged(Random random) {
    String text = random.nextBoolean() ? WORDS : PROCESSES;
    List<String> noise =
        List.of("", "", "`", "/*", "}", "{", "😀", "\0", "\r\n", "(".repeat(200), ".");
    int cut = random.nextInt(text.length());
    int rest = random.nextBoolean() ? random.nextInt(text.length()) : cut + random.nextInt(9);
    return text.substring(0, cut)
        + noise.get(random.nextInt(noise.size()))
        + text.substring(Math.min(rest, text.length()));
  }
}
