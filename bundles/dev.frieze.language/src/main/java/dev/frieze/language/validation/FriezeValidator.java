package dev.frieze.language.validation;

import dev.frieze.language.lowering.Patterns;
import dev.frieze.language.syntax.ActionText;
import dev.frieze.language.syntax.CertificateText;
import dev.frieze.language.syntax.FamilyText;
import dev.frieze.language.syntax.GoalText;
import dev.frieze.language.syntax.Initial;
import dev.frieze.language.syntax.InvariantText;
import dev.frieze.language.syntax.Label;
import dev.frieze.language.syntax.Letter;
import dev.frieze.language.syntax.Letters;
import dev.frieze.language.syntax.LibraryPattern;
import dev.frieze.language.syntax.Member;
import dev.frieze.language.syntax.Modified;
import dev.frieze.language.syntax.Modifier;
import dev.frieze.language.syntax.PatternDefinition;
import dev.frieze.language.syntax.PatternReference;
import dev.frieze.language.syntax.PushdownText;
import dev.frieze.language.syntax.Rename;
import dev.frieze.language.syntax.RenamingText;
import dev.frieze.language.syntax.ServiceText;
import dev.frieze.language.syntax.Step;
import dev.frieze.language.syntax.SymmetryText;
import dev.frieze.language.syntax.SystemText;
import dev.frieze.language.syntax.Valid;
import dev.frieze.language.text.Limits;
import dev.frieze.model.NearMiss;
import dev.frieze.model.Spelling;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.xtext.EcoreUtil2;
import org.eclipse.xtext.validation.Check;

/** Rejects what the grammar lets through so that its messages can be better than a parser's. */
public final class FriezeValidator extends AbstractFriezeValidator {
  @Check
  public void declaresEachThingOnce(SystemText system) {
    if (system.isProcessLevel()) {
      if (members(system, CertificateText.class).findAny().isEmpty()) {
        members(system, Letters.class)
            .forEach(
                line ->
                    error(
                        "'letters' belongs to the word level, and this system has processes",
                        line,
                        null));
      }
      return;
    }
    List<Letter> letters = letters(system).toList();
    if (letters.isEmpty()) {
      error(
          "a system needs an alphabet; add a line such as 'letters idle, busy'",
          system,
          name(system));
    } else if (letters.size() > Limits.LETTERS) {
      error("too many letters; the limit is " + Limits.LETTERS, letters.get(Limits.LETTERS), null);
    }
    distinct("letter", letters.stream());
    distinct("action", members(system, ActionText.class));
    distinct("invariant", members(system, InvariantText.class));
    distinct(
        "pattern",
        Stream.concat(members(system, PatternDefinition.class), members(system, GoalText.class)));
    members(system, Valid.class)
        .skip(1)
        .forEach(again -> error("'valid' is given twice; join the two with '|'", again, null));
    members(system, Initial.class)
        .skip(1)
        .forEach(again -> error("'initial' is given twice; join the two with '|'", again, null));
  }

  @Check
  public void usesOnlyWhatIsDeclared(SystemText system) {
    if (system.isProcessLevel()) {
      return;
    }
    Set<String> letters =
        letters(system).map(Letter::getName).collect(Collectors.toCollection(LinkedHashSet::new));
    List<String> patterns =
        members(system, PatternDefinition.class).map(PatternDefinition::getName).toList();
    system
        .eAllContents()
        .forEachRemaining(
            part -> {
              if (part instanceof Letter letter && !letters.contains(letter.getName())) {
                error(unknownLetter(letter.getName(), letters), letter, null);
              } else if (part instanceof PatternReference use
                  && !patterns.contains(use.getName())) {
                error(Patterns.unknown(use.getName(), patterns), use, name(use));
              } else if (part instanceof FamilyText) {
                error("'of' names a family of processes, and this system has none", part, null);
              }
            });
  }

  @Check
  public void writesOnlyInRelations(Step step) {
    Member member = EcoreUtil2.getContainerOfType(step, Member.class);
    boolean setOfWords =
        (member instanceof CertificateText proof && !proof.isAbstraction())
            || member instanceof Valid
            || member instanceof ServiceText
            || member instanceof Initial
            || member instanceof InvariantText;
    if (setOfWords && step.getWritten() != null) {
      error("a set of words writes nothing; '/' belongs in an action or a transducer", step, null);
    }
  }

  @Check
  public void usesTheStackOnlyInPushdowns(Label label) {
    boolean usesStack = label.getPushed() != null || label.getPopped() != null;
    if (usesStack && EcoreUtil2.getContainerOfType(label, PushdownText.class) == null) {
      error("only a pushdown has a stack; declare this with 'pushdown'", label, null);
    }
  }

  @Check
  public void popsOnlyWhatIsPushed(PushdownText pushdown) {
    List<Label> labels = EcoreUtil2.getAllContentsOfType(pushdown, Label.class);
    Set<String> pushed =
        labels.stream()
            .map(Label::getPushed)
            .filter(Objects::nonNull)
            .collect(Collectors.toCollection(TreeSet::new));
    labels.stream()
        .filter(label -> label.getPopped() != null && !pushed.contains(label.getPopped()))
        .forEach(
            label ->
                error(
                    "unknown stack symbol '"
                        + label.getPopped()
                        + "': nothing pushes it"
                        + NearMiss.hint(label.getPopped(), pushed),
                    label,
                    null));
  }

  @Check
  public void isNotAlsoDefined(LibraryPattern pattern) {
    String shape = pattern.getShape();
    if (members(EcoreUtil2.getContainerOfType(pattern, SystemText.class), PatternDefinition.class)
        .anyMatch(defined -> defined.getName().equals(shape))) {
      error(
          "'"
              + shape
              + "' is both a pattern of the library and yours; rename yours, or write `"
              + shape
              + "` to mean it",
          pattern,
          null);
    }
  }

  @Check
  public void renamesEachLetterOnce(RenamingText renaming) {
    Set<String> seen = new HashSet<>();
    for (Rename rename : renaming.getRenames()) {
      if (!seen.add(rename.getFrom().getName())) {
        error("'" + rename.getFrom().getName() + "' is renamed twice", rename, null);
      }
    }
  }

  @Check
  public void givesEachModifierOnce(Modified modified) {
    givesEachOnce(modified.getModifiers());
  }

  @Check
  public void givesEachModifierOnce(SymmetryText claim) {
    givesEachOnce(claim.getModifiers());
  }

  private static String unknownLetter(String name, Set<String> letters) {
    // After an expression, a misspelt member reads as one more letter.
    return "unknown letter '"
        + name
        + "'"
        + NearMiss.suggestion(name, letters)
            .or(() -> NearMiss.suggestion(name, Spelling.MEMBERS))
            .orElse(NearMiss.hint(name, letters));
  }

  private static Stream<Letter> letters(SystemText system) {
    return members(system, Letters.class).flatMap(line -> line.getLetters().stream());
  }

  private void givesEachOnce(List<Modifier> modifiers) {
    Set<Boolean> seen = new HashSet<>();
    for (Modifier modifier : modifiers) {
      if (!seen.add(modifier.isFixing())) {
        error("'" + (modifier.isFixing() ? "fixing" : "by") + "' is given twice", modifier, null);
      }
    }
  }

  private void distinct(String kind, Stream<? extends EObject> declarations) {
    Set<Object> seen = new HashSet<>();
    declarations
        .filter(declared -> !seen.add(declared.eGet(name(declared))))
        .forEach(
            again ->
                error(
                    "the " + kind + " '" + again.eGet(name(again)) + "' is declared twice",
                    again,
                    name(again)));
  }

  private static EStructuralFeature name(EObject declaration) {
    return declaration.eClass().getEStructuralFeature("name");
  }

  private static <M extends Member> Stream<M> members(SystemText system, Class<M> kind) {
    return EcoreUtil2.typeSelect(system.getMembers(), kind).stream();
  }
}
