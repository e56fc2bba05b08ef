package dev.frieze.language.parsing;

import static dev.frieze.language.parser.antlr.internal.InternalFriezeLexer.RULE_BLOCK_COMMENT;
import static dev.frieze.language.parser.antlr.internal.InternalFriezeLexer.RULE_IDENTIFIER;
import static dev.frieze.language.parser.antlr.internal.InternalFriezeLexer.RULE_LINE_COMMENT;
import static dev.frieze.language.parser.antlr.internal.InternalFriezeLexer.RULE_PROCESS_SYSTEM;
import static dev.frieze.language.parser.antlr.internal.InternalFriezeLexer.RULE_QUOTED;
import static dev.frieze.language.parser.antlr.internal.InternalFriezeLexer.RULE_SPACE;
import static dev.frieze.language.parser.antlr.internal.InternalFriezeLexer.RULE_TEMPORAL;

import dev.frieze.language.parser.antlr.internal.InternalFriezeLexer;
import dev.frieze.language.text.Limits;
import dev.frieze.language.text.Refusal;
import dev.frieze.model.SourceRange;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import org.antlr.runtime.ANTLRStringStream;
import org.antlr.runtime.CommonToken;
import org.antlr.runtime.Token;
import org.antlr.runtime.TokenSource;

/**
 * The lexer's tokens, with what only their neighbours can tell: at which level the text is written,
 * and whether a word such as {@code EX} is an operator or a name.
 */
final class Lexemes implements TokenSource {
  private static final Set<String> TEMPORAL = Set.of("AG", "AF", "AX", "EG", "EF", "EX");
  private static final Set<String> AFTER_OPERAND = Set.of("emits", "then", "else", "U", "rule");
  private static final Set<String> BEFORE_NAME = Set.of(":", ".", "==", "!=", ":=", "?", "of");
  private static final Set<String> DECLARING = Set.of("param", "var", "channel", "process");

  private final List<Token> visible = new ArrayList<>();
  private final Iterator<Token> tokens;
  private final boolean processLevel;

  Lexemes(String text) {
    TokenSource lexer = new InternalFriezeLexer(new ANTLRStringStream(text));
    List<Token> all = new ArrayList<>();
    int brackets = 0;
    for (Token token = lexer.nextToken(); token.getType() != Token.EOF; token = lexer.nextToken()) {
      all.add(token);
      brackets = check(token, text, brackets);
      int type = token.getType();
      if (type != RULE_SPACE && type != RULE_LINE_COMMENT && type != RULE_BLOCK_COMMENT) {
        visible.add(token);
      }
    }
    tokens = all.iterator();
    processLevel = text(0).equals("system") && hasProcesses();
    if (processLevel) {
      visible.get(0).setType(RULE_PROCESS_SYSTEM);
    }
    for (int i = 0; i < visible.size(); i++) {
      if (processLevel
          && TEMPORAL.contains(text(i))
          && !BEFORE_NAME.contains(text(i - 1))
          && opensOperand(i + 1)) {
        visible.get(i).setType(RULE_TEMPORAL);
      } else if (!processLevel && (text(i).equals("type") || text(i).equals("define"))) {
        visible.get(i).setType(RULE_IDENTIFIER);
      }
    }
  }

  @Override
  public Token nextToken() {
    return tokens.hasNext() ? tokens.next() : Token.EOF_TOKEN;
  }

  @Override
  public String getSourceName() {
    return "";
  }

  boolean isProcessLevel() {
    return processLevel;
  }

  /** The end of the file is shown at the last token. */
  SourceRange range(Token token) {
    if (token.getType() == Token.EOF) {
      return visible.isEmpty() ? new SourceRange(0, 0) : range(visible.get(visible.size() - 1));
    }
    return new SourceRange(((CommonToken) token).getStartIndex(), token.getText().length());
  }

  /** Whether a token is the first that is no space or comment. */
  boolean begins(Token token) {
    return visible.isEmpty() || visible.get(0).equals(token);
  }

  /** Refuses what is unsafe to parse, and returns how many brackets are open after a token. */
  private static int check(Token token, String text, int brackets) {
    int offset = ((CommonToken) token).getStartIndex();
    char first = text.charAt(offset);
    if (token.getType() == Token.INVALID_TOKEN_TYPE
        || (first == '`' && token.getType() != RULE_QUOTED)) {
      throw new Refusal(
          new SourceRange(offset, 1),
          first == '`' ? "this backtick is never closed" : "this comment is never closed");
    }
    if (first == '(' && brackets == Limits.NESTING) {
      throw new Refusal(
          new SourceRange(offset, 1),
          "brackets are nested too deeply; the limit is " + Limits.NESTING);
    }
    return first == '(' ? brackets + 1 : first == ')' ? Math.max(0, brackets - 1) : brackets;
  }

  /**
   * A text is at the process level if it declares such a member, or starts one and has no letters.
   */
  private boolean hasProcesses() {
    boolean opens = false;
    boolean letters = false;
    int depth = 0;
    for (int i = 0; i < visible.size(); i++) {
      String word = text(i);
      depth += word.equals("{") ? 1 : word.equals("}") ? -1 : 0;
      if (depth == 1) {
        if (declares(i)) {
          return true;
        }
        letters |= Keywords.WORD_ONLY.contains(word);
        opens |= Keywords.PROCESS_ONLY.contains(word);
      }
    }
    return opens && !letters;
  }

  private boolean declares(int i) {
    // In 'invariant process never [a]' the word is a name.
    return DECLARING.contains(text(i))
        && !(text(i - 1).equals("invariant") && text(i + 1).equals("never"))
        && !text(i - 1).equals("synthesize")
        && isWord(i + 1)
        && !Keywords.WORD_ONLY.contains(text(i + 1))
        && Set.of(":", "=", "[", "{").contains(text(i + 2));
  }

  private boolean opensOperand(int i) {
    if (text(i).equals("(") || text(i).equals("-")) {
      return true;
    }
    if (text(i).equals("!")) {
      return !Set.of("{", ";", "}").contains(text(i - 2));
    }
    // In 'EX var x' the keyword opens what comes next; in 'EX progress }' it is the operand.
    boolean keyword = Keywords.PROCESS_MEMBERS.contains(text(i)) || AFTER_OPERAND.contains(text(i));
    return isWord(i)
        && !(keyword && (isWord(i + 1) || Set.of("(", "!", "-", "{").contains(text(i + 1))));
  }

  private boolean isWord(int i) {
    String text = text(i);
    return !text.isEmpty()
        && (text.charAt(0) == '`' || Character.isUnicodeIdentifierPart(text.codePointAt(0)));
  }

  private String text(int i) {
    return i >= 0 && i < visible.size() ? visible.get(i).getText() : "";
  }
}
