package dev.frieze.ui.parts;

import org.eclipse.jface.action.Action;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.ResourceLocator;
import org.eclipse.ui.IViewPart;

/** A button of a view's tool bar, or an entry of one of its menus. */
public final class Tool extends Action {
  private final Runnable effect;

  public Tool(String name, int style, Runnable effect) {
    super(name, style);
    this.effect = effect;
    setId(name);
  }

  /** Adds a button, whose icon is named as its file is. */
  public static Tool add(IViewPart view, String name, String icon, Runnable effect) {
    return new Tool(name, AS_PUSH_BUTTON, effect).addedTo(view, icon);
  }

  public Tool addedTo(IViewPart view, String icon) {
    setImageDescriptor(icon(icon));
    view.getViewSite().getActionBars().getToolBarManager().add(this);
    return this;
  }

  public static ImageDescriptor icon(String name) {
    return ResourceLocator.imageDescriptorFromBundle(Tool.class, "icons/" + name + ".svg")
        .orElseThrow();
  }

  @Override
  public void run() {
    effect.run();
  }
}
