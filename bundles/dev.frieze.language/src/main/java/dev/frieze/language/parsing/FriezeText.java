package dev.frieze.language.parsing;

import com.google.common.base.Throwables;
import com.google.inject.Injector;
import dev.frieze.language.FriezeStandaloneSetup;
import dev.frieze.language.parser.antlr.internal.InternalFriezeLexer;
import dev.frieze.language.syntax.SystemText;
import dev.frieze.language.text.Diagnostic;
import dev.frieze.language.text.Limits;
import dev.frieze.language.text.Refusal;
import dev.frieze.model.SourceRange;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.antlr.runtime.ANTLRStringStream;
import org.antlr.runtime.CommonToken;
import org.antlr.runtime.Token;
import org.apache.log4j.Level;
import org.apache.log4j.Logger;
import org.eclipse.emf.common.util.URI;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.IGrammarAccess;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.parser.ParseException;
import org.eclipse.xtext.resource.XtextResource;
import org.eclipse.xtext.resource.XtextResourceSet;
import org.eclipse.xtext.util.CancelIndicator;
import org.eclipse.xtext.validation.CheckMode;
import org.eclipse.xtext.validation.IResourceValidator;
import org.eclipse.xtext.validation.Issue;

/** Runs Xtext on the text of a {@code .frieze} file. */
public final class FriezeText {
  private static final Injector INJECTOR =
      new FriezeStandaloneSetup().createInjectorAndDoEMFRegistration();

  private static final Set<String> KEYWORDS =
      GrammarUtil.getAllKeywords(INJECTOR.getInstance(IGrammarAccess.class).getGrammar());

  static {
    // Xtext logs its progress, and with log4j not set up that prints a complaint.
    Logger.getLogger("org.eclipse.xtext").setLevel(Level.WARN);
  }

  private FriezeText() {}

  /**
   * The tree of a text, or a {@link Refusal}: of its first syntax error, else of all its errors.
   */
  public static SystemText parse(String text) {
    SystemText system = wellFormed(text);
    List<Issue> issues =
        INJECTOR
            .getInstance(IResourceValidator.class)
            .validate(system.eResource(), CheckMode.ALL, CancelIndicator.NullImpl);
    if (!issues.isEmpty()) {
      throw new Refusal(
          issues.stream()
              .map(
                  issue ->
                      Diagnostic.error(
                          new SourceRange(issue.getOffset(), issue.getLength()),
                          issue.getMessage()))
              .toList());
    }
    return system;
  }

  /** The tree of a text, or a {@link Refusal} of its first syntax error. */
  public static SystemText wellFormed(String text) {
    XtextResource resource = load(text);
    Optional<Diagnostic> syntax =
        syntaxErrors(resource).min(Comparator.comparingInt(error -> error.range().offset()));
    if (syntax.isPresent()) {
      throw new Refusal(List.of(syntax.get()));
    }
    return (SystemText) resource.getParseResult().getRootASTElement();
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
  public static XtextResource load(String text) {
    checkTokens(text);
    XtextResource resource =
        (XtextResource)
            INJECTOR
                .getInstance(XtextResourceSet.class)
                .createResource(URI.createURI("model.frieze"));
    try {
      resource.load(
          new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)),
          Map.of(XtextResource.OPTION_ENCODING, "UTF-8"));
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    } catch (ParseException wrapped) {
      throw Throwables.getRootCause(wrapped) instanceof Refusal refusal ? refusal : wrapped;
    }
    return resource;
  }

  /** The parser recurses on brackets, so their depth is limited before it runs. */
  private static void checkTokens(String text) {
    InternalFriezeLexer lexer = new InternalFriezeLexer(new ANTLRStringStream(text));
    int depth = 0;
    for (Token token = lexer.nextToken(); token.getType() != Token.EOF; token = lexer.nextToken()) {
      int offset = ((CommonToken) token).getStartIndex();
      char first = text.charAt(offset);
      if (token.getType() == Token.INVALID_TOKEN_TYPE
          || (first == '`' && token.getType() != InternalFriezeLexer.RULE_QUOTED)) {
        throw new Refusal(
            new SourceRange(offset, 1),
            first == '`' ? "this backtick is never closed" : "this comment is never closed");
      }
      depth = first == '(' ? depth + 1 : first == ')' ? Math.max(0, depth - 1) : depth;
      if (depth > Limits.NESTING) {
        throw new Refusal(
            new SourceRange(offset, 1),
            "brackets are nested too deeply; the limit is " + Limits.NESTING);
      }
    }
  }

  private static Stream<Diagnostic> syntaxErrors(XtextResource resource) {
    List<Diagnostic> errors = new ArrayList<>();
    for (INode node : resource.getParseResult().getSyntaxErrors()) {
      errors.add(
          Diagnostic.error(
              new SourceRange(node.getOffset(), node.getLength()),
              node.getSyntaxErrorMessage().getMessage()));
    }
    return errors.stream();
  }
}
