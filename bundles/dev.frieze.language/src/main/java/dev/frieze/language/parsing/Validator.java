package dev.frieze.language.parsing;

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
import dev.frieze.language.text.Diagnostic;
import dev.frieze.language.text.Limits;
import dev.frieze.model.NearMiss;
import dev.frieze.model.Pattern;
import dev.frieze.model.Spelling;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;

/** Rejects what the grammar lets through so that its messages can be better than a parser's. */
public final class Validator {
  private final SystemText system;
  private final Set<String> letters = new LinkedHashSet<>();
  private final Set<String> patterns = new LinkedHashSet<>();
  private final List<Diagnostic> errors = new ArrayList<>();

  private Validator(SystemText system) {
    this.system = system;
    letters().forEach(letter -> letters.add(letter.getName()));
    members(PatternDefinition.class).forEach(pattern -> patterns.add(pattern.getName()));
  }

  static List<Diagnostic> errors(SystemText system) {
    Validator validator = new Validator(system);
    validator.declaresEachThingOnce();
    Iterator<EObject> parts = system.eAllContents();
    while (parts.hasNext() && validator.errors.size() < Limits.ERRORS) {
      validator.check(parts.next());
    }
    return validator.errors;
  }

  /** The message for a name that is neither the library's nor one of the given. */
  public static String unknownPattern(String name, Collection<String> written) {
    List<String> known = new ArrayList<>();
    Arrays.stream(Pattern.Shape.values()).map(Pattern.Shape::keyword).forEach(known::add);
    known.addAll(written);
    return "unknown pattern '" + name + "'" + NearMiss.hint(name, known);
  }

  private void check(EObject part) {
    if (!system.isProcessLevel()) {
      isDeclared(part);
    }
    if (part instanceof Step step) {
      writesOnlyInRelations(step);
    } else if (part instanceof Label label) {
      usesTheStackOnlyInPushdowns(label);
    } else if (part instanceof PushdownText pushdown) {
      popsOnlyWhatIsPushed(pushdown);
    } else if (part instanceof LibraryPattern pattern) {
      isNotAlsoDefined(pattern);
    } else if (part instanceof RenamingText renaming) {
      renamesEachLetterOnce(renaming);
    } else if (part instanceof Modified modified) {
      givesEachOnce(modified.getModifiers());
    } else if (part instanceof SymmetryText claim) {
      givesEachOnce(claim.getModifiers());
    }
  }

  private void declaresEachThingOnce() {
    if (system.isProcessLevel()) {
      if (members(CertificateText.class).findAny().isEmpty()) {
        members(Letters.class)
            .forEach(
                line ->
                    error(
                        "'letters' belongs to the word level, and this system has processes",
                        line));
      }
      return;
    }
    List<Letter> declared = letters().toList();
    if (declared.isEmpty()) {
      errors.add(
          Diagnostic.error(
              Nodes.nameRange(system),
              "a system needs an alphabet; add a line such as 'letters idle, busy'"));
    } else if (declared.size() > Limits.LETTERS) {
      error("too many letters; the limit is " + Limits.LETTERS, declared.get(Limits.LETTERS));
    }
    distinct("letter", letters());
    distinct("action", members(ActionText.class));
    distinct("invariant", members(InvariantText.class));
    distinct("pattern", Stream.concat(members(PatternDefinition.class), members(GoalText.class)));
    members(Valid.class)
        .skip(1)
        .forEach(again -> error("'valid' is given twice; join the two with '|'", again));
    members(Initial.class)
        .skip(1)
        .forEach(again -> error("'initial' is given twice; join the two with '|'", again));
  }

  private void isDeclared(EObject part) {
    if (part instanceof Letter letter && !letters.contains(letter.getName())) {
      error(unknownLetter(letter.getName()), letter);
    } else if (part instanceof PatternReference use && !patterns.contains(use.getName())) {
      error(unknownPattern(use.getName(), patterns), use);
    } else if (part instanceof FamilyText) {
      error("'of' names a family of processes, and this system has none", part);
    }
  }

  private void writesOnlyInRelations(Step step) {
    Member member = EcoreUtil2.getContainerOfType(step, Member.class);
    boolean setOfWords =
        (member instanceof CertificateText proof && !proof.isAbstraction())
            || member instanceof Valid
            || member instanceof ServiceText
            || member instanceof Initial
            || member instanceof InvariantText;
    if (setOfWords && step.getWritten() != null) {
      error("a set of words writes nothing; '/' belongs in an action or a transducer", step);
    }
  }

  private void usesTheStackOnlyInPushdowns(Label label) {
    boolean usesStack = label.getPushed() != null || label.getPopped() != null;
    if (usesStack && EcoreUtil2.getContainerOfType(label, PushdownText.class) == null) {
      error("only a pushdown has a stack; declare this with 'pushdown'", label);
    }
  }

  private void popsOnlyWhatIsPushed(PushdownText pushdown) {
    List<Label> labels = EcoreUtil2.getAllContentsOfType(pushdown, Label.class);
    Set<String> pushed =
        labels.stream()
            .map(Label::getPushed)
            .filter(Objects::nonNull)
            .collect(Collectors.toCollection(TreeSet::new));
    labels.stream()
        .filter(label -> label.getPopped() != null && !pushed.contains(label.getPopped()))
        .limit(Limits.ERRORS)
        .forEach(
            label ->
                error(
                    "unknown stack symbol '"
                        + label.getPopped()
                        + "': nothing pushes it"
                        + NearMiss.hint(label.getPopped(), pushed),
                    label));
  }

  private void isNotAlsoDefined(LibraryPattern pattern) {
    String shape = pattern.getShape();
    if (patterns.contains(shape)) {
      error(
          "'"
              + shape
              + "' is both a pattern of the library and yours; rename yours, or write `"
              + shape
              + "` to mean it",
          pattern);
    }
  }

  private void renamesEachLetterOnce(RenamingText renaming) {
    Set<String> seen = new HashSet<>();
    for (Rename rename : renaming.getRenames()) {
      if (!seen.add(rename.getFrom().getName())) {
        error("'" + rename.getFrom().getName() + "' is renamed twice", rename);
      }
    }
  }

  private String unknownLetter(String name) {
    // After an expression, a misspelt member reads as one more letter.
    return "unknown letter '"
        + name
        + "'"
        + NearMiss.suggestion(name, letters)
            .or(() -> NearMiss.suggestion(name, Spelling.MEMBERS))
            .orElse(NearMiss.hint(name, letters));
  }

  private Stream<Letter> letters() {
    return members(Letters.class).flatMap(line -> line.getLetters().stream());
  }

  private void givesEachOnce(List<Modifier> modifiers) {
    Set<Boolean> seen = new HashSet<>();
    for (Modifier modifier : modifiers) {
      if (!seen.add(modifier.isFixing())) {
        error("'" + (modifier.isFixing() ? "fixing" : "by") + "' is given twice", modifier);
      }
    }
  }

  private void distinct(String kind, Stream<? extends EObject> declarations) {
    errors.addAll(Nodes.repeated(kind, declarations.toList()));
  }

  private void error(String message, EObject place) {
    errors.add(Diagnostic.error(Nodes.range(place), message));
  }

  private <M extends Member> Stream<M> members(Class<M> kind) {
    return system.getMembers().stream().filter(kind::isInstance).map(kind::cast);
  }
}
