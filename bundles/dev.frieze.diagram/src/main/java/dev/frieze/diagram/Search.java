package dev.frieze.diagram;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The vertices and edges of a graph whose text holds a phrase, in any case.
 *
 * @param stops the vertices to visit: those with exactly that name first, then the other vertices
 *     found, then the sources of the edges found
 */
public record Search(Look look, List<Integer> stops) {
  public static final Search NOTHING = new Search(Look.PLAIN, List.of());

  public static Search of(Graph graph, String phrase) {
    String wanted = phrase.strip().toLowerCase(Locale.ROOT);
    Predicate<String> holds =
        text -> !wanted.isEmpty() && text.toLowerCase(Locale.ROOT).contains(wanted);
    IntFunction<String> name = vertex -> graph.vertices().get(vertex).name();
    List<Integer> vertices =
        IntStream.range(0, graph.vertices().size())
            .filter(vertex -> holds.test(name.apply(vertex)))
            .boxed()
            .sorted(Comparator.comparing(vertex -> !name.apply(vertex).equalsIgnoreCase(wanted)))
            .toList();
    List<Integer> edges =
        IntStream.range(0, graph.edges().size())
            .filter(edge -> graph.edges().get(edge).labels().stream().anyMatch(holds))
            .boxed()
            .toList();
    Stream<Integer> sources = edges.stream().map(edge -> graph.edges().get(edge).from());
    return new Search(
        Look.of(Tint.YELLOW, vertices, edges),
        Stream.concat(vertices.stream(), sources).distinct().toList());
  }
}
