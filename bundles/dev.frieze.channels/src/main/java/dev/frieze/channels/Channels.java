package dev.frieze.channels;

import dev.frieze.channels.terms.NormalForms;
import dev.frieze.channels.terms.Term;
import dev.frieze.channels.terms.Terms;
import dev.frieze.channels.terms.Update;
import dev.frieze.model.Generators;
import dev.frieze.model.Permutation;
import dev.frieze.model.SourceRange;
import dev.frieze.model.process.Channel;
import dev.frieze.model.process.ChannelDiagram;
import dev.frieze.model.process.ChannelDiagram.Link;
import dev.frieze.model.process.Domain;
import dev.frieze.model.process.Family;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Rule;
import dev.frieze.model.process.Statement;
import dev.frieze.model.process.Storage;
import dev.frieze.model.process.Type;
import dev.frieze.symmetry.groups.Automorphisms;
import dev.frieze.symmetry.groups.Digraph;
import dev.frieze.symmetry.groups.PermutationGroup;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;

/**
 * Reads the static channel diagram from the text, and finds its automorphisms (Donaldson, Miller
 * and Calder, 2005). An index that depends on the state may be any.
 */
public final class Channels {
  private static final int BYTES_PER_LINK = 120;

  private final Instance instance;
  private final Terms terms;
  private final Digraph graph = new Digraph();
  private final List<ChannelDiagram.Node> nodes = new ArrayList<>();
  private final List<Integer> firstQueues = new ArrayList<>();
  private final Set<Link> links = new LinkedHashSet<>();
  private final PermutationGroup group;

  public Channels(Fragments fragments) {
    instance = fragments.points().instance();
    terms = fragments.forms().terms();
    for (Family family : instance.system().families()) {
      for (int index = 0; index < instance.size(family); index++) {
        add(new Type.Id(family).spell(index), false, family.range());
      }
    }
    for (Channel channel : instance.system().channels()) {
      Storage queues = instance.storages(channel).get(0);
      firstQueues.add(nodes.size());
      Domain.tuples(queues.extents()).forEach(at -> add(queues.spell(at), true, channel.range()));
    }
    for (Rule rule : instance.system().rules()) {
      if (rule.statements()
          .anyMatch(it -> it instanceof Statement.Send || it instanceof Statement.Receive)) {
        fragments.forms().rule(rule, NormalForms.Grounding.THOROUGH).cases().forEach(this::link);
      }
    }
    links.forEach(link -> graph.edge(link.from(), link.to(), 0));
    group = Automorphisms.of(graph, terms.budget());
  }

  public ChannelDiagram diagram() {
    List<ChannelDiagram.Node> coloured = new ArrayList<>(nodes);
    List<List<Integer>> orbits = group.orbits();
    for (int orbit = 0; orbit < orbits.size(); orbit++) {
      for (int vertex : orbits.get(orbit)) {
        ChannelDiagram.Node node = nodes.get(vertex);
        coloured.set(
            vertex, new ChannelDiagram.Node(node.name(), node.isQueue(), orbit, node.range()));
      }
    }
    return new ChannelDiagram(
        instance.system().name() + instance.where(),
        coloured,
        links.stream()
            .sorted(Comparator.comparingInt(Link::from).thenComparingInt(Link::to))
            .toList());
  }

  /**
   * How many automorphisms there are. Each keeps a process in its family, a queue in its channel.
   */
  public BigInteger order() {
    return group.order();
  }

  /** What they do to the processes, as renamings. */
  public PermutationGroup onProcesses() {
    int points = terms.points().count();
    long processes = nodes.stream().filter(node -> !node.isQueue()).count();
    List<Permutation> others = new ArrayList<>();
    for (Permutation other : group.generators().others()) {
      int[] images = new int[points];
      Arrays.setAll(images, point -> point < processes ? other.image(point) : point);
      others.add(new Permutation(images));
    }
    return PermutationGroup.of(
        new Generators(
            points,
            group.classes().stream().filter(members -> members.get(0) < processes).toList(),
            others),
        terms.budget());
  }

  /** The nodes of one declaration have one colour. */
  private void add(String name, boolean isQueue, SourceRange range) {
    graph.vertex(range.offset());
    nodes.add(new ChannelDiagram.Node(name, isQueue, 0, range));
  }

  private void link(Update update) {
    int process = (int) update.binders().get(0).value();
    for (Term part : update.body().parts(any -> true)) {
      boolean sends = part.kind() == Term.Kind.SEND;
      if ((sends || part.kind() == Term.Kind.RECEIVE) && !part.operand(0).isConstant()) {
        for (int queue : queues(part.operand(0))) {
          links.add(sends ? new Link(process, queue) : new Link(queue, process));
        }
        terms.budget().permit((long) BYTES_PER_LINK * links.size());
      }
    }
  }

  /** The nodes that the term of a queue may stand for. */
  private int[] queues(Term queue) {
    Channel channel = instance.system().channels().get((int) queue.value());
    List<Domain> extents = instance.storages(channel).get(0).extents();
    int[] places = {0};
    for (int i = 0; i < extents.size(); i++) {
      Domain extent = extents.get(i);
      long[] values = values(queue.operand(i), extent).distinct().toArray();
      int[] longer = new int[places.length * values.length];
      for (int at = 0; at < longer.length; at++) {
        longer[at] =
            (int)
                (places[at / values.length] * extent.size()
                    + extent.place(values[at % values.length]));
      }
      places = longer;
    }
    return Arrays.stream(places).map(place -> firstQueues.get(channel.number()) + place).toArray();
  }

  private LongStream values(Term index, Domain extent) {
    return switch (index.kind()) {
      case NUMBER, POINT -> LongStream.of(terms.value(index)).filter(extent::contains);
      case FAIL -> LongStream.empty();
      case IF ->
          LongStream.concat(values(index.operand(1), extent), values(index.operand(2), extent));
      case SWITCH ->
          index.operand(1).operands().stream().flatMapToLong(one -> values(one.operand(0), extent));
      default -> extent.values();
    };
  }
}
