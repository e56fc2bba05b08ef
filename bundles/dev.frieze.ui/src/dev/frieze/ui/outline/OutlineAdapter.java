package dev.frieze.ui.outline;

import dev.frieze.ui.editing.InputTester;
import org.eclipse.core.runtime.IAdapterFactory;
import org.eclipse.ui.texteditor.ITextEditor;
import org.eclipse.ui.views.contentoutline.IContentOutlinePage;
import org.jspecify.annotations.Nullable;

/** Gives the Generic Editor an outline where it shows a model. */
public final class OutlineAdapter implements IAdapterFactory {
  @Override
  public <T> @Nullable T getAdapter(Object part, Class<T> wanted) {
    return part instanceof ITextEditor editor && InputTester.isFrieze(editor.getEditorInput())
        ? wanted.cast(new OutlinePage(editor))
        : null;
  }

  @Override
  public Class<?>[] getAdapterList() {
    return new Class<?>[] {IContentOutlinePage.class};
  }
}
