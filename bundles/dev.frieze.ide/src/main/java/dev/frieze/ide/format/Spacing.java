package dev.frieze.ide.format;

import dev.frieze.ide.draft.Leaf;
import dev.frieze.language.syntax.Arguments;
import dev.frieze.language.syntax.Brackets;
import dev.frieze.language.syntax.Chain;
import dev.frieze.language.syntax.ChannelText;
import dev.frieze.language.syntax.DefinitionText;
import dev.frieze.language.syntax.Edge;
import dev.frieze.language.syntax.EnumerationType;
import dev.frieze.language.syntax.OptionalType;
import dev.frieze.language.syntax.ParamText;
import dev.frieze.language.syntax.Prefixed;
import dev.frieze.language.syntax.ProcessText;
import dev.frieze.language.syntax.RangeType;
import dev.frieze.language.syntax.RenamingText;
import dev.frieze.language.syntax.Repetition;
import dev.frieze.language.syntax.RuleText;
import dev.frieze.language.syntax.Step;
import dev.frieze.language.syntax.Subscript;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;

/** Which neighbours on a line have no space between them. */
final class Spacing {
  private Spacing() {}

  static boolean isTight(Leaf left, Leaf right) {
    return !left.isComment()
        && !right.isComment()
        && (clingsToNext(left, right) || clingsToPrevious(right));
  }

  private static boolean clingsToNext(Leaf leaf, Leaf next) {
    EObject element = leaf.element();
    return switch (leaf.text()) {
      case "(", "[", "^", "." -> true;
      case ".." -> !next.text().equals("=");
      case "{" -> element instanceof EnumerationType || next.text().equals("}");
      case "!", "-", "+", "*", "/", "%" ->
          element instanceof Prefixed || element instanceof Step || isInBound(element);
      default -> false;
    };
  }

  private static boolean clingsToPrevious(Leaf leaf) {
    EObject element = leaf.element();
    return switch (leaf.text()) {
      case ",", ";", ")", "]", ".", ".." -> true;
      case ":" -> !(element instanceof Edge);
      case "}" -> element instanceof EnumerationType;
      case "(" ->
          element instanceof Arguments
              || element instanceof RuleText
              || element instanceof DefinitionText
              || element instanceof RenamingText;
      case "[" ->
          element instanceof Subscript
              || element instanceof ChannelText
              || element instanceof ProcessText;
      case "?", "-", "+", "*", "/", "%" ->
          element instanceof Repetition
              || element instanceof OptionalType
              || element instanceof Step
              || isInBound(element);
      default -> false;
    };
  }

  /** As in {@code 0..n-1}. */
  private static boolean isInBound(@Nullable EObject element) {
    return (element instanceof Chain || element instanceof Brackets)
        && (element.eContainer() instanceof RangeType
            || (element.eContainer() instanceof ParamText param
                && !element.equals(param.getInitial()))
            || isInBound(element.eContainer()));
  }
}
