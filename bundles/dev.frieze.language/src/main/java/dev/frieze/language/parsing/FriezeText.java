package dev.frieze.language.parsing;

import com.google.common.base.Throwables;
import com.google.common.collect.Streams;
import dev.frieze.language.parser.antlr.internal.InternalFriezeLexer;
import dev.frieze.language.syntax.SystemText;
import dev.frieze.language.text.Diagnostic;
import dev.frieze.language.text.Refusal;
import dev.frieze.language.validation.Validator;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.antlr.runtime.ANTLRStringStream;
import org.antlr.runtime.CommonToken;
import org.antlr.runtime.Token;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.parser.IParseResult;
import org.eclipse.xtext.parser.ParseException;
import org.eclipse.xtext.resource.XtextResource;

/** Runs Xtext on the text of a {@code .frieze} file. */
public final class FriezeText {
  private static final LevelParser PARSER = new LevelParser();
  private static final Set<String> KEYWORDS =
      GrammarUtil.getAllKeywords(PARSER.getGrammarAccess().getGrammar());

  private FriezeText() {}

  /**
   * The tree of a text, or a {@link Refusal}: of its first syntax error, else of all its errors.
   */
  public static SystemText parse(String text) {
    SystemText system = wellFormed(text);
    List<Diagnostic> errors = Validator.errors(system);
    if (!errors.isEmpty()) {
      throw new Refusal(errors);
    }
    return system;
  }

  /** The tree of a text, or a {@link Refusal} of its first syntax error. */
  public static SystemText wellFormed(String text) {
    IParseResult parsed = tolerant(text);
    Optional<INode> first =
        Streams.stream(parsed.getSyntaxErrors()).min(Comparator.comparingInt(INode::getOffset));
    if (first.isPresent()) {
      throw new Refusal(Nodes.range(first.get()), first.get().getSyntaxErrorMessage().getMessage());
    }
    return (SystemText) parsed.getRootASTElement();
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
  public static IParseResult tolerant(String text) {
    try {
      return PARSER.parse(text);
    } catch (ParseException wrapped) {
      throw Throwables.getRootCause(wrapped) instanceof Refusal refusal ? refusal : wrapped;
    }
  }

  /** The same, as a resource. */
  public static XtextResource load(String text) {
    XtextResource resource = new XtextResource();
    resource.setParseResult(tolerant(text));
    return resource;
  }
}
