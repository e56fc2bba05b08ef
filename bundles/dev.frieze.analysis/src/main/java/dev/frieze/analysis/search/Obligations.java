package dev.frieze.analysis.search;

import dev.frieze.analysis.patterns.ProcessSymmetries;
import dev.frieze.channels.Fragment;
import dev.frieze.channels.Fragments;
import dev.frieze.model.Budget;
import dev.frieze.model.Generators;
import dev.frieze.model.Permutation;
import dev.frieze.model.SourceRange;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Points;
import dev.frieze.model.process.ProcessSymmetry;
import dev.frieze.model.process.ProcessSystem;
import dev.frieze.model.process.Rule;
import dev.frieze.model.process.Storage;
import dev.frieze.model.process.TemporalProperty;
import dev.frieze.symmetry.groups.PermutationGroup;
import dev.frieze.symmetry.processes.Renamings;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/** What a renaming must preserve if it is to reduce a search. */
final class Obligations {
  private final Fragments fragments;
  private final Fragment rules;
  private final boolean perRule;

  /** Besides the rules, by what a user calls them. */
  private final Map<String, Fragment> others = new LinkedHashMap<>();

  Obligations(Fragments fragments, List<Expr> observed, boolean perRule) {
    this.fragments = fragments;
    this.perRule = perRule;
    ProcessSystem system = fragments.points().instance().system();
    rules = perRule ? fragments.moves() : fragments.steps();
    others.put("the initial states", fragments.initial());
    others.put("this expression", fragments.all(observed.stream().map(fragments::value).toList()));
    if (!system.claims(TemporalProperty.class).isEmpty()) {
      others.put("this fairness condition", fragments.fairness());
      others.put(
          "this fair rule",
          fragments.all(system.rules().stream().filter(Rule::fair).map(fragments::moves).toList()));
    }
  }

  /**
   * All that the text shows to be valid: renamings of processes, and perhaps of literals. Those of
   * sorts that no variable or queue knows are left out, since they change no state.
   */
  PermutationGroup found(boolean literals, Budget budget) {
    Generators valid =
        (literals ? fragments.group(all()) : fragments.processGroup(all())).generators();
    Points points = fragments.points();
    Set<Integer> stored = new HashSet<>();
    for (Storage storage : points.instance().storages()) {
      stored.add(points.first(storage.type()));
      storage.indices().forEach(index -> stored.add(points.first(index)));
    }
    IntPredicate shows = point -> stored.contains(points.first(points.sortOf(point)));
    return PermutationGroup.of(
        new Generators(
            valid.points(),
            valid.classes().stream().filter(members -> shows.test(members.get(0))).toList(),
            valid.others().stream().filter(other -> other.moved().anyMatch(shows)).toList()),
        budget);
  }

  /** The group of a declared symmetry or, with a note, the part of it that is valid. */
  PermutationGroup validPart(
      ProcessSymmetry claim, Consumer<GroupChoice.Note> notes, Budget budget) {
    Points points = fragments.points();
    Optional<List<Permutation>> renamings = Renamings.of(claim, points);
    List<Permutation> generators = renamings.orElse(List.of());
    PermutationGroup declared =
        PermutationGroup.of(new Generators(points.count(), List.of(), generators), budget);
    String subject = "symmetry " + claim.name();
    if (renamings.isEmpty()) {
      notes.accept(
          new GroupChoice.Note(
              claim.range(), subject + " is not used: it does not permute the literals"));
    }
    Map<String, Fragment> duties = new LinkedHashMap<>();
    // Where the text does not show that the rules are preserved, their words may.
    if (!generators.stream().allMatch(rules::admits)
        && (perRule
            || !ProcessSymmetries.keepsStepsAndFailures(points.instance(), claim, budget))) {
      duties.put("this part of a rule", rules);
    }
    duties.putAll(others);
    for (Map.Entry<String, Fragment> duty : duties.entrySet()) {
      Optional<SourceRange> culprit =
          generators.stream().flatMap(it -> duty.getValue().culprit(it).stream()).findFirst();
      if (culprit.isPresent()) {
        PermutationGroup valid =
            fragments.subgroup(fragments.all(List.copyOf(duties.values())), declared);
        notes.accept(
            new GroupChoice.Note(
                culprit.get(),
                subject
                    + (valid.isTrivial() ? " is not used" : " is used only in part")
                    + ": it is not known to preserve "
                    + duty.getKey()));
        return valid;
      }
    }
    return declared;
  }

  private Fragment all() {
    return fragments.all(Stream.concat(Stream.of(rules), others.values().stream()).toList());
  }
}
