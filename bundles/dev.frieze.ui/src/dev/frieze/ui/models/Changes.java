package dev.frieze.ui.models;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceChangeListener;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentListener;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Widget;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPartReference;

/** Tells, on the UI thread, whenever the text of any file may have changed, saved or not. */
public final class Changes implements IDocumentListener, IResourceChangeListener, IPartListener2 {
  private final Display display;
  private final Widget owner;
  private final Runnable changed;
  private final Set<IDocument> watched = new HashSet<>();
  private final AtomicBoolean pending = new AtomicBoolean();

  public Changes(IWorkbenchPage page, Widget owner, Runnable changed) {
    this.display = owner.getDisplay();
    this.owner = owner;
    this.changed = changed;
    ResourcesPlugin.getWorkspace()
        .addResourceChangeListener(this, IResourceChangeEvent.POST_CHANGE);
    page.addPartListener(this);
    owner.addDisposeListener(
        event -> {
          ResourcesPlugin.getWorkspace().removeResourceChangeListener(this);
          page.removePartListener(this);
          watch(List.of());
        });
  }

  /** Says whose unsaved edits count. */
  public void watch(List<ModelFile> files) {
    watched.forEach(document -> document.removeDocumentListener(this));
    watched.clear();
    files.forEach(file -> file.document().ifPresent(watched::add));
    watched.forEach(document -> document.addDocumentListener(this));
  }

  @Override
  public void documentAboutToBeChanged(DocumentEvent event) {}

  @Override
  public void documentChanged(DocumentEvent event) {
    tell();
  }

  @Override
  public void resourceChanged(IResourceChangeEvent event) {
    tell();
  }

  @Override
  public void partOpened(IWorkbenchPartReference part) {
    tell();
  }

  @Override
  public void partClosed(IWorkbenchPartReference part) {
    tell();
  }

  private void tell() {
    if (!pending.getAndSet(true) && !display.isDisposed()) {
      display.asyncExec(
          () -> {
            pending.set(false);
            if (!owner.isDisposed()) {
              changed.run();
            }
          });
    }
  }
}
