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
 * @param element the innermost element of the syntax tree that holds it
 * @param feature the feature of that element which it gives, or else nothing
 */
public record Leaf(
    SourceRange range,
    String text,
    @Nullable AbstractElement place,
    @Nullable EObject element,
    String feature) {
  /** All tokens but white space. */
  public static List<Leaf> of(ICompositeNode root) {
    List<Leaf> leaves = new ArrayList<>();
    String whole = root.getText();
    for (ILeafNode node : root.getLeafNodes()) {
      SourceRange range = new SourceRange(node.getTotalOffset(), node.getTotalLength());
      if (range.length() > 0 && (!node.isHidden() || whole.charAt(range.offset()) == '/')) {
        AbstractElement place = node.isHidden() ? null : place(node);
        String text = whole.substring(range.offset(), range.end());
        leaves.add(new Leaf(range, text, place, node.getSemanticElement(), feature(place)));
      }
    }
    return leaves;
  }

  public boolean isComment() {
    return text.startsWith("//") || text.startsWith("/*");
  }

  private static String feature(@Nullable AbstractElement place) {
    Assignment assignment =
        place == null || place instanceof Keyword ? null : GrammarUtil.containingAssignment(place);
    return assignment == null ? "" : assignment.getFeature();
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
