package dev.frieze.language.parsing;

import com.google.common.base.Throwables;
import dev.frieze.automata.Allowance;
import dev.frieze.language.parser.antlr.FriezeAntlrTokenFileProvider;
import dev.frieze.language.parser.antlr.FriezeParser;
import dev.frieze.language.parser.antlr.internal.InternalFriezeParser;
import dev.frieze.language.services.FriezeGrammarAccess;
import dev.frieze.language.syntax.SyntaxPackage;
import dev.frieze.language.text.Refusal;
import org.antlr.runtime.ANTLRStringStream;
import org.antlr.runtime.BitSet;
import org.antlr.runtime.CharStream;
import org.antlr.runtime.Token;
import org.antlr.runtime.TokenSource;
import org.apache.log4j.Level;
import org.apache.log4j.Logger;
import org.eclipse.xtext.nodemodel.impl.NodeModelBuilder;
import org.eclipse.xtext.parser.DefaultEcoreElementFactory;
import org.eclipse.xtext.parser.IParseResult;
import org.eclipse.xtext.parser.ParseException;
import org.eclipse.xtext.parser.antlr.AntlrDatatypeRuleToken;
import org.eclipse.xtext.parser.antlr.AntlrTokenDefProvider;
import org.eclipse.xtext.parser.antlr.ISyntaxErrorMessageProvider;
import org.eclipse.xtext.parser.antlr.IUnorderedGroupHelper;
import org.eclipse.xtext.parser.antlr.XtextTokenStream;
import org.eclipse.xtext.resource.XtextResourceSet;
import org.eclipse.xtext.resource.impl.BinaryGrammarResourceFactoryImpl;
import org.eclipse.xtext.service.GrammarProvider;

/**
 * The generated parser, fed with {@link Lexemes}, and stopped before its stack overflows. It is put
 * together by hand, since Xtext's injector takes longer to start than most models take to check.
 */
final class LevelParser extends FriezeParser {
  /**
   * Their frames are large, so this many take half of a thread's stack. A bracket costs four in a
   * set of words, and ten in a term.
   */
  private static final int RULES = 500;

  static final FriezeGrammarAccess GRAMMAR =
      new FriezeGrammarAccess(
          new GrammarProvider("dev.frieze.language.Frieze", LevelParser::grammarFiles));
  private static final AntlrTokenDefProvider TOKENS = tokens();

  /** The allowance is asked once in so many calls of a rule. */
  private static final int POLL = 1024;

  static {
    // Where log4j is not set up, as in the workbench, Xtext's debug output prints a complaint.
    Logger.getLogger("org.eclipse.xtext").setLevel(Level.WARN);
  }

  private final Lexemes lexemes;
  private final Allowance allowance;
  private int calls;

  LevelParser(Lexemes lexemes, ISyntaxErrorMessageProvider errors, Allowance allowance) {
    this.lexemes = lexemes;
    this.allowance = allowance;
    setGrammarAccess(GRAMMAR);
    setTokenDefProvider(TOKENS);
    DefaultEcoreElementFactory elements =
        new DefaultEcoreElementFactory() {
          @Override
          protected Object getTokenAsStringIfPossible(Object value) {
            return value instanceof Token token
                ? token.getText()
                : value instanceof AntlrDatatypeRuleToken token ? token.getText() : value;
          }
        };
    elements.setConverterService(new NameConverter());
    setElementFactory(elements);
    setSyntaxErrorProvider(errors);
    setUnorderedGroupHelper(IUnorderedGroupHelper.Null::new);
  }

  IParseResult parse() {
    try {
      return doParse(getDefaultRuleName(), new ANTLRStringStream(""), new NodeModelBuilder(), 0);
    } catch (ParseException wrapped) {
      Throwable cause = Throwables.getRootCause(wrapped);
      Throwables.throwIfUnchecked(cause);
      throw wrapped;
    }
  }

  @Override
  protected TokenSource createLexer(CharStream stream) {
    return lexemes;
  }

  @Override
  protected InternalFriezeParser createParser(XtextTokenStream stream) {
    return new InternalFriezeParser(stream, getGrammarAccess()) {
      @Override
      protected void pushFollow(BitSet follow) {
        if (++calls % POLL == 0) {
          allowance.permit(0);
        }
        if (state._fsp > RULES) {
          throw new Refusal(
              lexemes.range(input.LT(-1)),
              "this is nested too deeply; the limit is about " + RULES / 10 + " levels");
        }
        super.pushFollow(follow);
      }
    };
  }

  private static XtextResourceSet grammarFiles() {
    XtextResourceSet files = new XtextResourceSet();
    files
        .getResourceFactoryRegistry()
        .getExtensionToFactoryMap()
        .put("xtextbin", new BinaryGrammarResourceFactoryImpl());
    files.getPackageRegistry().put(SyntaxPackage.eNS_URI, SyntaxPackage.eINSTANCE);
    return files;
  }

  private static AntlrTokenDefProvider tokens() {
    AntlrTokenDefProvider tokens = new AntlrTokenDefProvider();
    tokens.setAntlrTokenFileProvider(new FriezeAntlrTokenFileProvider());
    return tokens;
  }
}
