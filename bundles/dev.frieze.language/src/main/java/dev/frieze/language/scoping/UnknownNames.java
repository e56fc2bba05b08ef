package dev.frieze.language.scoping;

import com.google.inject.Inject;
import dev.frieze.language.syntax.SyntaxPackage;
import dev.frieze.model.NearMiss;
import dev.frieze.model.Pattern;
import dev.frieze.model.Spelling;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.eclipse.xtext.diagnostics.DiagnosticMessage;
import org.eclipse.xtext.diagnostics.Severity;
import org.eclipse.xtext.linking.impl.LinkingDiagnosticMessageProvider;
import org.eclipse.xtext.scoping.IScopeProvider;

/** Words the error for a name that nothing declares. */
public final class UnknownNames extends LinkingDiagnosticMessageProvider {
  private final IScopeProvider scopes;

  @Inject
  UnknownNames(IScopeProvider scopes) {
    this.scopes = scopes;
  }

  @Override
  public DiagnosticMessage getUnresolvedProxyMessage(ILinkingDiagnosticContext context) {
    boolean letter =
        context.getReference().getEReferenceType().equals(SyntaxPackage.Literals.LETTER);
    List<String> known = new ArrayList<>();
    if (!letter) {
      Arrays.stream(Pattern.Shape.values()).map(Pattern.Shape::keyword).forEach(known::add);
    }
    scopes
        .getScope(context.getContext(), context.getReference())
        .getAllElements()
        .forEach(element -> known.add(element.getName().toString()));
    String name = context.getLinkText();
    // After an expression, a misspelt member reads as one more letter.
    String hint =
        NearMiss.suggestion(name, known)
            .or(() -> NearMiss.suggestion(name, letter ? Spelling.MEMBERS : List.of()))
            .orElse(NearMiss.hint(name, known));
    return new DiagnosticMessage(
        "unknown " + (letter ? "letter" : "pattern") + " '" + name + "'" + hint,
        Severity.ERROR,
        org.eclipse.xtext.diagnostics.Diagnostic.LINKING_DIAGNOSTIC);
  }
}
