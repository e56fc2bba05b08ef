package dev.frieze.language.typing;

import static java.util.stream.Collectors.joining;

import dev.frieze.language.lowering.Clauses;
import dev.frieze.language.lowering.Patterns;
import dev.frieze.language.lowering.Sides;
import dev.frieze.language.parsing.Nodes;
import dev.frieze.language.syntax.BoundedText;
import dev.frieze.language.syntax.Clause;
import dev.frieze.language.syntax.FamilyText;
import dev.frieze.language.syntax.ForbiddenText;
import dev.frieze.language.syntax.GoalText;
import dev.frieze.language.syntax.InstanceText;
import dev.frieze.language.syntax.LibraryPattern;
import dev.frieze.language.syntax.SymmetryText;
import dev.frieze.language.text.Refusal;
import dev.frieze.model.Alphabet;
import dev.frieze.model.Goal;
import dev.frieze.model.NearMiss;
import dev.frieze.model.Pattern;
import dev.frieze.model.Symmetry;
import dev.frieze.model.process.Family;
import dev.frieze.model.process.ProcessSymmetry;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.xtext.EcoreUtil2;

/** Lowers {@code symmetry} and {@code synthesize}, whose positions are the indices of processes. */
public final class Symmetries {
  private final Map<String, Family> families = new LinkedHashMap<>();
  private final List<Family> sized;
  private final Patterns patterns;

  public Symmetries(List<Family> families, Alphabet literals) {
    families.forEach(family -> this.families.putIfAbsent(family.name(), family));
    sized = families.stream().filter(family -> !family.single()).toList();
    patterns = new Patterns(new Sides(literals, "literal"), List.of());
  }

  public ProcessSymmetry claim(SymmetryText text) {
    Symmetry claim = patterns.claim(text);
    boolean moves = !EcoreUtil2.getAllContentsOfType(text, LibraryPattern.class).isEmpty();
    List<Family> moved = new ArrayList<>();
    for (FamilyText name : text.getFamilies()) {
      if (!moves) {
        throw new Refusal(Nodes.range(name), "a renaming moves no process; leave 'of' out");
      }
      Family family = family(name);
      if (moved.contains(family)) {
        throw new Refusal(Nodes.range(name), "'" + family.name() + "' is named twice");
      }
      moved.add(family);
    }
    if (fixesARenaming(claim.pattern(), false)) {
      throw new Refusal(
          claim.range(),
          "a renaming of literals applies to every process; 'fixing' cannot limit it");
    }
    if (moves && moved.isEmpty()) {
      if (sized.size() != 1) {
        throw new Refusal(
            claim.range(),
            sized.isEmpty()
                ? "there is no family whose members this could move; declare one with 'process F[n]'"
                : "say which family this moves: add "
                    + sized.stream()
                        .map(family -> "'of " + family.name() + "'")
                        .collect(joining(" or ")));
      }
      moved.addAll(sized);
    }
    return new ProcessSymmetry(
        claim.name(), claim.pattern(), List.copyOf(moved), claim.perAction(), claim.range());
  }

  static Goal goal(GoalText text) {
    for (Clause clause : text.getClauses()) {
      if (clause instanceof InstanceText
          || clause instanceof ForbiddenText
          || clause instanceof BoundedText) {
        throw new Refusal(
            Nodes.range(clause),
            "this clause speaks of letters, and a process model has none; use 'require', 'waive', 'permute' or 'hint'");
      }
    }
    return new Clauses(new Sides(new Alphabet(List.of()))).goal(text);
  }

  private static boolean fixesARenaming(Pattern pattern, boolean fixed) {
    if (pattern instanceof Pattern.Chain chain) {
      return chain.patterns().stream().anyMatch(part -> fixesARenaming(part, fixed));
    }
    return pattern instanceof Pattern.Fixing fixing
        ? fixesARenaming(fixing.pattern(), true)
        : fixed && pattern instanceof Pattern.Renaming;
  }

  private Family family(FamilyText text) {
    String name = text.getName();
    Family family = families.get(name);
    if (family == null) {
      throw new Refusal(
          Nodes.range(text),
          "unknown family '" + name + "'" + NearMiss.hint(name, families.keySet()));
    }

    if (family.single()) {
      throw new Refusal(Nodes.range(text), "'" + name + "' is a single process, so it cannot move");
    }
    return family;
  }
}
