package dev.frieze.ui.graph;

import static java.util.stream.Collectors.joining;

import dev.frieze.diagram.Arrangement;
import dev.frieze.diagram.Artist;
import dev.frieze.diagram.Box;
import dev.frieze.diagram.Diagram;
import dev.frieze.diagram.Folding;
import dev.frieze.diagram.Graph;
import dev.frieze.diagram.Look;
import dev.frieze.diagram.Point;
import dev.frieze.diagram.Scheme;
import dev.frieze.diagram.Tint;
import dev.frieze.diagram.Viewport;
import dev.frieze.ui.editing.Palette;
import dev.frieze.ui.parts.Background;
import dev.frieze.ui.parts.Themes;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;

/**
 * A graph on the screen, with its layout, folding, colours and selection. Vertices and edges are
 * always given by their indices in the whole graph. All methods are for the UI thread.
 */
public final class Drawing {

  private static final int TIP_LINES = 40;

  private final Renderer renderer;
  private final Camera camera;
  private final Background layouts;
  private final Runnable changed;
  private final List<Consumer<OptionalInt>> selectionListeners = new ArrayList<>();
  private final List<IntConsumer> openListeners = new ArrayList<>();
  private Arrangement arrangement = Arrangement.LEFT_TO_RIGHT;
  private Optional<Picture> picture = Optional.empty();

  /** The graph that was last asked for, unless that was a diagram. It may still be in layout. */
  private Optional<Graph> wanted = Optional.empty();

  private Look look = Look.PLAIN;
  private Look found = Look.PLAIN;
  private OptionalInt selected = OptionalInt.empty();

  Drawing(Composite parent, Runnable changed) {
    this.changed = changed;
    renderer = Renderers.create(parent);
    camera = new Camera(renderer, this::click, this::doubleClick);
    layouts = new Background("Laying out a graph", control());
    control().addListener(SWT.MouseHover, event -> control().setToolTipText(tip(event)));
    Palette.onChange(control(), this::repaint);
  }

  /** Lays out a graph in the background, folded if it is large, and fits it to the view. */
  public void show(Graph graph, Look colours) {
    if (wanted.equals(Optional.of(graph))) {
      look(colours);
      return;
    }
    wanted = Optional.of(graph);
    look = colours;
    lay(() -> Folding.of(graph), next -> camera.fit());
  }

  /** Shows a view's own geometry at once, and keeps the zoom. It suits a drawing that is live. */
  public void show(Diagram diagram, Look colours) {
    layouts.stop();
    wanted = Optional.empty();
    look = colours;
    take(Optional.of(new Picture(Folding.of(diagram.graph()).unfolded(), diagram)));
  }

  public void clear() {
    layouts.stop();
    wanted = Optional.empty();
    take(Optional.empty());
  }

  /** Colours the graph that was last given. */
  public void look(Look colours) {
    look = colours;
    if (!isChanging()) {
      repaint();
    }
  }

  /** Unfolds as far as some vertices. */
  public void reveal(Collection<Integer> vertices) {
    refold(folding -> folding.revealing(vertices), next -> camera.fit());
  }

  /** Selects a vertex, and unfolds and scrolls to it. */
  public void seek(int vertex) {
    if (isChanging()) {
      return;
    }
    select(OptionalInt.of(vertex));
    picture.flatMap(shown -> shown.boxOf(vertex)).ifPresent(camera::seek);
    refold(
        folding -> folding.revealing(List.of(vertex)),
        next -> next.boxOf(vertex).ifPresent(camera::seek));
  }

  /** Tells of each click: on a vertex, or beside them all. */
  public void onSelect(Consumer<OptionalInt> listener) {
    selectionListeners.add(listener);
  }

  /** Tells of each double click on a vertex. */
  public void onOpen(IntConsumer listener) {
    openListeners.add(listener);
  }

  public Optional<Picture> picture() {
    return picture;
  }

  public Camera camera() {
    return camera;
  }

  public Control control() {
    return renderer.control();
  }

  /** The colours that the view gave. */
  public Look look() {
    return look;
  }

  /** Whether the view lays the graph out, and so can do it another way. */
  boolean isArranged() {
    return wanted.isPresent();
  }

  void arrange(Arrangement next) {
    arrangement = next;
    wanted.ifPresent(
        graph -> {
          Optional<Folding> kept = picture.filter(shown -> !isChanging()).map(Picture::folding);
          lay(() -> kept.orElseGet(() -> Folding.of(graph)), laid -> camera.fit());
        });
  }

  void unfold() {
    refold(Folding::unfolded, next -> camera.fit());
  }

  void mark(Look matches) {
    if (!matches.equals(found)) {
      found = matches;
      look(look);
    }
  }

  private boolean isChanging() {
    return wanted.isPresent() && !wanted.equals(picture.map(shown -> shown.folding().whole()));
  }

  private void refold(UnaryOperator<Folding> change, Consumer<Picture> aim) {
    if (isChanging()) {
      Graph graph = wanted.orElseThrow();
      lay(() -> change.apply(Folding.of(graph)), next -> camera.fit());
    } else if (picture.isPresent()) {
      Folding before = picture.get().folding();
      Folding after = change.apply(before);
      if (after.size() > before.size()) {
        lay(() -> after, aim);
      }
    }
  }

  private void lay(Supplier<Folding> folding, Consumer<Picture> aim) {
    Arrangement chosen = arrangement;
    layouts.start(
        budget -> Picture.of(folding.get(), chosen, budget),
        next -> {
          if (isChanging()) {
            selected = OptionalInt.empty();
          }
          take(Optional.of(next));
          aim.accept(next);
        });
  }

  private void take(Optional<Picture> next) {
    picture = next;
    next.ifPresent(shown -> camera.frame(shown.diagram().bounds()));
    repaint();
    changed.run();
  }

  private void repaint() {
    Scheme scheme = Themes.scheme();
    picture.ifPresent(
        shown -> {
          Look all =
              selection(shown).under(shown.folding().of(look)).under(shown.folding().of(found));
          renderer.show(new Artist(shown.diagram(), all, scheme));
        });
  }

  /** A halo, and the edges that leave the vertex, as a look of the part on show. */
  private Look selection(Picture shown) {
    if (selected.isEmpty() || !shown.folding().shows(selected.getAsInt())) {
      return Look.PLAIN;
    }
    int vertex = shown.folding().place(selected.getAsInt());
    List<Graph.Edge> edges = shown.folding().part().edges();
    Map<Integer, Tint> leaving = new HashMap<>();
    IntStream.range(0, edges.size())
        .filter(edge -> edges.get(edge).from() == vertex)
        .forEach(edge -> leaving.put(edge, Tint.BLUE));
    return new Look(Map.of(), leaving, Set.of(vertex));
  }

  private void select(OptionalInt vertex) {
    selected = vertex;
    look(look);
    selectionListeners.forEach(listener -> listener.accept(vertex));
  }

  /** The whole of the label under the pointer. */
  private String tip(Event event) {
    Box spot = new Box(camera.viewport().inDiagram(new Point(event.x, event.y)), 0, 0);
    List<String> lines =
        picture.stream()
            .flatMap(shown -> shown.diagram().labelsIn(spot).mapToObj(shown.folding()::labelOf))
            .findFirst()
            .orElse(List.of());
    String rest = lines.size() > TIP_LINES ? "\n… Export as DOT has the rest." : "";
    return LegacyActionTools.escapeMnemonics(
        lines.stream().limit(TIP_LINES).collect(joining("\n", "", rest)));
  }

  private void click(Point place) {
    if (isChanging() || picture.isEmpty()) {
      return;
    }
    Picture shown = picture.orElseThrow();
    OptionalInt hit = shown.diagram().vertexAt(place);
    if (hit.isPresent() && shown.folding().isStub(hit.getAsInt())) {
      open(shown, hit.getAsInt());
    } else {
      select(hit.stream().map(shown.folding()::origin).findFirst());
    }
  }

  /** The vertex that the stub hangs on stays where it is on the screen. */
  private void open(Picture shown, int stub) {
    int vertex = shown.folding().origin(stub);
    Viewport viewport = camera.viewport();
    Point fixed = viewport.onScreen(shown.boxOf(vertex).orElseThrow().centre());
    refold(
        folding -> folding.opened(stub),
        next ->
            camera.look(
                Viewport.showing(
                    next.boxOf(vertex).orElseThrow().centre(), fixed, viewport.scale())));
  }

  private void doubleClick(Point place) {
    if (isChanging() || picture.isEmpty()) {
      return;
    }
    Picture shown = picture.orElseThrow();
    OptionalInt hit = shown.diagram().vertexAt(place);
    if (hit.isEmpty()) {
      camera.fit();
    } else if (!shown.folding().isStub(hit.getAsInt())) {
      openListeners.forEach(listener -> listener.accept(shown.folding().origin(hit.getAsInt())));
    }
  }
}
