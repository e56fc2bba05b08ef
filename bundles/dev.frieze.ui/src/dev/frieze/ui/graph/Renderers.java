package dev.frieze.ui.graph;

import dev.frieze.ui.preferences.Settings;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.Platform;
import org.eclipse.swt.widgets.Composite;

/**
 * The renderers that are installed. Any that a bundle contributes is preferred to the plain one.
 */
public final class Renderers {
  private static final String PLAIN = "SWT";

  private Renderers() {}

  /** Best first. */
  public static List<String> names() {
    return Stream.concat(contributed().map(Renderers::name), Stream.of(PLAIN)).toList();
  }

  static Renderer create(Composite parent) {
    String chosen = names().contains(Settings.renderer()) ? Settings.renderer() : names().get(0);
    return contributed()
        .filter(renderer -> name(renderer).equals(chosen))
        .findFirst()
        .map(Renderers::factory)
        .orElse(CanvasRenderer::new)
        .create(parent);
  }

  private static Stream<IConfigurationElement> contributed() {
    return Arrays.stream(
        Platform.getExtensionRegistry().getConfigurationElementsFor("dev.frieze.ui.renderers"));
  }

  private static String name(IConfigurationElement renderer) {
    return renderer.getAttribute("name");
  }

  private static Renderer.Factory factory(IConfigurationElement renderer) {
    try {
      return (Renderer.Factory) renderer.createExecutableExtension("class");
    } catch (CoreException failure) {
      throw new IllegalStateException("The renderer " + name(renderer) + " is broken", failure);
    }
  }
}
