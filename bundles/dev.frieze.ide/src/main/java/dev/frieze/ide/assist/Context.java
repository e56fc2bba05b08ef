package dev.frieze.ide.assist;

import dev.frieze.ide.draft.Draft;
import dev.frieze.ide.draft.Lexeme;
import dev.frieze.ide.draft.Role;
import dev.frieze.language.parsing.Keywords;
import dev.frieze.language.text.Lines;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Where a caret stands, as far as the tokens before it tell. The parser cannot, since the text is
 * unfinished just there.
 *
 * @param enclosing the words that open the members whose braces are open, outermost first
 * @param member the tokens of the member, statement or line that the caret is in
 * @param fresh whether a new one could begin at the caret
 */
record Context(List<String> enclosing, List<String> member, boolean fresh) {
  private static final Set<String> OPENERS =
      Stream.of(Keywords.WORD_ONLY, Keywords.PROCESS_MEMBERS, List.of("system", "rule"))
          .flatMap(List::stream)
          .collect(Collectors.toUnmodifiableSet());

  private static final Set<String> JOINING =
      Set.of(
          ",", "(", "[", "|", "||", "&&", "->", "=", ":=", ":", ".", "==", "!=", "<", "<=", ">",
          ">=", "-", "/", "%", "!", "when", "then", "else", "of");

  static Context at(Draft draft, int offset) {
    Lines lines = draft.lines();
    Deque<List<String>> open = new ArrayDeque<>();
    List<String> member = new ArrayList<>();
    int line = -1;
    for (Lexeme lexeme : draft.lexemes().subList(0, draft.countBefore(offset))) {
      if (lexeme.isComment()) {
        continue;
      }
      String text = lexeme.text();
      boolean newLine = lines.of(lexeme.range().offset()) > line && !continues(member);
      line = lines.of(lexeme.range().offset());
      boolean inBody =
          !open.isEmpty() && !Set.of("system", "process").contains(first(open.element()));
      boolean keyword = lexeme.role().equals(Optional.of(Role.KEYWORD));
      if (inBody ? newLine && lexeme.isWord() : OPENERS.contains(text) && (keyword || newLine)) {
        member = new ArrayList<>();
      }
      member.add(text);
      if (text.equals("{")) {
        open.push(member);
        member = new ArrayList<>();
      } else if (text.equals("}") && !open.isEmpty()) {
        member = open.pop();
        member.add(text);
      } else if (text.equals(";")) {
        member = new ArrayList<>();
      }
    }
    List<String> enclosing = new ArrayList<>();
    open.descendingIterator().forEachRemaining(outer -> enclosing.add(first(outer)));
    boolean fresh = member.isEmpty() || (lines.of(offset) > line && !continues(member));
    return new Context(enclosing, member, fresh);
  }

  /** The word that opens the caret's member. */
  String keyword() {
    return first(member);
  }

  String previous() {
    return member.isEmpty() ? "" : member.get(member.size() - 1);
  }

  /** Whether the last token leaves an operand to come. */
  boolean wantsOperand() {
    return continues(member) || Set.of("+", "*", "?", "..").contains(previous());
  }

  boolean isInBrackets() {
    return Collections.frequency(member, "(") > Collections.frequency(member, ")");
  }

  private static boolean continues(List<String> member) {
    return !member.isEmpty() && JOINING.contains(member.get(member.size() - 1));
  }

  private static String first(List<String> tokens) {
    return tokens.isEmpty() ? "" : tokens.get(0);
  }
}
