package dev.frieze.ui.parts;

import org.eclipse.ui.IViewPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;

/** Opens Frieze's views. */
public final class Views {
  private Views() {}

  /** Brings a view to the front, and leaves the focus where it is. */
  public static <V extends IViewPart> V show(IWorkbenchPage page, String id, Class<V> kind) {
    try {
      V view = kind.cast(page.showView(id, null, IWorkbenchPage.VIEW_VISIBLE));
      page.bringToTop(view);
      return view;
    } catch (PartInitException failure) {
      throw new IllegalStateException("The view " + id + " could not be opened", failure);
    }
  }
}
