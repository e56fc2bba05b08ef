package dev.frieze.language.parsing;

import dev.frieze.language.parser.antlr.FriezeAntlrTokenFileProvider;
import dev.frieze.language.parser.antlr.FriezeParser;
import dev.frieze.language.parser.antlr.internal.InternalFriezeParser;
import dev.frieze.language.services.FriezeGrammarAccess;
import dev.frieze.language.syntax.SyntaxPackage;
import dev.frieze.language.text.Refusal;
import dev.frieze.model.SourceRange;
import org.antlr.runtime.ANTLRStringStream;
import org.antlr.runtime.BitSet;
import org.antlr.runtime.CharStream;
import org.antlr.runtime.CommonToken;
import org.antlr.runtime.Token;
import org.antlr.runtime.TokenSource;
import org.eclipse.xtext.nodemodel.impl.NodeModelBuilder;
import org.eclipse.xtext.parser.DefaultEcoreElementFactory;
import org.eclipse.xtext.parser.IParseResult;
import org.eclipse.xtext.parser.antlr.AntlrDatatypeRuleToken;
import org.eclipse.xtext.parser.antlr.AntlrTokenDefProvider;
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

  LevelParser() {
    setGrammarAccess(
        new FriezeGrammarAccess(
            new GrammarProvider("dev.frieze.language.Frieze", LevelParser::grammarFiles)));
    AntlrTokenDefProvider tokens = new AntlrTokenDefProvider();
    tokens.setAntlrTokenFileProvider(new FriezeAntlrTokenFileProvider());
    setTokenDefProvider(tokens);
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
    setSyntaxErrorProvider(new SyntaxMessages());
    setUnorderedGroupHelper(IUnorderedGroupHelper.Null::new);
  }

  IParseResult parse(String text) {
    return doParse(getDefaultRuleName(), new ANTLRStringStream(text), new NodeModelBuilder(), 0);
  }

  @Override
  protected TokenSource createLexer(CharStream stream) {
    return new Lexemes(stream.substring(0, stream.size() - 1));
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

  private static XtextResourceSet grammarFiles() {
    XtextResourceSet files = new XtextResourceSet();
    files
        .getResourceFactoryRegistry()
        .getExtensionToFactoryMap()
        .put("xtextbin", new BinaryGrammarResourceFactoryImpl());
    files.getPackageRegistry().put(SyntaxPackage.eNS_URI, SyntaxPackage.eINSTANCE);
    return files;
  }
}
