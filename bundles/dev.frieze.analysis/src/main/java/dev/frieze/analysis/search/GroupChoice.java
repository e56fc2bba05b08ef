package dev.frieze.analysis.search;

import dev.frieze.analysis.Prose;
import dev.frieze.channels.Fragments;
import dev.frieze.explore.canon.Anatomy;
import dev.frieze.explore.canon.Quotient;
import dev.frieze.explore.rules.Program;
import dev.frieze.explore.rules.RuleCursor;
import dev.frieze.explore.search.Space;
import dev.frieze.model.Budget;
import dev.frieze.model.ExploreOptions.Reduction;
import dev.frieze.model.Generators;
import dev.frieze.model.SourceRange;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Points;
import dev.frieze.model.process.ProcessSymmetry;
import dev.frieze.symmetry.groups.PermutationGroup;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The group that reduces a search. Each member maps steps to steps and failures to failures, and
 * preserves the initial states and what the search observes. Where the model has a property, it
 * also maps each fairness condition, and each move of a fair rule, to its renamed self.
 *
 * @param generators on the instance's {@link Points}, with the largest classes
 * @param name such as "full on Proc[0..2] × full on Proc[3..5]"
 * @param mirrorsMoves whether each permutation within the classes maps each move to its renamed
 *     self, so that of two processes that can change places only one need move
 * @param notes on declared symmetries that are not used, or not whole
 */
public record GroupChoice(
    Generators generators, BigInteger order, String name, boolean mirrorsMoves, List<Note> notes) {
  /** A sentence about a place in the text. */
  public record Note(SourceRange range, String text) {}

  /**
   * Under {@code GROUP}, what is valid of the declared symmetries, or without any, all renamings of
   * processes that the text shows to be valid. Under {@code AUTO}, both, and renamings of literals.
   *
   * @param observed their free binders are renamed along
   * @param perRule whether each move must map to the same rule, by the renamed process with the
   *     renamed arguments; if not, the image of a step may be that of any move
   */
  public static GroupChoice of(
      Instance instance, List<Expr> observed, boolean perRule, Reduction reduction, Budget budget) {
    return of(new Fragments(new Points(instance), budget), observed, perRule, reduction, budget);
  }

  public static GroupChoice of(
      Fragments fragments,
      List<Expr> observed,
      boolean perRule,
      Reduction reduction,
      Budget budget) {
    Points points = fragments.points();
    PermutationGroup group = PermutationGroup.of(Generators.trivial(points.count()), budget);
    List<Note> notes = new ArrayList<>();
    boolean mirrorsMoves = true;
    if (reduction != Reduction.NONE) {

      Obligations obligations = new Obligations(fragments, observed, perRule);
      List<ProcessSymmetry> claims = points.instance().system().claims(ProcessSymmetry.class);
      if (reduction != Reduction.GROUP || claims.isEmpty()) {
        group = obligations.found(reduction != Reduction.GROUP, budget);
      }
      for (ProcessSymmetry claim : claims) {
        group = group.join(obligations.validPart(claim, notes::add, budget));
      }
      mirrorsMoves =
          new Generators(points.count(), group.classes(), List.of())
              .all().stream().allMatch(fragments.moves()::admits);
    }
    return new GroupChoice(
        group.generators(),
        group.order(),
        new GroupNames(points, budget).of(group),
        mirrorsMoves,
        List.copyOf(notes));
  }

  public boolean isTrivial() {
    return order.equals(BigInteger.ONE);
  }

  /** Its name and order, unless it is trivial. */
  Optional<String> title() {
    return isTrivial() ? Optional.empty() : Optional.of(Prose.group(name, order));
  }

  /** The quotient by this group, with cursors that observe some expressions. */
  Space<RuleCursor> space(Points points, List<Expr> observed, Budget budget) {
    Quotient quotient = Quotient.of(Anatomy.of(points, generators), mirrorsMoves, budget);
    return Space.of(points, Program.compile(points, observed), quotient, budget);
  }
}
