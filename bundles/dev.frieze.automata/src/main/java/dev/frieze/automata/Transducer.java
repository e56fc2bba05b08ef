package dev.frieze.automata;

import java.util.List;

/**
 * A length-preserving relation between words.
 *
 * @param pairs an automaton whose symbols are letter {@link Pairs}
 */
public record Transducer(Automaton pairs) {
  /** Relates each word of a language to itself. */
  public static Transducer identity(Automaton language, Allowance allowance) {
    return new Transducer(language.relabel(letter -> Pairs.of(letter, letter)).build(allowance));
  }

  public static Transducer union(List<Transducer> parts, Allowance allowance) {
    return new Transducer(
        Languages.union(parts.stream().map(Transducer::pairs).toList(), allowance));
  }

  public int states() {
    return pairs.states();
  }

  public boolean relates(Word input, Word output) {
    return pairs.accepts(Word.zip(input, output));
  }

  /** What this function writes for a word of its domain. */
  public Word apply(Word input, Allowance allowance) {
    return Inclusion.shortest(image(Automaton.of(input), Tracks.ONE), allowance).orElseThrow();
  }

  public Machine domain() {
    return pairs.relabel(Pairs::input);
  }

  public Machine range() {
    return pairs.relabel(Pairs::output);
  }

  public Transducer inverse(Allowance allowance) {
    return new Transducer(pairs.relabel(Pairs::flip).build(allowance));
  }

  /** The least transducer of this relation that is deterministic on pairs. */
  public Transducer minimal(Allowance allowance) {
    return new Transducer(pairs.minimal(allowance));
  }

  /** Visits the edges of a state that read a letter. */
  public void forEachReading(int state, int letter, Automaton.EdgeVisitor visitor) {
    pairs.forEachEdge(state, Pairs.of(letter, 0), Pairs.of(letter + 1, 0), visitor);
  }

  /** The next relation, applied to what this one writes. */
  public Transducer then(Transducer next, Allowance allowance) {
    Machine composition =
        Machine.of(
            Machine.tuples(pairs.starts(), next.pairs.starts()),
            state -> pairs.accepts(state[0]) && next.pairs.accepts(state[1]),
            (state, moves) ->
                pairs.forEachEdge(
                    state[0],
                    (first, to) ->
                        next.forEachReading(
                            state[1],
                            Pairs.output(first),
                            (second, also) ->
                                moves.add(
                                    Pairs.of(Pairs.input(first), Pairs.output(second)),
                                    to,
                                    also))));
    return new Transducer(composition.build(allowance));
  }

  /** The part of this relation that reads words of a language. */
  public Transducer from(Automaton inputs, Allowance allowance) {
    return identity(inputs, allowance).then(this, allowance);
  }

  /** The part of this relation that both reads and writes words of a language. */
  public Transducer within(Automaton words, Allowance allowance) {
    return from(words, allowance).then(identity(words, allowance), allowance);
  }

  /** What this relation writes for the words of a language; on two tracks, for each track. */
  public Machine image(Automaton language, Tracks tracks) {
    return tracks == Tracks.ONE ? imageOfWords(language) : imageOfPairs(language);
  }

  private Machine imageOfWords(Automaton language) {
    return Machine.of(
        Machine.tuples(language.starts(), pairs.starts()),
        state -> language.accepts(state[0]) && pairs.accepts(state[1]),
        (state, moves) ->
            language.forEachEdge(
                state[0],
                (letter, to) ->
                    forEachReading(
                        state[1],
                        letter,
                        (pair, also) -> moves.add(Pairs.output(pair), to, also))));
  }

  private Machine imageOfPairs(Automaton language) {
    return Machine.of(
        Machine.tuples(language.starts(), pairs.starts(), pairs.starts()),
        state -> language.accepts(state[0]) && pairs.accepts(state[1]) && pairs.accepts(state[2]),
        (state, moves) ->
            language.forEachEdge(state[0], (read, to) -> writeBoth(state, read, to, moves)));
  }

  private void writeBoth(int[] state, int read, int to, Machine.Moves moves) {
    forEachReading(
        state[1],
        Pairs.input(read),
        (upper, left) ->
            forEachReading(
                state[2],
                Pairs.output(read),
                (lower, right) ->
                    moves.add(
                        Pairs.of(Pairs.output(upper), Pairs.output(lower)), to, left, right)));
  }
}
