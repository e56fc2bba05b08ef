package dev.frieze.ui.editing;

import org.eclipse.core.expressions.PropertyTester;
import org.eclipse.core.runtime.Platform;
import org.eclipse.ui.IEditorInput;
import org.jspecify.annotations.Nullable;

/** Says whether an editor's input is in Frieze's own language, and not a peer's. */
public final class InputTester extends PropertyTester {
  public static boolean isFrieze(IEditorInput input) {
    return Platform.getContentTypeManager()
        .getContentType("dev.frieze.ui.model")
        .isAssociatedWith(input.getName());
  }

  @Override
  public boolean test(Object input, String property, Object[] args, @Nullable Object expected) {
    return isFrieze((IEditorInput) input);
  }
}
