package dev.frieze.ui.zest;

import dev.frieze.ui.graph.Renderer;
import org.eclipse.swt.widgets.Composite;

/** Contributes to the extension point {@code dev.frieze.ui.renderers}. */
public final class ZestRenderers implements Renderer.Factory {
  @Override
  public Renderer create(Composite parent) {
    return new ZestRenderer(parent);
  }
}
