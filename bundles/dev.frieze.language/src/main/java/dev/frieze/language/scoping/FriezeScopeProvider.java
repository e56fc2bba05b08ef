package dev.frieze.language.scoping;

import com.google.inject.Inject;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.xtext.EcoreUtil2;
import org.eclipse.xtext.scoping.IScope;
import org.eclipse.xtext.scoping.Scopes;
import org.eclipse.xtext.scoping.impl.MapBasedScope;
import org.eclipse.xtext.util.IResourceScopeCache;

/** A name is visible in the whole of its file, and nowhere else. Each kind has its own names. */
public final class FriezeScopeProvider extends AbstractFriezeScopeProvider {
  private final IResourceScopeCache cache;

  @Inject
  FriezeScopeProvider(IResourceScopeCache cache) {
    this.cache = cache;
  }

  @Override
  public IScope getScope(EObject context, EReference reference) {
    EClass kind = reference.getEReferenceType();
    return cache.get(
        kind, context.eResource(), () -> declarations(EcoreUtil2.getRootContainer(context), kind));
  }

  private static IScope declarations(EObject system, EClass kind) {
    List<EObject> declared =
        system.eContents().stream()
            .flatMap(member -> Stream.concat(Stream.of(member), member.eContents().stream()))
            .filter(kind::isInstance)
            .toList();
    return MapBasedScope.createScope(IScope.NULLSCOPE, Scopes.scopedElementsFor(declared));
  }
}
