package dev.frieze.ide.navigation;

import static dev.frieze.ide.draft.Samples.PROCESSES;
import static dev.frieze.ide.draft.Samples.WORDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.frieze.ide.draft.Draft;
import dev.frieze.ide.draft.Samples;
import dev.frieze.ide.draft.Symbol;
import dev.frieze.ide.text.Edit;
import dev.frieze.oracle.Brute;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class RenamingTest {
  @Test
  void changesEveryUseAndNothingElse() {
    assertThat(rename(PROCESSES, "Client?", "Peer")).isEqualTo(PROCESSES.replace("Client", "Peer"));
    assertThat(rename(PROCESSES, "hello*", "hi")).isEqualTo(PROCESSES.replace("hello", "hi"));
    assertThat(rename(PROCESSES, "ask)", "want"))
        .contains("{want, quit}", "(self, want)", "rule ask");
    assertThat(rename(WORDS, "start,", "go"))
        .contains("letters go,", "go/0", "{ start accept", ": go push", "-> go)");
  }

  @Test
  void addsBackticksOnlyWhereTheyAreNeeded() {
    assertThat(rename(PROCESSES, "busy", "valid")).contains("pc := valid;");
    assertThat(rename(PROCESSES, "busy", "very busy")).contains("pc := `very busy`;");
    assertThat(rename(WORDS, "start,", "valid")).contains("letters `valid`,");
    assertThat(rename(WORDS, "pop {", "full")).contains("then `full` then");
  }

  @Test
  void refusesANameThatClashesOrCaptures() {
    assertThatThrownBy(() -> rename(PROCESSES, "owner", "line")).hasMessageContaining("twice");
    assertThatThrownBy(() -> rename(PROCESSES, "from,", "self")).hasMessageContaining("another");
    assertThatThrownBy(() -> rename(PROCESSES, "busy", "quit")).hasMessageContaining("another");
    assertThatThrownBy(() -> rename(PROCESSES, "busy", "a`b")).hasMessageContaining("backtick");
    assertThatThrownBy(() -> rename(PROCESSES, "forall", "x")).hasMessageContaining("caret");
    assertThatThrownBy(() -> rename(PROCESSES.replace("< n", "< m"), "busy", "x"))
        .hasMessageContaining("errors first");
  }

  @Test
  void theLettersOfAProofFollowTheValuesThatTheyName() {
    String text =
        """
        system Lock {
          param n: 2.. = 3
          var owner: Client? = none
          process Client[n] {
            var pc: {idle, busy} = idle
            rule enter when owner == none { pc := busy; owner := self }
            rule leave when pc == busy { pc := idle; owner := none }
          }
          invariant alone = (count c: Client | c.pc == busy) <= 1
          letters idle, busy, `idle,owner`, `busy,owner`
          invariant why proves alone = idle* (`busy,owner` idle*)?
        }
        """;
    assertThat(rename(text, "idle", "resting")).isEqualTo(text.replace("idle", "resting"));
    assertThat(rename(text, "owner", "boss")).isEqualTo(text.replace("owner", "boss"));
    assertThatThrownBy(() -> rename(text, "idle*", "x")).hasMessageContaining("rename those");
  }

  @Property(tries = 60, seed = "2")
  void anyNameOfAnExampleCanBeRenamed(@ForAll long seed) {
    Random random = new Random(seed);
    List<String> texts = Samples.all();
    Draft draft = Draft.of(texts.get(random.nextInt(texts.size())));
    List<Symbol> symbols = draft.symbols().toList();
    Symbol symbol = symbols.get(random.nextInt(symbols.size()));
    assertThat(Renaming.edits(draft, symbol.range().offset(), "fraîche", Brute.BUDGET))
        .contains(new Edit(symbol.range(), "fraîche"));
  }

  private static String rename(String text, String at, String name) {
    return Edit.apply(text, Renaming.edits(Draft.of(text), text.indexOf(at), name, Brute.BUDGET));
  }
}
