package dev.frieze.language;

import dev.frieze.language.parsing.NameConverters;
import dev.frieze.language.parsing.SyntaxMessages;
import dev.frieze.language.scoping.UnknownNames;
import org.eclipse.xtext.conversion.IValueConverterService;
import org.eclipse.xtext.linking.ILinkingDiagnosticMessageProvider;
import org.eclipse.xtext.naming.IQualifiedNameConverter;
import org.eclipse.xtext.parser.antlr.ISyntaxErrorMessageProvider;

/** Where the language departs from Xtext's defaults. */
public final class FriezeRuntimeModule extends AbstractFriezeRuntimeModule {
  @Override
  public Class<? extends IValueConverterService> bindIValueConverterService() {
    return NameConverters.class;
  }

  public Class<? extends ISyntaxErrorMessageProvider> bindISyntaxErrorMessageProvider() {
    return SyntaxMessages.class;
  }

  public Class<? extends ILinkingDiagnosticMessageProvider>
      bindILinkingDiagnosticMessageProvider() {
    return UnknownNames.class;
  }

  /** A dot inside backticks is part of the name. */
  public IQualifiedNameConverter bindIQualifiedNameConverter() {
    return new IQualifiedNameConverter.DefaultImpl() {
      @Override
      public String getDelimiter() {
        return "";
      }
    };
  }
}
