package dev.frieze.symmetry;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Automaton;
import dev.frieze.automata.Extent;
import dev.frieze.automata.Tracks;
import dev.frieze.automata.Word;
import dev.frieze.automata.pushdown.Pushdown;
import dev.frieze.automata.pushdown.Synchronisation;
import dev.frieze.automata.pushdown.Totality;
import java.util.List;

/** The mapping of a height-unambiguous pushdown. */
record StackMapping(Pushdown pushdown) implements Mapping {
  @Override
  public List<Escape> escapes(
      Automaton from, Automaton into, Tracks tracks, Extent extent, Allowance allowance) {
    return Synchronisation.escape(pushdown, extent.cut(from, allowance), into, tracks, allowance)
        .map(found -> new Escape(found.word(), found.image()))
        .stream()
        .toList();
  }

  @Override
  public List<Word> unmapped(Automaton words, Extent extent, Allowance allowance) {
    return Totality.unread(pushdown, extent.cut(words, allowance), allowance).stream().toList();
  }

  @Override
  public Mapping inverse(Allowance allowance) {
    return new StackMapping(pushdown.inverse());
  }

  @Override
  public boolean isBijection() {
    return false;
  }
}
