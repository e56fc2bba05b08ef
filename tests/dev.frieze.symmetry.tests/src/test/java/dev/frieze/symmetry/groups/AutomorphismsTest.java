package dev.frieze.symmetry.groups;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.frieze.model.Budget;
import dev.frieze.model.Generators;
import dev.frieze.model.Permutation;
import dev.frieze.oracle.Bliss;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Automorphism groups against brute force, known orders, and bliss. */
class AutomorphismsTest {
  private static final Budget BUDGET = Budget.ofMachine();

  @Property(tries = 200, seed = "7")
  void agreesWithTryingEveryPermutation(@ForAll long seed) {
    Random random = new Random(seed);
    int n = 1 + random.nextInt(6);
    int[] colours = random.ints(n, 0, 1 + random.nextInt(2)).toArray();
    Set<List<Integer>> edges = circulant(n, random, 2);
    PermutationGroup group = Automorphisms.of(graph(colours, edges), BUDGET);

    List<Integer> all = IntStream.range(0, n).boxed().toList();
    Generators full = new Generators(n, n > 1 ? List.of(all) : List.of(), List.of());
    for (Permutation any : PermutationGroup.of(full, BUDGET).elements()) {
      boolean keeps =
          all.stream().allMatch(vertex -> colours[vertex] == colours[any.image(vertex)])
              && edges.stream()
                  .map(e -> List.of(any.image(e.get(0)), any.image(e.get(1)), e.get(2)))
                  .allMatch(edges::contains);
      assertThat(group.contains(any)).isEqualTo(keeps);
    }
  }

  @Test
  void agreesWithBliss() {
    assumeTrue(Bliss.isInstalled());
    Random random = new Random(11);
    for (int round = 0; round < 60; round++) {
      int n = 4 + random.nextInt(14);
      int copies = 1 + random.nextInt(3);
      Set<List<Integer>> edges = new HashSet<>();
      Set<List<Integer>> part = circulant(n, random, 1);
      for (int shift = 0; shift < n * copies; shift += n) {
        for (List<Integer> edge : random.nextInt(4) == 0 ? circulant(n, random, 1) : part) {
          edges.add(List.of(edge.get(0) + shift, edge.get(1) + shift, 0));
        }
      }
      int[] colours = new int[n * copies];
      assertThat(Automorphisms.of(graph(colours, edges), BUDGET).order())
          .isEqualTo(Bliss.order(colours, edges));
    }
  }

  @Test
  void serversWithTheirClientsGiveAWreathProduct() {
    int servers = 60;
    Digraph graph = new Digraph();
    for (int i = 0; i < servers; i++) {
      int server = graph.vertex("server");
      for (int j = 0; j < 3; j++) {
        int queue = graph.vertex("queue");
        graph.edge(graph.vertex("client"), queue, 0);
        graph.edge(queue, server, 0);
      }
    }
    assertThat(Automorphisms.of(graph, BUDGET).order())
        .isEqualTo(
            BigInteger.valueOf(6).pow(servers).multiply(PermutationGroupTest.factorial(servers)));
  }

  /** Regular graphs defeat refinement, so these need the search. A stray edge spoils some. */
  private static Set<List<Integer>> circulant(int n, Random random, int labels) {
    Set<List<Integer>> edges = new HashSet<>();
    boolean undirected = random.nextBoolean();
    for (int step : random.ints(random.nextInt(4), 0, n).toArray()) {
      int label = random.nextInt(labels);
      for (int i = 0; i < n; i++) {
        edges.add(List.of(i, (i + step) % n, label));
        edges.add(
            undirected ? List.of((i + step) % n, i, label) : List.of(i, (i + step) % n, label));
      }
    }
    if (random.nextInt(3) == 0) {
      edges.add(List.of(random.nextInt(n), random.nextInt(n), 0));
    }
    return edges;
  }

  private static Digraph graph(int[] colours, Set<List<Integer>> edges) {
    Digraph graph = new Digraph();
    Arrays.stream(colours).forEach(graph::vertex);
    edges.forEach(edge -> graph.edge(edge.get(0), edge.get(1), edge.get(2)));
    return graph;
  }
}
