package dev.frieze.ui.tests;

import java.util.Arrays;
import java.util.stream.Stream;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IWorkbenchPart;

/** Finds what is on the screen. */
final class Widgets {
  private Widgets() {}

  static Control of(IWorkbenchPart part) {
    return (Control) part.getSite().getService(MPart.class).getWidget();
  }

  static <C extends Control> Stream<C> within(Control root, Class<C> kind) {
    Stream<Control> children =
        root instanceof Composite parent ? Arrays.stream(parent.getChildren()) : Stream.empty();
    return Stream.concat(
        Stream.of(root).filter(kind::isInstance).map(kind::cast),
        children.flatMap(child -> within(child, kind)));
  }
}
