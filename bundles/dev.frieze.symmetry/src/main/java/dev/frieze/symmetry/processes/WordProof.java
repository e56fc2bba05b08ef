package dev.frieze.symmetry.processes;

import dev.frieze.automata.Automaton;
import dev.frieze.automata.Transducer;
import dev.frieze.automata.Word;
import dev.frieze.model.Budget;
import dev.frieze.model.Pattern;
import dev.frieze.model.Permutation;
import dev.frieze.model.process.Family;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Points;
import dev.frieze.model.process.ProcessSymmetry;
import dev.frieze.model.process.Run;
import dev.frieze.model.process.StateInvariant;
import dev.frieze.symmetry.Library;
import dev.frieze.symmetry.Link;
import dev.frieze.symmetry.Structure;
import dev.frieze.symmetry.Verifier;
import dev.frieze.symmetry.Violation;
import dev.frieze.symmetry.words.Coverage;
import dev.frieze.symmetry.words.ProcessWords;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Decides a claim about processes on their words, for all sizes. */
final class WordProof {
  private final ProcessWords words;
  private final Verifier verifier;

  WordProof(ProcessWords words, Structure structure) {
    this.words = words;
    this.verifier = new Verifier(words.system(), structure);
  }

  /** Families that share the positions can move only together. */
  boolean appliesTo(ProcessSymmetry claim) {
    return claim.families().containsAll(words.families())
        || Collections.disjoint(claim.families(), words.families());
  }

  Coverage coverage() {
    return words.coverage();
  }

  Finding decide(ProcessSymmetry claim, Points points, Budget budget) {
    Optional<Word> shortest = Optional.empty();
    List<Link> broken = List.of();
    for (List<Link> member : Link.members(Link.of(claim.pattern()))) {
      Optional<Word> step =
          verifier
              .refute(pattern(member, claim, points), claim.perAction(), budget)
              .map(refutation -> ((Violation.BreaksStep) refutation.violation()).word());
      if (step.isPresent()
          && step.get().length() < shortest.map(Word::length).orElse(Integer.MAX_VALUE)) {
        shortest = step;
        broken = member;
      }
    }
    if (shortest.isEmpty()) {
      return new Finding.Proved(coverage(), Finding.Method.WORDS);
    }
    Optional<Instance> size = words.findInstance(shortest.get().length());
    if (size.isEmpty()) {
      return new Finding.Open();
    }
    Instance instance = size.get();
    Trial trial = new Trial(instance, claim, broken, budget);
    Optional<Breach> confirmed = trial.in(words.state(instance, shortest.get().input()));
    Run.confirm(confirmed.isPresent(), "breaks a step of words, but none of processes");
    return new Finding.Refuted(
        trial.inReachableStates().orElseGet(confirmed::orElseThrow),
        Coverage.sizing(claim.families()).isEmpty()
            || claim.families().containsAll(words.families()));
  }

  /** Whether a claim that holds preserves an invariant or, without one, the initial states. */
  boolean preserves(
      ProcessSymmetry claim, Optional<StateInvariant> invariant, Points points, Budget budget) {
    Automaton kept =
        invariant
            .map(one -> words.invariant(one, budget).words())
            .or(() -> words.system().initial())
            .orElseThrow();
    return preserves(claim, kept, points, budget);
  }

  /** Whether steps map to steps, and the states in which a move fails to such states. */
  boolean keepsStepsAndFailures(ProcessSymmetry claim, Points points, Budget budget) {
    return decide(claim, points, budget) instanceof Finding.Proved
        && preserves(claim, words.failing(), points, budget);
  }

  private boolean preserves(ProcessSymmetry claim, Automaton kept, Points points, Budget budget) {
    return Link.members(Link.of(claim.pattern())).stream()
        .allMatch(member -> verifier.preserves(pattern(member, claim, points), kept, budget));
  }

  Optional<Transducer> transducer(ProcessSymmetry claim, Points points, Budget budget) {
    List<List<Link>> members = Link.members(Link.of(claim.pattern()));
    return members.size() > 1
        ? Optional.empty()
        : Library.transducer(
            pattern(members.get(0), claim, points), words.system().alphabet().size(), budget);
  }

  /** Literals, and families of a fixed size, lie within the letters. */
  private Pattern pattern(List<Link> member, ProcessSymmetry claim, Points points) {
    List<Pattern> chain = new ArrayList<>();
    if (claim.families().containsAll(words.families())) {
      member.stream()
          .filter(link -> link.pattern() instanceof Pattern.Permutation)
          .forEach(link -> chain.add(link.toPattern()));
    }
    List<Family> others =
        claim.families().stream().filter(family -> !words.families().contains(family)).toList();
    Permutation within = Renamings.of(member, others, points);
    if (chain.isEmpty() || !within.isIdentity()) {
      chain.add(words.renaming(points, within));
    }
    return new Pattern.Chain(chain);
  }
}
