package dev.frieze.ide.wizards;

import static java.util.stream.Collectors.joining;

import dev.frieze.model.Spelling;
import java.util.Arrays;
import java.util.Locale;

/** A small model to start from. Its claims hold. */
public enum Skeleton {
  PROCESSES(
      "Processes, with variables and rules",
      """
      // Clients that take turns with a lock. Choose Check from the context menu.
      system %s {
        param n: 2.. = 3

        var owner: Client? = none

        process Client[n] {
          var pc: {idle, inside} = idle

          rule enter when pc == idle && owner == none { pc := inside; owner := self }
          rule leave when pc == inside { pc := idle; owner := none }
        }

        invariant alone = (count c: Client | c.pc == inside) <= 1

        symmetry full
      }
      """),
  WORDS(
      "Words, with a letter for each position",
      """
      // A token that goes round a ring of any size. Choose Check from the context menu.
      system %s {
        letters idle, token

        initial idle* token idle*

        action pass = any* token/idle idle/token any*
                    | idle/token any* token/idle

        invariant oneToken = idle* token idle*

        symmetry rotation
      }
      """);

  private final String title;
  private final String text;

  Skeleton(String title, String text) {
    this.title = title;
    this.text = text;
  }

  public String title() {
    return title;
  }

  /** The system is named after the file: token-ring.frieze holds TokenRing. */
  public String text(String file) {
    String name =
        Arrays.stream(file.replaceFirst("\\.frieze$", "").split("[^\\p{L}\\p{M}\\p{N}]+"))
            .filter(part -> !part.isEmpty())
            .map(Skeleton::capitalised)
            .collect(joining());
    return text.formatted(!name.isEmpty() && Spelling.isIdentifier(name) ? name : "Model" + name);
  }

  private static String capitalised(String word) {
    int first = word.offsetByCodePoints(0, 1);
    return word.substring(0, first).toUpperCase(Locale.ROOT) + word.substring(first);
  }
}
