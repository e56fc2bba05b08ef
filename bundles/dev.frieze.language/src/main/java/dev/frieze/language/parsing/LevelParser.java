package dev.frieze.language.parsing;

import dev.frieze.language.parser.antlr.FriezeParser;
import dev.frieze.language.parser.antlr.internal.InternalFriezeParser;
import dev.frieze.language.text.Refusal;
import dev.frieze.model.SourceRange;
import org.antlr.runtime.BitSet;
import org.antlr.runtime.CharStream;
import org.antlr.runtime.CommonToken;
import org.antlr.runtime.TokenSource;
import org.eclipse.xtext.parser.antlr.XtextTokenStream;

/** The generated parser, fed with {@link Lexemes}, and stopped before its stack overflows. */
public final class LevelParser extends FriezeParser {
  /**
   * Their frames are large, so this many take half of a thread's stack. A bracket costs four in a
   * set of words, and ten in a term.
   */
  private static final int RULES = 500;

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
              "this is nested too deeply; the limit is about " + RULES / 10 + " levels");
        }
        super.pushFollow(follow);
      }
    };
  }
}
