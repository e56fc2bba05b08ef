package dev.frieze.language.parsing;

import dev.frieze.language.text.Accents;
import dev.frieze.language.text.Diagnostic;
import dev.frieze.model.SourceRange;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;

/** Leads from a syntax tree back to its text. */
public final class Nodes {
  private Nodes() {}

  public static SourceRange range(EObject element) {
    return range(NodeModelUtils.findActualNodeFor(element));
  }

  /** From the start of one element to the end of another. */
  public static SourceRange span(EObject first, EObject last) {
    int offset = range(first).offset();
    return new SourceRange(offset, range(last).end() - offset);
  }

  public static String name(EObject declaration) {
    return (String) declaration.eGet(declaration.eClass().getEStructuralFeature("name"));
  }

  /** The range of a declaration's name. */
  public static SourceRange nameRange(EObject declaration) {
    return range(
        NodeModelUtils.findNodesForFeature(
                declaration, declaration.eClass().getEStructuralFeature("name"))
            .get(0));
  }

  /** An error for each declaration that repeats the name of an earlier one. */
  public static List<Diagnostic> repeated(String kind, List<? extends EObject> declarations) {
    Set<String> seen = new HashSet<>();
    return declarations.stream()
        .filter(declared -> !seen.add(name(declared)))
        .map(
            again ->
                Diagnostic.error(
                    nameRange(again), "the " + kind + " '" + name(again) + "' is declared twice"))
        .toList();
  }

  /** An element as written, without comments and with single spaces. */
  public static String text(EObject element) {
    return start(element, Integer.MAX_VALUE);
  }

  /** The same, but ending with the token that passes a length. */
  public static String start(EObject element, int length) {
    StringBuilder text = new StringBuilder();
    boolean spaced = false;
    for (ILeafNode leaf : NodeModelUtils.findActualNodeFor(element).getLeafNodes()) {
      if (text.length() > length) {
        break;
      }
      if (!leaf.isHidden()) {
        text.append(spaced && !text.isEmpty() ? " " : "").append(leaf.getText());
      }
      spaced = leaf.isHidden();
    }
    return Accents.composed(text.toString());
  }

  static SourceRange range(INode node) {
    return new SourceRange(node.getOffset(), node.getLength());
  }
}
