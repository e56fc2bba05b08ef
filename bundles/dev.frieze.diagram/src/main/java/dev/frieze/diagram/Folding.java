package dev.frieze.diagram;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The part of a graph that is on show. A stub, such as "+12", stands for the hidden successors of a
 * vertex, and a very long label is abridged. Immutable.
 */
public final class Folding {
  private static final int WHOLE_VERTICES = 60;
  private static final int WHOLE_EDGES = 160;

  /** How many vertices show at first, and how many more at each stub that is opened. */
  private static final int PORTION = 8;

  private final Graph whole;
  private final Adjacency adjacency;
  private final BitSet shown;

  /** For each vertex of the part, that of the whole; for a stub, the vertex that it hangs on. */
  private final List<Integer> origins = new ArrayList<>();

  private final Map<Integer, Integer> vertexPlaces = new HashMap<>();
  private final Map<Integer, Integer> edgePlaces = new HashMap<>();
  private final List<List<String>> wholeLabels = new ArrayList<>();
  private final Graph part;

  private Folding(Graph whole, Adjacency adjacency, BitSet shown) {
    this.whole = whole;
    this.adjacency = adjacency;
    this.shown = shown;
    List<Graph.Vertex> vertices = new ArrayList<>();
    List<Graph.Edge> edges = new ArrayList<>();
    for (int vertex : shown.stream().toArray()) {
      vertexPlaces.put(vertex, vertices.size());
      origins.add(vertex);
      vertices.add(whole.vertices().get(vertex));
    }
    for (int index = 0; index < whole.edges().size(); index++) {
      Graph.Edge edge = whole.edges().get(index);
      if (shown.get(edge.from()) && shown.get(edge.to())) {
        edgePlaces.put(index, edges.size());
        edges.add(
            new Graph.Edge(
                place(edge.from()), place(edge.to()), Lettering.abridged(edge.labels())));
        wholeLabels.add(edge.labels());
      }
    }
    for (int vertex : shown.stream().toArray()) {
      long hidden = hiddenAfter(vertex).count();
      if (hidden > 0) {
        edges.add(new Graph.Edge(place(vertex), vertices.size(), List.of()));
        origins.add(vertex);
        vertices.add(new Graph.Vertex("+" + hidden, Graph.Shape.PILL, false));
      }
    }
    String share = isWhole() ? "" : " (" + size() + " of " + whole.vertices().size() + ")";
    part = new Graph(whole.title() + share, vertices, edges);
  }

  /** All of a small graph, or the start of a large one. One with no start is whole if it can be. */
  public static Folding of(Graph graph) {
    Adjacency adjacency = new Adjacency(graph);
    boolean small =
        graph.vertices().size() <= WHOLE_VERTICES && graph.edges().size() <= WHOLE_EDGES;
    boolean startless = graph.vertices().stream().noneMatch(Graph.Vertex::start);
    int size = small || (startless && Effort.isDrawable(graph)) ? graph.vertices().size() : PORTION;
    BitSet shown = new BitSet();
    adjacency.breadthFirst().stream().limit(size).forEach(shown::set);
    return new Folding(graph, adjacency, shown);
  }

  /** Whether it is folded, and small enough to draw whole. */
  public boolean canUnfold() {
    return !isWhole() && Effort.isDrawable(whole);
  }

  public Folding unfolded() {
    return with(IntStream.range(0, whole.vertices().size()));
  }

  /** With the next portion of what lies behind a stub of the part, nearest first. */
  public Folding opened(int stub) {
    List<Integer> found = new ArrayList<>(List.of(origin(stub)));
    for (int next = 0; next < found.size() && found.size() <= PORTION; next++) {
      hiddenAfter(found.get(next))
          .filter(vertex -> !found.contains(vertex))
          .limit(PORTION + 1L - found.size())
          .forEach(found::add);
    }
    return with(found.stream().mapToInt(vertex -> vertex));
  }

  /** With some vertices of the whole, and the last steps of a way to each. */
  public Folding revealing(Collection<Integer> vertices) {
    return with(
        vertices.stream()
            .filter(vertex -> !shown.get(vertex))
            .flatMapToInt(vertex -> adjacency.ancestry(vertex).limit(PORTION)));
  }

  public Graph whole() {
    return whole;
  }

  public Graph part() {
    return part;
  }

  /** How many vertices of the whole are on show. */
  public int size() {
    return vertexPlaces.size();
  }

  public boolean isWhole() {
    return size() == whole.vertices().size();
  }

  public boolean isStub(int vertexOfPart) {
    return vertexOfPart >= size();
  }

  /** The vertex of the whole that one of the part is, or hangs on. */
  public int origin(int vertexOfPart) {
    return origins.get(vertexOfPart);
  }

  /** The lines that an edge of the part would have, were it not abridged. */
  public List<String> labelOf(int edgeOfPart) {
    return edgeOfPart < wholeLabels.size()
        ? Lettering.lines(wholeLabels.get(edgeOfPart))
        : List.of();
  }

  public boolean shows(int vertex) {
    return shown.get(vertex);
  }

  /** The index in the part of a vertex that is on show. */
  public int place(int vertex) {
    return requireNonNull(vertexPlaces.get(vertex));
  }

  /** A look of the whole, as one of the part. */
  public Look of(Look look) {
    Map<Integer, Tint> vertices = moved(look.vertices(), vertexPlaces);
    IntStream.range(size(), origins.size()).forEach(stub -> vertices.put(stub, Tint.GREEN));
    return new Look(
        vertices,
        moved(look.edges(), edgePlaces),
        look.selected().stream().filter(this::shows).map(this::place).collect(Collectors.toSet()));
  }

  private Folding with(IntStream vertices) {
    BitSet more = (BitSet) shown.clone();
    vertices.forEach(more::set);
    return more.equals(shown) ? this : new Folding(whole, adjacency, more);
  }

  private Stream<Integer> hiddenAfter(int vertex) {
    return adjacency.successors(vertex).stream().filter(next -> !shown.get(next));
  }

  private static Map<Integer, Tint> moved(Map<Integer, Tint> tints, Map<Integer, Integer> places) {
    Map<Integer, Tint> moved = new HashMap<>();
    places.forEach(
        (index, place) ->
            Optional.ofNullable(tints.get(index)).ifPresent(tint -> moved.put(place, tint)));
    return moved;
  }
}
