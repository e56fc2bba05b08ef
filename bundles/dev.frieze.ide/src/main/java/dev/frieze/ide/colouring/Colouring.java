package dev.frieze.ide.colouring;

import dev.frieze.language.parsing.FriezeText;
import dev.frieze.language.text.Limits;
import dev.frieze.language.text.Refusal;
import dev.frieze.model.SourceRange;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.AbstractElement;
import org.eclipse.xtext.CrossReference;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.IGrammarAccess;
import org.eclipse.xtext.Keyword;
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.resource.XtextResource;
import org.jspecify.annotations.Nullable;

/** Reads roles off the parse tree, since only the parser knows where a keyword is a name. */
public final class Colouring {
  private Colouring() {}

  /** The spans of any text, however broken, in order and without overlap. */
  public static List<Span> of(String text) {
    if (text.length() > Limits.CHARACTERS) {
      return List.of();
    }
    try {
      return of(FriezeText.load(text));
    } catch (Refusal refusal) {
      int end = refusal.errors().get(0).range().offset();
      List<Span> spans = new ArrayList<>(of(text.substring(0, end)));
      if (text.startsWith("/*", end)) {
        spans.add(new Span(new SourceRange(end, text.length() - end), Role.COMMENT));
      }
      return List.copyOf(spans);
    }
  }

  private static List<Span> of(XtextResource resource) {
    Set<String> keywords =
        GrammarUtil.getAllKeywords(
            resource.getResourceServiceProvider().get(IGrammarAccess.class).getGrammar());
    List<Span> spans = new ArrayList<>();
    for (ILeafNode leaf : resource.getParseResult().getRootNode().getLeafNodes()) {
      role(leaf, keywords)
          .ifPresent(
              role ->
                  spans.add(
                      new Span(
                          new SourceRange(leaf.getTotalOffset(), leaf.getTotalLength()), role)));
    }
    return List.copyOf(spans);
  }

  private static Optional<Role> role(ILeafNode leaf, Set<String> keywords) {
    String text = leaf.getText();
    if (text.startsWith("//") || text.startsWith("/*")) {
      return Optional.of(Role.COMMENT);
    }
    if (leaf.isHidden()) {
      return Optional.empty();
    }
    EObject place = place(leaf);
    if (place == null || place instanceof Keyword) {
      // Where the parser has skipped text, the spelling is all there is to go by.
      boolean isWord = keywords.contains(text) && Character.isLetter(text.charAt(0));
      return isWord
          ? Optional.of(text.equals("rename") ? Role.PATTERN : Role.KEYWORD)
          : Optional.empty();
    }
    return role(place);
  }

  private static Optional<Role> role(EObject place) {
    CrossReference reference = GrammarUtil.containingCrossReference(place);
    String type =
        reference == null
            ? GrammarUtil.containingRule(place).getName()
            : reference.getType().getClassifier().getName();
    return switch (type) {
      case "Letter" -> Optional.of(Role.LETTER);
      case "BasicPattern" ->
          Optional.of(
              GrammarUtil.containingAssignment(place).getFeature().equals("name")
                  ? Role.NAME
                  : Role.PATTERN);
      case "ConditionText" -> Optional.of(Role.KEYWORD);
      case "Modifier", "Clause", "Cycle" -> Optional.of(Role.NUMBER);
      case "State", "Label" -> Optional.empty();
      default -> Optional.of(Role.NAME);
    };
  }

  /** The part of the grammar that took a word, above the rules that only say how it is spelled. */
  private static @Nullable EObject place(ILeafNode leaf) {
    INode node = leaf;
    while (node.getGrammarElement() instanceof AbstractElement element) {
      if (!GrammarUtil.isDatatypeRule(GrammarUtil.containingRule(element))) {
        return element;
      }
      node = node.getParent();
    }
    return null;
  }
}
