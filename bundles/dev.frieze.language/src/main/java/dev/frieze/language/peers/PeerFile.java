package dev.frieze.language.peers;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Automaton;
import dev.frieze.automata.Tracks;
import dev.frieze.automata.Transducer;
import dev.frieze.language.print.Blocks;
import dev.frieze.language.print.Goals;
import dev.frieze.language.print.Systems;
import dev.frieze.language.text.Diagnostic;
import dev.frieze.language.text.Limits;
import dev.frieze.language.text.Refusal;
import dev.frieze.language.text.StateBlock;
import dev.frieze.model.Action;
import dev.frieze.model.Alphabet;
import dev.frieze.model.Claim;
import dev.frieze.model.Goal;
import dev.frieze.model.Invariant;
import dev.frieze.model.SourceRange;
import dev.frieze.model.Spelling;
import dev.frieze.model.WordSystem;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** The content of a peer's file, which can become a model or Frieze source. */
public record PeerFile(
    String name,
    Alphabet alphabet,
    StateBlock steps,
    Optional<StateBlock> valid,
    Optional<StateBlock> initial,
    Optional<StateBlock> bad,
    Optional<Goal> goal,
    SourceRange range) {
  private static final String ACTION = "step";
  private static final String INVARIANT = "safe";

  public PeerFile {
    if (alphabet.size() == 0) {
      throw new Refusal(range, "this model names no letter");
    }
  }

  public WordSystem lower(Consumer<Diagnostic> warnings, Allowance allowance) {
    Function<StateBlock, Automaton> build =
        block -> Limits.build(block.range(), () -> block.build(warnings, allowance));
    List<Claim> claims = new ArrayList<>();
    bad.ifPresent(
        block -> claims.add(new Invariant(INVARIANT, build.apply(block), true, block.range())));
    goal.ifPresent(claims::add);
    return new WordSystem(
        name,
        alphabet,
        valid.map(build).orElseGet(() -> Automaton.universal(alphabet.size())),
        initial.map(build),
        List.of(new Action(ACTION, new Transducer(build.apply(steps)), steps.range())),
        List.of(),
        claims,
        range);
  }

  /** A {@code .frieze} file that means the same. */
  public String toFrieze() {
    List<String> members = new ArrayList<>();
    members.add("letters " + String.join(", ", Spelling.alphabet(alphabet).letters()));
    valid.ifPresent(block -> members.add("valid " + Blocks.of(block, Tracks.ONE, alphabet)));
    initial.ifPresent(block -> members.add("initial " + Blocks.of(block, Tracks.ONE, alphabet)));
    members.add("action " + ACTION + " " + Blocks.of(steps, Tracks.TWO, alphabet));
    bad.ifPresent(
        block ->
            members.add(
                "invariant " + INVARIANT + " never " + Blocks.of(block, Tracks.ONE, alphabet)));
    goal.ifPresent(wanted -> members.add(Goals.of(wanted, alphabet)));
    return Systems.of(name, members);
  }
}
