package dev.frieze.language.peers;

import static java.util.stream.Collectors.joining;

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
import dev.frieze.language.text.Source;
import dev.frieze.language.text.StateBlock;
import dev.frieze.model.Action;
import dev.frieze.model.Alphabet;
import dev.frieze.model.Claim;
import dev.frieze.model.Goal;
import dev.frieze.model.Invariant;
import dev.frieze.model.SourceRange;
import dev.frieze.model.WordSystem;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** The content of a peer's file, which can become a model or Frieze source. */
public record PeerFile(
    String name,
    Alphabet alphabet,
    StateBlock steps,
    Optional<StateBlock> valid,
    Optional<StateBlock> initial,
    Optional<StateBlock> bad,
    Optional<Goal> goal,
    List<SourceRange> comments,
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

  /**
   * A {@code .frieze} file that means the same, with the comments of the source that was parsed.
   */
  public String toFrieze(Source source) {
    Comments notes =
        new Comments(
            source,
            comments,
            Stream.concat(
                Stream.of(range),
                Stream.of(Optional.of(steps), valid, initial, bad)
                    .flatMap(Optional::stream)
                    .flatMap(PeerFile::parts)));
    List<String> header = notes.above(range);
    List<String> members = new ArrayList<>();
    members.add(Systems.letters(alphabet));
    valid.ifPresent(block -> members.add(member("valid", block, Tracks.ONE, notes)));
    initial.ifPresent(block -> members.add(member("initial", block, Tracks.ONE, notes)));
    members.add(member("action " + ACTION, steps, Tracks.TWO, notes));
    bad.ifPresent(
        block ->
            members.add(member("invariant " + INVARIANT + " never", block, Tracks.ONE, notes)));
    List<String> ending = new ArrayList<>(notes.last());
    goal.ifPresent(wanted -> ending.add(Goals.of(wanted, alphabet)));
    if (!ending.isEmpty()) {
      members.add(String.join("\n", ending));
    }
    return under(header, Systems.of(name, members));
  }

  private String member(String heading, StateBlock block, Tracks tracks, Comments notes) {
    return under(
        notes.above(block.range()),
        heading + " " + Blocks.of(block, tracks, alphabet, notes::above));
  }

  private static String under(List<String> comments, String text) {
    return comments.stream().map(comment -> comment + "\n").collect(joining()) + text;
  }

  private static Stream<SourceRange> parts(StateBlock block) {
    return Stream.concat(
        Stream.of(block.range()),
        Stream.of(
                block.starts().stream(),
                block.accepting().stream(),
                block.arrows().stream().map(StateBlock.Arrow::from))
            .flatMap(states -> states)
            .map(StateBlock.Mention::range));
  }
}
