package dev.frieze.model;

import dev.frieze.automata.Transducer;
import dev.frieze.automata.Word;
import java.util.List;

/** What an engine is doing. Events may come from any thread, and often. */
public interface Progress {
  /** The event in a few words, for a status line. */
  String describe();

  /** Work on a claim begins. */
  record Started(Claim claim) implements Progress {
    @Override
    public String describe() {
      return (claim instanceof Goal ? "synthesizing " : "checking ") + claim.name();
    }
  }

  /** Synthesis has tried so many patterns of the library. */
  record Library(int tried) implements Progress {
    @Override
    public String describe() {
      return "library: " + tried + " patterns tried";
    }
  }

  /** The solver is guessing a transducer of some size, and has seen so many refuted. */
  record Guessing(int states, int refuted) implements Progress {
    @Override
    public String describe() {
      return "guessing " + states + " states: " + refuted + " candidates refuted";
    }
  }

  /** A search has stored so many states, and begins on those at some distance from the start. */
  record Searching(long states, int depth) implements Progress {
    @Override
    public String describe() {
      return "searching: " + states + " states, depth " + depth;
    }
  }

  /**
   * The solver's latest candidate has been refuted.
   *
   * @param why a clause that speaks of the words
   * @param refuted how many have been so far
   */
  record Refuted(Transducer candidate, String why, List<Word> words, int refuted)
      implements Progress {
    @Override
    public String describe() {
      return new Guessing(candidate.states(), refuted).describe();
    }
  }

  /** A proof is being sought, and no word shorter than this breaks the invariant. */
  record Proving(int length) implements Progress {
    @Override
    public String describe() {
      return "proving: no counterexample below length " + length;
    }
  }
}
