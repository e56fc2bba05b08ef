package dev.frieze.synthesis.safety;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Automaton;
import dev.frieze.automata.Machine;
import dev.frieze.automata.Word;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Learns a regular language from questions about words, with the classification tree of Kearns and
 * Vazirani and the counterexample analysis of Rivest and Schapire.
 */
final class Learner {
  /** Whether the word that is made of two parts is in the language. */
  @FunctionalInterface
  interface Membership {
    boolean has(Word prefix, Word suffix);
  }

  /** A leaf, which is a state, or a suffix that parts the words below it. */
  private static final class Node {
    int state = -1;
    Word suffix = Word.of();
    final List<Node> children = new ArrayList<>(2);
  }

  /** A word that leads to a state, whether it is in the language, and where each letter leads. */
  private record State(Word access, boolean accepting, Node leaf, List<Node> next) {}

  private final int letters;
  private final Membership language;
  private final Allowance allowance;
  private final Node root = new Node();
  private final List<State> states = new ArrayList<>();

  Learner(int letters, Membership language, Allowance allowance) {
    this.letters = letters;
    this.language = language;
    this.allowance = allowance;
    add(Word.of(), root);
    sift();
  }

  Automaton hypothesis() {
    return Machine.of(
            List.of(new int[1]),
            state -> states.get(state[0]).accepting(),
            (state, moves) -> {
              List<Node> next = states.get(state[0]).next();
              for (int letter = 0; letter < letters; letter++) {
                moves.add(letter, next.get(letter).state);
              }
            })
        .build(allowance);
  }

  /** Adds states until the hypothesis is right about a word. */
  void learn(Word word, boolean member) {
    while (after(word, word.length()).accepting() != member) {
      // With the first letters replaced by their state's word, the answer is right at `low` and
      // wrong at `high`.
      int low = 0;
      int high = word.length();
      while (high - low > 1) {
        int middle = (low + high) >>> 1;
        Word rest = word.slice(middle, word.length());
        if (language.has(after(word, middle).access(), rest) == member) {
          low = middle;
        } else {
          high = middle;
        }
      }
      split(
          after(word, high),
          after(word, low).access().concat(Word.of(word.at(low))),
          word.slice(high, word.length()),
          member);
    }
  }

  private State after(Word word, int length) {
    State state = states.get(0);
    for (int i = 0; i < length; i++) {
      state = states.get(state.next().get(word.at(i)).state);
    }
    return state;
  }

  /** Parts a new word from a state by a suffix, given the answer for the two together. */
  private void split(State old, Word access, Word suffix, boolean member) {
    Node inner = old.leaf();
    Node kept = new Node();
    Node fresh = new Node();
    kept.state = inner.state;
    states.set(kept.state, new State(old.access(), old.accepting(), kept, old.next()));
    inner.state = -1;
    inner.suffix = suffix;
    inner.children.addAll(member ? List.of(kept, fresh) : List.of(fresh, kept));
    add(access, fresh);
    sift();
  }

  private void add(Word access, Node leaf) {
    List<Node> next = new ArrayList<>(Collections.nCopies(letters, root));
    leaf.state = states.size();
    states.add(new State(access, language.has(access, Word.of()), leaf, next));
  }

  /** Sends each edge that ends above a leaf down the tree. */
  private void sift() {
    for (State state : states) {
      allowance.permit(4L * letters * states.size());
      List<Node> next = state.next();
      for (int letter = 0; letter < letters; letter++) {
        if (next.get(letter).state < 0) {
          next.set(letter, leaf(state.access().concat(Word.of(letter)), next.get(letter)));
        }
      }
    }
  }

  private Node leaf(Word word, Node from) {
    Node node = from;
    while (node.state < 0) {
      node = node.children.get(language.has(word, node.suffix) ? 1 : 0);
    }
    return node;
  }
}
