package dev.frieze.language.parsing;

import dev.frieze.language.syntax.Body;
import dev.frieze.language.syntax.ProcessText;
import dev.frieze.language.syntax.SystemText;
import dev.frieze.language.text.Refusal;
import dev.frieze.model.NearMiss;
import dev.frieze.model.Spelling;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.antlr.runtime.EarlyExitException;
import org.antlr.runtime.MismatchedTokenException;
import org.antlr.runtime.RecognitionException;
import org.antlr.runtime.Token;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.RuleCall;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.SyntaxErrorMessage;
import org.eclipse.xtext.parser.antlr.ISyntaxErrorMessageProvider;
import org.jspecify.annotations.Nullable;

/** Ends a parse at its first error, with a {@link Refusal} in the terms of the language. */
final class SyntaxErrors implements ISyntaxErrorMessageProvider {
  private static final String MEMBER = "the next member or '}'";
  private static final String STATEMENT = "';' or '}'";

  private final String text;
  private final Lexemes lexemes;

  SyntaxErrors(String text, Lexemes lexemes) {
    this.text = text;
    this.lexemes = lexemes;
  }

  @Override
  public SyntaxErrorMessage getSyntaxErrorMessage(IValueConverterErrorContext context) {
    throw new Refusal(
        Nodes.range(context.getValueConverterException().getNode()), context.getDefaultMessage());
  }

  @Override
  public SyntaxErrorMessage getSyntaxErrorMessage(IParserErrorContext context) {
    Token token = context.getRecognitionException().token;
    boolean ended = token.getType() == Token.EOF;
    String found = ended ? "the end of the file" : "'" + token.getText() + "'";
    String expected = expected(context, context.getRecognitionException());
    String message =
        expected.isEmpty()
            ? "did not expect " + found + " here"
            : "expected " + expected + " but found " + found;
    String hint =
        lexemes.begins(token)
            ? "; a model begins with 'system Name {'"
            : ended ? "" : hint(token, expected, context);
    throw new Refusal(lexemes.range(token), message + hint);
  }

  private String hint(Token token, String expected, IParserErrorContext context) {
    String word = token.getText();
    if (expected.equals("a letter") && Spelling.RESERVED.contains(word)) {
      return "; as a letter, write it in backticks";
    }
    Optional<String> misplaced =
        expected.equals(MEMBER) ? memberHint(word, context.getCurrentContext()) : Optional.empty();
    return misplaced
        .or(
            () ->
                Slips.advice(text, lexemes.range(token).offset(), lexemes.isProcessLevel())
                    .map("; "::concat))
        .orElse(
            word.equals("=") && inRule(context)
                ? "; assign with ':=', and compare with '=='"
                : expected.equals(STATEMENT) ? "; statements are separated by ';'" : "");
  }

  private static String closing(@Nullable EObject container) {
    if (container instanceof SystemText || container instanceof ProcessText) {
      return MEMBER;
    }
    return container instanceof Body ? STATEMENT : "'}'";
  }

  private static boolean inRule(IParserErrorContext context) {
    return Stream.<INode>iterate(context.getCurrentNode(), Objects::nonNull, INode::getParent)
        .anyMatch(
            node ->
                node.getGrammarElement() instanceof RuleCall call
                    && call.getRule().getName().equals("RuleText"));
  }

  private static Optional<String> memberHint(String word, EObject container) {
    if (word.equals(";")) {
      return Optional.of("; members need no ';' between them");
    }
    if (container instanceof ProcessText) {
      return Keywords.PROCESS_MEMBERS.contains(word)
          ? Optional.of("; a process holds only variables, definitions and rules")
          : NearMiss.suggestion(word, Keywords.LOCAL_MEMBERS);
    }
    boolean processes = ((SystemText) container).isProcessLevel();
    if ((processes ? Keywords.WORD_ONLY : Keywords.PROCESS_ONLY).contains(word)) {
      return Optional.of(
          processes
              ? "; that belongs to the word level, and this system has processes"
              : "; that belongs to the process level, and this system has letters; as a letter, write it in backticks");
    }
    return processes && word.equals("rule")
        ? Optional.of("; a rule stands inside a process")
        : NearMiss.suggestion(word, processes ? Keywords.PROCESS_MEMBERS : Spelling.MEMBERS);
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
