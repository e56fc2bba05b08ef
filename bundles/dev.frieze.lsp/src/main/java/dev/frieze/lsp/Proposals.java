package dev.frieze.lsp;

import dev.frieze.ide.assist.Completion;
import dev.frieze.ide.assist.Proposal;
import dev.frieze.ide.draft.Role;
import dev.frieze.language.text.Lines;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.InsertTextFormat;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/** Content assist, with templates as snippets. */
final class Proposals {
  private static final Pattern SPECIAL = Pattern.compile("\\$\\{(\\w+)}|\\$\\$|[\\\\}]");

  private Proposals() {}

  static List<CompletionItem> of(Completion completion, Document document, boolean snippets) {
    Range typed = document.range(completion.typed());
    boolean quoted =
        completion.typed().length() > 0
            && document.text().charAt(completion.typed().offset()) == '`';
    String ending = Lines.ending(document.text());
    // A client indents the later lines of a snippet, but not those of plain text.
    String lineBreak =
        snippets ? ending : ending + document.lines().indent(typed.getStart().getLine());
    List<CompletionItem> items = new ArrayList<>();
    for (Proposal proposal : completion.proposals()) {
      CompletionItem item = new CompletionItem(proposal.label());
      item.setDetail(proposal.description());
      item.setKind(proposal.role().map(Proposals::kind).orElse(CompletionItemKind.Text));
      item.setSortText("%06d".formatted(items.size()));
      item.setInsertTextFormat(snippets ? InsertTextFormat.Snippet : InsertTextFormat.PlainText);
      String template = proposal.template().replace("\n", lineBreak);
      String text = snippets ? snippet(template) : plain(template);
      item.setFilterText(quoted ? proposal.label() : proposal.label().replace("`", ""));
      item.setTextEdit(Either.forLeft(new TextEdit(typed, text)));
      items.add(item);
    }
    return items;
  }

  private static String snippet(String template) {
    Map<String, Integer> stops = new HashMap<>();
    return SPECIAL
        .matcher(template)
        .replaceAll(
            special -> {
              String name = special.group(1);
              if (name == null) {
                return Matcher.quoteReplacement("\\" + special.group().charAt(0));
              }
              return name.equals("cursor")
                  ? "\\$0"
                  : "\\${" + stops.computeIfAbsent(name, n -> stops.size() + 1) + ":$1}";
            });
  }

  private static String plain(String template) {
    return SPECIAL
        .matcher(template)
        .replaceAll(
            special ->
                special.group(1) == null
                    ? Matcher.quoteReplacement(special.group().substring(0, 1))
                    : special.group(1).equals("cursor") ? "" : "$1");
  }

  private static CompletionItemKind kind(Role role) {
    return switch (role) {
      case LETTER -> CompletionItemKind.EnumMember;
      case NAME, PATTERN -> CompletionItemKind.Function;
      case VARIABLE, BINDER -> CompletionItemKind.Variable;
      case PARAMETER, NUMBER -> CompletionItemKind.Constant;
      case TYPE -> CompletionItemKind.Class;
      case KEYWORD, COMMENT -> CompletionItemKind.Keyword;
    };
  }
}
