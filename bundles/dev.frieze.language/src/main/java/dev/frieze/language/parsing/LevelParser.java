package dev.frieze.language.parsing;

import dev.frieze.language.parser.antlr.FriezeParser;
import dev.frieze.language.parser.antlr.internal.InternalFriezeParser;
import dev.frieze.language.text.Limits;
import dev.frieze.language.text.Refusal;
import dev.frieze.model.SourceRange;
import org.antlr.runtime.BitSet;
import org.antlr.runtime.CharStream;
import org.antlr.runtime.CommonToken;
import org.antlr.runtime.TokenSource;
import org.eclipse.xtext.parser.antlr.XtextTokenStream;

/** The generated parser, fed with {@link Lexemes}, and stopped before its stack overflows. */
public final class LevelParser extends FriezeParser {
  /** A bracket costs ten rules, so this is past what {@link Limits#NESTING} allows. */
  private static final int RULES = 12 * Limits.NESTING;

  @Override
  protected TokenSource createLexer(CharStream stream) {
    return new Lexemes(super.createLexer(stream));
  }

  @Override
  protected InternalFriezeParser createParser(XtextTokenStream stream) {
    return new InternalFriezeParser(stream, getGrammarAccess()) {
      @Override
      protected void pushFollow(BitSet follow) {
        if (state._fsp > RULES) {
          throw new Refusal(
              new SourceRange(((CommonToken) input.LT(-1)).getStartIndex(), 1),
              "this is nested too deeply; the limit is " + Limits.NESTING);
        }
        super.pushFollow(follow);
      }
    };
  }
}
