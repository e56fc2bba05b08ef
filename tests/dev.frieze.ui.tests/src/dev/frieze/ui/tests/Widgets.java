package dev.frieze.ui.tests;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IAction;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageLoader;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.IWorkbenchPart;

/** Finds what is on the screen. */
final class Widgets {
  private static final int PAINTING_MILLISECONDS = 250;

  private Widgets() {}

  static Control of(IWorkbenchPart part) {
    return (Control) part.getSite().getService(MPart.class).getWidget();
  }

  static <C extends Control> C first(IWorkbenchPart part, Class<C> kind) {
    return within(of(part), kind).findFirst().orElseThrow();
  }

  static IAction tool(IViewPart view, String name) {
    return ((ActionContributionItem)
            view.getViewSite().getActionBars().getToolBarManager().find(name))
        .getAction();
  }

  static ImageData pixels(Control control) {
    Image image = new Image(control.getDisplay(), control.getSize().x, control.getSize().y);
    GC gc = new GC(control);
    gc.copyArea(image, 0, 0);
    gc.dispose();
    ImageData data = image.getImageData();
    image.dispose();
    return data;
  }

  /** Leaves a picture of the screen in the build's output, for a reader to judge. */
  static void screenshot(String name) throws Exception {
    Display display = Display.getCurrent();
    Events.pause(PAINTING_MILLISECONDS);
    Image image = new Image(display, display.getBounds().width, display.getBounds().height);
    GC gc = new GC(display);
    gc.copyArea(image, 0, 0);
    gc.dispose();
    ImageLoader loader = new ImageLoader();
    loader.data = new ImageData[] {image.getImageData()};
    image.dispose();
    Path folder = Files.createDirectories(Path.of(System.getProperty("frieze.screenshots")));
    loader.save(folder.resolve(name + ".png").toString(), SWT.IMAGE_PNG);
  }

  static <C extends Control> Stream<C> within(Control root, Class<C> kind) {
    Stream<Control> children =
        root instanceof Composite parent ? Arrays.stream(parent.getChildren()) : Stream.empty();
    return Stream.concat(
        Stream.of(root).filter(kind::isInstance).map(kind::cast),
        children.flatMap(child -> within(child, kind)));
  }
}
