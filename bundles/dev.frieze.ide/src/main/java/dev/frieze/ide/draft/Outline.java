package dev.frieze.ide.draft;

import dev.frieze.language.parsing.Nodes;
import dev.frieze.language.syntax.AliasText;
import dev.frieze.language.syntax.ChannelText;
import dev.frieze.language.syntax.Member;
import dev.frieze.language.syntax.ParamText;
import dev.frieze.language.syntax.ProcessText;
import dev.frieze.language.syntax.RuleText;
import dev.frieze.language.syntax.SystemText;
import dev.frieze.language.syntax.VariableText;
import dev.frieze.language.text.Lines;
import dev.frieze.model.SourceRange;
import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.jspecify.annotations.Nullable;

/** Lists the members of a syntax tree, which may be incomplete. */
final class Outline {
  private static final int WIDTH = 50;

  private Outline() {}

  static Entry of(EObject element) {
    SourceRange range = Nodes.range(element);
    String[] words = Nodes.start(element, 2 * WIDTH).split(" ", 2);
    String rest = words.length > 1 ? words[1] : "";
    EStructuralFeature feature = element.eClass().getEStructuralFeature("name");
    boolean named = feature != null && element.eGet(feature) != null;
    List<Member> members =
        element instanceof SystemText system
            ? system.getMembers()
            : element instanceof ProcessText process ? process.getMembers() : List.of();
    return new Entry(
        element instanceof RuleText ? "rule" : words[0],
        named ? Nodes.name(element) : Lines.shortened(rest.isEmpty() ? "…" : rest, WIDTH),
        Lines.shortened(detail(element), WIDTH),
        range,
        named ? Nodes.nameRange(element) : new SourceRange(range.offset(), words[0].length()),
        members.stream().map(Outline::of).toList());
  }

  private static String detail(EObject element) {
    if (element instanceof ProcessText process) {
      return framed("[", process.getSize(), "]");
    }
    if (element instanceof ParamText parameter) {
      return framed(" = ", parameter.getInitial(), "");
    }
    if (element instanceof AliasText alias) {
      return framed(" = ", alias.getType(), "");
    }
    if (element instanceof VariableText variable) {
      return framed(": ", variable.getType(), "");
    }
    return element instanceof ChannelText channel ? framed(": ", channel.getType(), "") : "";
  }

  private static String framed(String before, @Nullable EObject part, String after) {
    return part == null ? "" : before + Nodes.start(part, 2 * WIDTH) + after;
  }
}
