package dev.frieze.synthesis.safety;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Automaton;
import dev.frieze.automata.Machine;
import dev.frieze.automata.Word;
import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.ArrayList;
import java.util.List;

/**
 * Learns a regular language from questions about words, with the classification tree of Kearns and
 * Vazirani and the counterexample analysis of Rivest and Schapire. The words that no suffix of the
 * tree completes have no state, so the work follows the edges that exist and not the alphabet.
 */
final class Learner {
  /** Answers questions about the language. */
  interface Membership {
    /** Whether it has the word that is made of two parts. */
    boolean has(Word prefix, Word suffix);

    /** The letters that make one of its words when they stand between two parts. */
    int[] between(Word prefix, Word suffix);
  }

  /** A leaf, which is a state, or a suffix that parts the words below it. */
  private static final class Node {
    int state;
    Word suffix = Word.of();
    List<Node> children = List.of();

    Node(int state) {
      this.state = state;
    }
  }

  /** The words that a suffix completes, and that of no earlier branch does. */
  private record Branch(Word suffix, Node root) {}

  /** A word that leads to a state, whether it is in the language, and the edges out and in. */
  private record State(
      Word access, boolean accepting, Node leaf, Int2IntMap next, List<Edge> incoming) {}

  private record Edge(State from, int letter) {}

  private static final int NOWHERE = -1;
  private static final int BYTES_PER_EDGE = 48;

  private final Membership language;
  private final Allowance allowance;
  private final List<Branch> branches = new ArrayList<>();
  private final List<State> states = new ArrayList<>();
  private long edges;

  Learner(Membership language, Allowance allowance) {
    this.language = language;
    this.allowance = allowance;
  }

  Automaton hypothesis() {
    return Machine.of(
            states.isEmpty() ? List.of() : List.of(new int[1]),
            state -> states.get(state[0]).accepting(),
            (state, moves) -> {
              for (Int2IntMap.Entry edge : states.get(state[0]).next().int2IntEntrySet()) {
                moves.add(edge.getIntKey(), edge.getIntValue());
              }
            })
        .build(allowance);
  }

  /** Adds states until the hypothesis is right about a word. */
  void learn(Word word, boolean member) {
    if (member && states.isEmpty()) {
      branch(Word.of(), word);
    }
    while (completes(word, word.length()) != member) {
      // With the first letters replaced by their state's word, the answer is right at `low` and
      // wrong at `high`.
      int low = 0;
      int high = word.length();
      while (high - low > 1) {
        int middle = (low + high) >>> 1;
        if (completes(word, middle) == member) {
          low = middle;
        } else {
          high = middle;
        }
      }
      Word access = states.get(after(word, low)).access().concat(Word.of(word.at(low)));
      Word suffix = word.slice(high, word.length());
      int old = after(word, high);
      if (old == NOWHERE) {
        branch(access, suffix);
      } else {
        split(old, access, suffix, member);
      }
    }
  }

  /** Whether the rest of a word completes the state that its first letters lead to. */
  private boolean completes(Word word, int length) {
    int state = after(word, length);
    return state != NOWHERE
        && language.has(states.get(state).access(), word.slice(length, word.length()));
  }

  private int after(Word word, int length) {
    int state = states.isEmpty() ? NOWHERE : 0;
    for (int i = 0; i < length && state != NOWHERE; i++) {
      state = states.get(state).next().getOrDefault(word.at(i), NOWHERE);
    }
    return state;
  }

  /** Gives a state to a word that had none, and that a suffix completes. */
  private void branch(Word access, Word suffix) {
    Branch branch = new Branch(suffix, new Node(states.size()));
    List<State> earlier = List.copyOf(states);
    branches.add(branch);
    add(access, branch.root());
    earlier.forEach(state -> connect(state, branch));
  }

  /** Parts a new word from a state by a suffix, given the answer for the two together. */
  private void split(int number, Word access, Word suffix, boolean member) {
    State old = states.get(number);
    Node inner = old.leaf();
    Node kept = new Node(number);
    Node fresh = new Node(states.size());
    states.set(
        number, new State(old.access(), old.accepting(), kept, old.next(), new ArrayList<>()));
    inner.suffix = suffix;
    inner.children = member ? List.of(kept, fresh) : List.of(fresh, kept);
    add(access, fresh);
    old.incoming().forEach(edge -> sift(edge, inner));
  }

  private void add(Word access, Node leaf) {
    boolean accepting = language.has(access, Word.of());
    State state = new State(access, accepting, leaf, new Int2IntOpenHashMap(), new ArrayList<>());
    states.add(state);
    branches.forEach(branch -> connect(state, branch));
  }

  /** Adds the edges from a state into a branch. */
  private void connect(State from, Branch branch) {
    allowance.permit(BYTES_PER_EDGE * edges);
    for (int letter : language.between(from.access(), branch.suffix())) {
      if (!from.next().containsKey(letter)) {
        edges++;
        sift(new Edge(from, letter), branch.root());
      }
    }
  }

  /** Sends an edge down the tree to its state. */
  private void sift(Edge edge, Node top) {
    Word word = edge.from().access().concat(Word.of(edge.letter()));
    Node node = top;
    while (!node.children.isEmpty()) {
      node = node.children.get(language.has(word, node.suffix) ? 1 : 0);
    }
    edge.from().next().put(edge.letter(), node.state);
    states.get(node.state).incoming().add(edge);
  }
}
