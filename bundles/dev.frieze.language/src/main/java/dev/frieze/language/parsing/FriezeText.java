package dev.frieze.language.parsing;

import dev.frieze.automata.Allowance;
import dev.frieze.language.parser.antlr.internal.InternalFriezeLexer;
import dev.frieze.language.syntax.SystemText;
import dev.frieze.language.text.Diagnostic;
import dev.frieze.language.text.Refusal;
import java.util.List;
import java.util.Set;
import org.antlr.runtime.ANTLRStringStream;
import org.antlr.runtime.CommonToken;
import org.antlr.runtime.Token;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.parser.IParseResult;
import org.eclipse.xtext.parser.antlr.SyntaxErrorMessageProvider;

/** Runs Xtext on the text of a {@code .frieze} file. */
public final class FriezeText {

  private static final Set<String> KEYWORDS =
      GrammarUtil.getAllKeywords(LevelParser.GRAMMAR.getGrammar());

  private FriezeText() {}

  /**
   * The tree of a text, or a {@link Refusal}: of its first syntax error, else of all its errors.
   */
  public static SystemText parse(String text, Allowance allowance) {
    SystemText system = wellFormed(text, allowance);
    List<Diagnostic> errors = Validator.errors(system);
    if (!errors.isEmpty()) {
      throw new Refusal(errors);
    }
    return system;
  }

  /** The tree of a text, or a {@link Refusal} of its first syntax error. */
  public static SystemText wellFormed(String text, Allowance allowance) {
    Lexemes lexemes = new Lexemes(text);
    return (SystemText)
        new LevelParser(lexemes, new SyntaxErrors(text, lexemes), allowance)
            .parse()
            .getRootASTElement();
  }

  /** Calling anything here starts Xtext, and a second caller waits for the first. */
  public static void prepare() {}

  public static boolean isKeyword(String word) {
    return KEYWORDS.contains(word);
  }

  /** Where the last closing brace outside comments and backticks is, or else the end. */
  public static int lastBrace(String text) {
    InternalFriezeLexer lexer = new InternalFriezeLexer(new ANTLRStringStream(text));
    int offset = text.length();
    for (Token token = lexer.nextToken(); token.getType() != Token.EOF; token = lexer.nextToken()) {
      offset = "}".equals(token.getText()) ? ((CommonToken) token).getStartIndex() : offset;
    }
    return offset;
  }

  /** Parses as much of a text as it can. Only a text that is unsafe to parse is refused. */
  public static IParseResult tolerant(String text, Allowance allowance) {
    return new LevelParser(new Lexemes(text), new SyntaxErrorMessageProvider(), allowance).parse();
  }
}
