package dev.frieze.ide.draft;

import dev.frieze.model.SourceRange;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.AbstractElement;
import org.eclipse.xtext.Assignment;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.Keyword;
import org.eclipse.xtext.nodemodel.ICompositeNode;
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.eclipse.xtext.nodemodel.INode;
import org.jspecify.annotations.Nullable;

/**
 * A token with its place in the parse tree. Only the parser knows where a keyword is a name.
 *
 * @param place the part of the grammar that took it, above the rules that only say how it is
 *     spelled; none for a comment, and where the parser has skipped text
 */
public record Leaf(ILeafNode node, String text, @Nullable AbstractElement place) {
  /** All tokens but white space. */
  public static List<Leaf> of(ICompositeNode root) {
    List<Leaf> leaves = new ArrayList<>();
    String whole = root.getText();
    for (ILeafNode node : root.getLeafNodes()) {
      String text = whole.substring(node.getTotalOffset(), node.getTotalEndOffset());
      Leaf leaf = new Leaf(node, text, node.isHidden() ? null : place(node));
      if (node.getTotalLength() > 0 && (!node.isHidden() || leaf.isComment())) {
        leaves.add(leaf);
      }
    }
    return leaves;
  }

  public SourceRange range() {
    return new SourceRange(node.getTotalOffset(), node.getTotalLength());
  }

  public boolean isComment() {
    return text.startsWith("//") || text.startsWith("/*");
  }

  /** The innermost element of the syntax tree that holds it. */
  public @Nullable EObject element() {
    return node.getSemanticElement();
  }

  /** The feature of that element which it gives, or else nothing. */
  String feature() {
    Assignment assignment = place == null ? null : GrammarUtil.containingAssignment(place);
    return assignment == null || place instanceof Keyword ? "" : assignment.getFeature();
  }

  private static @Nullable AbstractElement place(ILeafNode leaf) {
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
