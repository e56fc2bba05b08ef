package dev.frieze.language;

import dev.frieze.language.parsing.LevelParser;
import dev.frieze.language.parsing.NameConverters;
import dev.frieze.language.parsing.SyntaxMessages;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.conversion.IValueConverterService;
import org.eclipse.xtext.diagnostics.IDiagnosticConsumer;
import org.eclipse.xtext.linking.ILinker;
import org.eclipse.xtext.parser.IParser;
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

  /** Names are resolved as they are lowered, so there are no references to link. */
  @Override
  public Class<? extends ILinker> bindILinker() {
    return Unlinked.class;
  }

  @Override
  public Class<? extends IParser> bindIParser() {
    return LevelParser.class;
  }

  /** The linker that does nothing. */
  public static final class Unlinked implements ILinker {
    @Override
    public void linkModel(EObject model, IDiagnosticConsumer diagnostics) {}
  }
}
