package dev.frieze.ui.editing;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.ui.handlers.HandlerUtil;
import org.eclipse.ui.texteditor.ITextEditor;
import org.jspecify.annotations.Nullable;

/** A command on the active editor. */
public abstract class EditorHandler extends AbstractHandler {
  protected abstract void run(ITextEditor editor, ITextViewer viewer);

  @Override
  public final @Nullable Object execute(ExecutionEvent event) throws ExecutionException {
    ITextEditor editor = (ITextEditor) HandlerUtil.getActiveEditorChecked(event);
    run(editor, editor.getAdapter(ITextViewer.class));
    return null;
  }
}
