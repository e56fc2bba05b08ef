package dev.frieze.ui.tests;

import static java.util.stream.Collectors.joining;

import dev.frieze.diagram.Diagram;
import dev.frieze.diagram.Graph;
import dev.frieze.diagram.Point;
import dev.frieze.ui.graph.GraphView;
import java.util.Arrays;
import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PlatformUI;

/** A graph view, as its user sees it, whichever renderer paints it. */
record Drawn(GraphView view) {
  static Drawn in(String id) throws Exception {
    return new Drawn(
        (GraphView) WorkbenchCase.page().showView(id, null, IWorkbenchPage.VIEW_VISIBLE));
  }

  String caption() {
    return Widgets.first(view, StyledText.class).getText();
  }

  void awaitCaption(String text) throws Exception {
    Events.await("a caption with " + text, () -> caption().contains(text));
    WorkbenchCase.awaitJobs();
  }

  /** The names of the vertices on show, stubs included. */
  List<String> names() {
    return view.drawing().picture().stream()
        .flatMap(picture -> picture.diagram().graph().vertices().stream())
        .map(Graph.Vertex::name)
        .toList();
  }

  /** The line under the drawing. */
  String status() {
    return Widgets.within(Widgets.of(view), Label.class).map(Label::getText).collect(joining());
  }

  /** Replaces the text of the field that has some hint. */
  Text type(String hint, String text) throws Exception {
    Text field =
        Widgets.within(Widgets.of(view), Text.class)
            .filter(candidate -> candidate.getMessage().contains(hint))
            .findFirst()
            .orElseThrow();
    field.setText(text);
    WorkbenchCase.awaitJobs();
    return field;
  }

  /** Where the middle of a vertex is on the canvas. */
  Point placeOf(String name) {
    Diagram diagram = view.drawing().picture().orElseThrow().diagram();
    Point centre = diagram.nodes().get(names().indexOf(name)).centre();
    return view.drawing().camera().viewport().onScreen(centre);
  }

  void click(String name) throws Exception {
    Point place = placeOf(name);
    mouse(SWT.MouseDown, place, 1);
    mouse(SWT.MouseUp, place, 1);
    WorkbenchCase.awaitJobs();
  }

  /** Sends an event of the left button; for the wheel, the count is how far it turns. */
  void mouse(int type, Point place, int count) {
    Event event = new Event();
    event.x = (int) place.x();
    event.y = (int) place.y();
    event.button = 1;
    event.count = count;
    event.stateMask = type == SWT.MouseDown ? 0 : SWT.BUTTON1;
    view.drawing().control().notifyListeners(type, event);
  }

  /** How much of the canvas has the colour of plain states. */
  long statePixels() {
    ImageData data = Widgets.pixels(view.drawing().control());
    int[] pixels = new int[data.width * data.height];
    data.getPixels(0, 0, pixels.length, pixels, 0);
    RGB state = stateColour();
    return Arrays.stream(pixels).mapToObj(data.palette::getRGB).filter(state::equals).count();
  }

  /** Whether a vertex is painted in the colour of plain states, judged above its name. */
  boolean isPlain(String name) {
    Point place = placeOf(name);
    int y = (int) (place.y() - 12 * view.drawing().camera().viewport().scale());
    ImageData data = Widgets.pixels(view.drawing().control());
    return data.palette.getRGB(data.getPixel((int) place.x(), y)).equals(stateColour());
  }

  private static RGB stateColour() {
    return PlatformUI.getWorkbench()
        .getThemeManager()
        .getCurrentTheme()
        .getColorRegistry()
        .getRGB("dev.frieze.ui.state");
  }
}
