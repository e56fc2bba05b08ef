package dev.frieze.symbolic.counters;

import static java.util.Objects.requireNonNull;

import dev.frieze.model.Permutation;
import dev.frieze.model.process.Binder;
import dev.frieze.model.process.Channel;
import dev.frieze.model.process.Domain;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Move;
import dev.frieze.model.process.Points;
import dev.frieze.model.process.Rule;
import dev.frieze.model.process.State;
import dev.frieze.model.process.Storage;
import dev.frieze.model.process.Variable;
import dev.frieze.symbolic.local.Locals;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The way between the states of a model and those of its counter program. */
final class Lifting {
  private final Instance model;
  private final Prepared prepared;
  private final Setting setting;
  private final Instance program;
  private final List<Copy> copies = new ArrayList<>();

  /** Shared data, which the program has too. Of a queue's ids it has only the places. */
  private record Copy(Storage from, Storage to, boolean marks) {}

  Lifting(Instance model, Prepared prepared, Setting setting, Instance program) {
    this.model = model;
    this.prepared = prepared;
    this.setting = setting;
    this.program = program;
    Instance source = prepared.instance();
    for (Variable variable : source.system().variables()) {
      setting
          .vocabulary()
          .shared(variable)
          .ifPresent(copy -> add(source.storage(variable), program.storage(copy)));
    }
    for (Channel channel : source.system().channels()) {
      List<Storage> copied =
          setting.vocabulary().shared(channel).map(program::storages).orElse(List.of());
      for (int field = 0; field < copied.size(); field++) {
        add(source.storages(channel).get(field), copied.get(field));
      }
    }
  }

  /** The generic representative of a state. */
  State abstracted(State state, Map<Binder, Long> bound) {
    State wide = prepared.widened(model, state, bound);
    int[] codes = new int[program.cells()];
    for (Copy copy : copies) {
      for (int i = 0; i < copy.from.cells(); i++) {
        int code = wide.code(copy.from.base() + i);
        codes[copy.to.base() + i] = copy.marks ? Math.min(code, 1) : code;
      }
    }
    for (Crowd crowd : setting.crowds()) {
      Census census = crowd.census(wide);
      for (int local = 0; local < crowd.states().size(); local++) {
        codes[cell(crowd.counter(local))] = census.count(local);
      }
      for (Holder holder : crowd.holders()) {
        codes[cell(holder.who())] = crowd.who(census, holder.number());
        codes[cell(holder.state())] = census.heldState(holder.number());
      }
    }
    return new State(codes);
  }

  /** An initial state of the model for an initial one of the program, but for whom it tracks. */
  State start(State generic) {
    int[] codes = model.firstInitial().codes();
    for (Copy copy : copies) {
      if (model.storages().contains(copy.from) && !copy.from.isQueue()) {
        System.arraycopy(
            generic.codes(), copy.to.base(), codes, copy.from.base(), copy.from.cells());
      }
    }
    setting.crowds().forEach(crowd -> cast(crowd, generic, codes));
    return new State(codes);
  }

  /** The moves of the named processes, and of enough of the others from each local state. */
  Stream<Move> moves(State state, Map<Binder, Long> bound) {
    State wide = prepared.widened(model, state, bound);
    int arity =
        model.system().rules().stream().mapToInt(rule -> rule.binders().size()).max().orElse(0);
    Map<Crowd, Set<Long>> enough = new HashMap<>();
    for (Crowd crowd : setting.crowds()) {
      Set<Long> chosen = new HashSet<>(List.of(Domain.NONE));
      Census census = crowd.census(wide);
      crowd.holders().forEach(holder -> chosen.add((long) census.named(holder.number())));
      census
          .counted()
          .values()
          .forEach(alike -> alike.stream().limit(arity).forEach(p -> chosen.add((long) p)));
      enough.put(crowd, chosen);
    }
    return model.system().rules().stream().flatMap(rule -> moves(rule, enough));
  }

  /** Renames the processes of one state to those in the same places of another. */
  UnaryOperator<Move> matching(State from, State to, Map<Binder, Long> bound) {
    Points points = new Points(model);
    int[] images = Permutation.identity(points.count()).images();
    State before = prepared.widened(model, from, bound);
    State after = prepared.widened(model, to, bound);
    for (Crowd crowd : setting.crowds()) {
      int base = points.first(crowd.family());
      Census first = crowd.census(before);
      Census second = crowd.census(after);
      IntStream.range(0, crowd.holders().size())
          .filter(i -> first.named(i) >= 0)
          .forEach(i -> images[base + first.named(i)] = base + second.named(i));
      Map<Integer, Set<Integer>> targets = second.counted();
      first
          .counted()
          .forEach(
              (local, sources) -> {
                Set<Integer> places = requireNonNull(targets.get(local));
                Iterator<Integer> free =
                    places.stream().filter(p -> !sources.contains(p)).iterator();
                sources.stream()
                    .filter(p -> !places.contains(p))
                    .forEach(p -> images[base + p] = base + free.next());
              });
    }
    Permutation renaming = new Permutation(images);
    return move -> points.rename(renaming, move);
  }

  private void add(Storage from, Storage to) {
    copies.add(new Copy(from, to, setting.countability().isId(from.type())));
  }

  private int cell(Expr.Read read) {
    return program
        .storage(read.variable())
        .cell(read.operands().stream().map(i -> ((Expr.Constant) i).value()).toList());
  }

  private Stream<Move> moves(Rule rule, Map<Crowd, Set<Long>> enough) {
    return Domain.choices(
            rule.binders().stream()
                .map(
                    binder -> {
                      Optional<Set<Long>> chosen = setting.crowd(binder.type()).map(enough::get);
                      return model
                          .domain(binder.type())
                          .values()
                          .boxed()
                          .filter(v -> chosen.map(c -> c.contains(v)).orElse(true))
                          .toList();
                    })
                .toList())
        .map(values -> new Move(rule, values));
  }

  /** Gives each label a process, those first that the model fixes, and then fills the counters. */
  private void cast(Crowd crowd, State generic, int[] codes) {
    Cast cast = new Cast(crowd, codes);
    Map<Integer, Integer> processes = new HashMap<>();
    List<Holder> tokens =
        crowd.holders().stream()
            .filter(holder -> generic.code(cell(holder.who())) != Crowd.NOBODY)
            .sorted(Comparator.comparing(holder -> fixed(holder) < 0))
            .toList();
    for (Holder holder : tokens) {
      int local = generic.code(cell(holder.state()));
      int process =
          processes.computeIfAbsent(
              generic.code(cell(holder.who())), who -> cast.take(fixed(holder), local));
      if (isOfModel(holder)) {
        codes[holder.cell()] = model.storageOf(holder.cell()).code(process);
      }
    }
    for (Holder holder : crowd.holders()) {
      if (isOfModel(holder) && !tokens.contains(holder)) {
        codes[holder.cell()] = 0;
      }
    }
    for (int local = 0; local < crowd.states().size(); local++) {
      for (int left = generic.code(cell(crowd.counter(local))); left > 0; left--) {
        cast.take(-1, local);
      }
    }
  }

  private boolean isOfModel(Holder holder) {
    return holder.queue() < 0
        && model.storages().contains(prepared.instance().storageOf(holder.cell()));
  }

  /** The only process that a token of the model can start with, or -1. */
  private int fixed(Holder holder) {
    int[] codes =
        isOfModel(holder) ? model.initialCodes(holder.cell()).limit(2).toArray() : new int[0];
    return codes.length == 1 ? (int) model.storageOf(holder.cell()).value(codes[0]) : -1;
  }

  /** Hands out the processes of a family, each in a local state that it can start in. */
  private final class Cast {
    private final Crowd crowd;
    private final Locals locals;
    private final int[] codes;
    private final Census first;
    private final BitSet taken = new BitSet();
    private final boolean choosing;

    Cast(Crowd crowd, int[] codes) {
      this.crowd = crowd;
      this.codes = codes;
      locals = crowd.states().locals();
      first = crowd.census(prepared.instance().firstInitial());
      choosing =
          IntStream.range(0, locals.slots()).anyMatch(slot -> locals.initial(slot, 0).size() > 1);
    }

    int take(int wanted, int local) {
      int process = wanted >= 0 ? wanted : taken.nextClearBit(0);
      while (wanted < 0 && !choosing && first.stateOf(process) != local) {
        process = taken.nextClearBit(process + 1);
      }
      taken.set(process);
      List<Integer> values = crowd.states().representative(local);
      for (int slot = 0; choosing && slot < values.size(); slot++) {
        if (!locals.at(slot).storage().isQueue()) {
          codes[locals.cell(slot, process)] = values.get(slot);
        }
      }
      return process;
    }
  }
}
