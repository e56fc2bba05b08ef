package dev.frieze.language.parsing;

import dev.frieze.language.syntax.SystemText;
import dev.frieze.model.NearMiss;
import dev.frieze.model.Spelling;
import org.antlr.runtime.EarlyExitException;
import org.antlr.runtime.MismatchedTokenException;
import org.antlr.runtime.RecognitionException;
import org.antlr.runtime.Token;
import org.eclipse.xtext.RuleCall;
import org.eclipse.xtext.diagnostics.Diagnostic;
import org.eclipse.xtext.nodemodel.SyntaxErrorMessage;
import org.eclipse.xtext.parser.antlr.SyntaxErrorMessageProvider;

/** Words the parser's errors in the terms of the language. */
public final class SyntaxMessages extends SyntaxErrorMessageProvider {
  private static final String MEMBER = "the next member or '}'";

  @Override
  public SyntaxErrorMessage getSyntaxErrorMessage(IParserErrorContext context) {
    RecognitionException cause = context.getRecognitionException();
    if (cause == null || cause.token == null) {
      return super.getSyntaxErrorMessage(context);
    }
    String text = cause.token.getText();
    String found = cause.token.getType() == Token.EOF ? "the end of the file" : "'" + text + "'";
    String expected = expected(context, cause);
    String message =
        expected.isEmpty()
            ? "did not expect " + found + " here"
            : "expected " + expected + " but found " + found;
    if (text != null && expected.equals("a letter") && Spelling.RESERVED.contains(text)) {
      message += "; as a letter, write it in backticks";
    } else if (text != null && expected.equals(MEMBER)) {
      message += NearMiss.suggestion(text, Spelling.MEMBERS).orElse("");
    }
    return new SyntaxErrorMessage(message, Diagnostic.SYNTAX_DIAGNOSTIC);
  }

  private static String expected(IParserErrorContext context, RecognitionException cause) {
    if (cause instanceof MismatchedTokenException mismatch) {
      String token =
          mismatch.expecting == Token.EOF
              ? "the end of the file"
              : context.getTokenNames()[mismatch.expecting];
      return switch (token) {
        case "'}'" -> context.getCurrentContext() instanceof SystemText ? MEMBER : token;
        case "RULE_NUMBER" -> "a number";
        case "RULE_IDENTIFIER" -> "a name";
        default -> token;
      };
    }
    if (cause instanceof EarlyExitException
        || !(context.getCurrentNode().getGrammarElement() instanceof RuleCall call)) {
      return "";
    }
    return switch (call.getRule().getName()) {
      case "LetterName", "Letter" -> "a letter";
      case "Name", "PlainName" -> "a name";
      case "State" -> "a state";
      case "Primary", "Side", "Step", "Label" -> "a letter, 'any', '[' or '('";
      case "BasicPattern" -> "a pattern";
      case "ActionText", "TransducerText", "InvariantText" -> "'=' or '{'";
      default -> "";
    };
  }
}
