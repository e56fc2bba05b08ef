package dev.frieze.symmetry.processes;

import dev.frieze.model.process.Domain;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.State;
import dev.frieze.model.process.Storage;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The states of an instance, reachable or not: all of them in turn, or some at random. */
final class WellTyped {
  private final Instance instance;

  /** A variable's cell, or one queue. */
  private record Part(List<Storage> fields, int offset) {
    int capacity() {
      return fields.get(0).capacity();
    }

    double messages() {
      return fields.stream().mapToDouble(field -> field.values().size()).reduce(1, (a, b) -> a * b);
    }

    double count() {
      return capacity() == 0
          ? messages()
          : IntStream.rangeClosed(0, capacity()).mapToDouble(k -> Math.pow(messages(), k)).sum();
    }
  }

  private final List<Part> parts = new ArrayList<>();

  WellTyped(Instance instance) {
    this.instance = instance;
    instance.system().variables().forEach(variable -> add(List.of(instance.storage(variable))));
    instance.system().channels().forEach(channel -> add(instance.storages(channel)));
  }

  /** Exact while it is small. */
  double count() {
    return parts.stream().mapToDouble(Part::count).reduce(1, (a, b) -> a * b);
  }

  /** Only where they are few. */
  Stream<State> all() {
    List<Domain> contents =
        parts.stream().map(part -> new Domain(0, (long) part.count() - 1, false)).toList();
    return Domain.tuples(contents).map(this::state);
  }

  /** Guards often ask that nearly all processes agree, so many a cell repeats the one before. */
  Stream<State> random() {
    Random random = new Random(0);
    return Stream.generate(
        () -> {
          int[] codes = new int[instance.cells()];
          double repeat = random.nextDouble();
          for (Part part : parts) {
            int length =
                part.capacity() == 0
                    ? 1
                    : part.messages() == 0 ? 0 : random.nextInt(part.capacity() + 1);
            for (Storage field : part.fields()) {
              int first = field.base() + part.offset();
              for (int cell = first; cell < first + length; cell++) {
                codes[cell] =
                    !field.isQueue() && cell > field.base() && random.nextDouble() < repeat
                        ? codes[cell - 1]
                        : field.code(field.values().value(random.nextLong(field.values().size())));
              }
            }
          }
          return new State(codes);
        });
  }

  /** A queue's content is a number in bijective notation, whose digits are messages. */
  private State state(List<Long> contents) {
    int[] codes = new int[instance.cells()];
    for (int i = 0; i < parts.size(); i++) {
      Part part = parts.get(i);
      long rest = contents.get(i) + (part.capacity() == 0 ? 1 : 0);
      for (int place = part.offset(); rest > 0; place++) {
        rest--;
        for (Storage field : part.fields()) {
          codes[field.base() + place] =
              field.code(field.values().value(rest % field.values().size()));
          rest /= field.values().size();
        }
      }
    }
    return new State(codes);
  }

  private void add(List<Storage> fields) {
    Storage first = fields.get(0);
    for (int offset = 0; offset < first.cells(); offset += Math.max(1, first.capacity())) {
      parts.add(new Part(fields, offset));
    }
  }
}
