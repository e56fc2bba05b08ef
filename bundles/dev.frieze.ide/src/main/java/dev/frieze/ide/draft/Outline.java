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
import dev.frieze.model.SourceRange;
import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;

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
        named ? Nodes.name(element) : shortened(rest.isEmpty() ? "…" : rest),
        shortened(detail(element)),
        range,
        named ? Nodes.nameRange(element) : new SourceRange(range.offset(), words[0].length()),
        members.stream().map(Outline::of).toList());
  }

  private static String detail(EObject element) {
    EObject part =
        switch (element.eClass().getName()) {
          case "VariableText" -> ((VariableText) element).getType();
          case "ChannelText" -> ((ChannelText) element).getType();
          case "AliasText" -> ((AliasText) element).getType();
          case "ParamText" -> ((ParamText) element).getInitial();
          case "ProcessText" -> ((ProcessText) element).getSize();
          default -> null;
        };
    if (part == null) {
      return "";
    }
    String text = Nodes.start(part, 2 * WIDTH);
    if (element instanceof ProcessText) {
      return "[" + text + "]";
    }
    return (element instanceof ParamText || element instanceof AliasText ? " = " : ": ") + text;
  }

  private static String shortened(String text) {
    return text.codePointCount(0, text.length()) <= WIDTH
        ? text
        : text.substring(0, text.offsetByCodePoints(0, WIDTH - 1)) + "…";
  }
}
