package dev.frieze.language.parsing;

import dev.frieze.language.syntax.Body;
import dev.frieze.language.syntax.ProcessText;
import dev.frieze.language.syntax.SystemText;
import dev.frieze.model.NearMiss;
import dev.frieze.model.Spelling;
import java.util.Objects;
import java.util.stream.Stream;
import org.antlr.runtime.EarlyExitException;
import org.antlr.runtime.MismatchedTokenException;
import org.antlr.runtime.RecognitionException;
import org.antlr.runtime.Token;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.RuleCall;
import org.eclipse.xtext.diagnostics.Diagnostic;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.SyntaxErrorMessage;
import org.eclipse.xtext.parser.antlr.SyntaxErrorMessageProvider;
import org.jspecify.annotations.Nullable;

/** Words the parser's errors in the terms of the language. */
final class SyntaxMessages extends SyntaxErrorMessageProvider {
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
      message += memberHint(text, context.getCurrentContext());
    } else if ("=".equals(text) && inRule(context)) {
      message += "; assign with ':=', and compare with '=='";
    }
    return new SyntaxErrorMessage(message, Diagnostic.SYNTAX_DIAGNOSTIC);
  }

  private static String closing(@Nullable EObject container) {
    if (container instanceof SystemText || container instanceof ProcessText) {
      return MEMBER;
    }
    return container instanceof Body ? "';' or '}'" : "'}'";
  }

  private static boolean inRule(IParserErrorContext context) {
    return Stream.<INode>iterate(context.getCurrentNode(), Objects::nonNull, INode::getParent)
        .anyMatch(
            node ->
                node.getGrammarElement() instanceof RuleCall call
                    && call.getRule().getName().equals("RuleText"));
  }

  private static String memberHint(String word, EObject container) {
    if (container instanceof ProcessText) {
      return Keywords.PROCESS_MEMBERS.contains(word)
          ? "; a process holds only variables, definitions and rules"
          : NearMiss.suggestion(word, Keywords.LOCAL_MEMBERS).orElse("");
    }
    boolean processes = ((SystemText) container).isProcessLevel();
    if ((processes ? Keywords.WORD_ONLY : Keywords.PROCESS_ONLY).contains(word)) {
      return processes
          ? "; that belongs to the word level, and this system has processes"
          : "; that belongs to the process level, and this system has letters; as a letter, write it in backticks";
    }
    return processes && word.equals("rule")
        ? "; a rule stands inside a process"
        : NearMiss.suggestion(word, processes ? Keywords.PROCESS_MEMBERS : Spelling.MEMBERS)
            .orElse("");
  }

  private static String expected(IParserErrorContext context, RecognitionException cause) {
    if (cause instanceof MismatchedTokenException mismatch) {
      String token =
          mismatch.expecting == Token.EOF
              ? "the end of the file"
              : context.getTokenNames()[mismatch.expecting];
      return switch (token) {
        case "'}'" -> closing(context.getCurrentContext());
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
      case "Operand", "Atom", "Term", "ValueName" -> "an expression";
      case "TypeText", "BasicType" -> "a type";
      case "Literal" -> "a literal";
      case "State" -> "a state";
      case "Primary", "Side", "Step", "Label" -> "a letter, 'any', '[' or '('";
      case "BasicPattern" -> "a pattern";
      case "ActionText", "TransducerText", "InvariantText" -> "'=' or '{'";
      default -> "";
    };
  }
}
