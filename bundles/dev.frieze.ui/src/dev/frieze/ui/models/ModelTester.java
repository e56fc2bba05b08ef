package dev.frieze.ui.models;

import java.util.Optional;
import java.util.Set;
import org.eclipse.core.expressions.PropertyTester;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.Platform;
import org.eclipse.core.runtime.content.IContentType;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.texteditor.ITextEditor;
import org.jspecify.annotations.Nullable;

/** Says whether a file or a text editor holds a model. */
public final class ModelTester extends PropertyTester {
  private static final Set<String> TYPES = Set.of("dev.frieze.ui.model", "dev.frieze.ui.peerModel");

  @Override
  public boolean test(Object subject, String property, Object[] args, @Nullable Object expected) {
    return isModel(subject);
  }

  static boolean isModel(Object subject) {
    return type(subject).map(IContentType::getId).filter(TYPES::contains).isPresent();
  }

  private static Optional<IContentType> type(Object subject) {
    if (subject instanceof ITextEditor editor && editor.getEditorInput() != null) {
      IEditorInput input = editor.getEditorInput();
      IFile file = Adapters.adapt(input, IFile.class);
      return file == null ? typeByName(input.getName()) : type(file);
    }
    return subject instanceof IFile file
        ? Optional.ofNullable(IDE.getContentType(file))
        : Optional.empty();
  }

  /** For a file outside the workspace. */
  private static Optional<IContentType> typeByName(String name) {
    return Optional.ofNullable(Platform.getContentTypeManager().findContentTypeFor(name));
  }
}
