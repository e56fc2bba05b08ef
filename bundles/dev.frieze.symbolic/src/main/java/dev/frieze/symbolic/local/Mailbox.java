package dev.frieze.symbolic.local;

import dev.frieze.model.process.Domain;
import dev.frieze.model.process.State;
import dev.frieze.model.process.Storage;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The contents of one process's queue as a single code: a numeral whose digits, from 1, are the
 * messages, with the head last. The empty queue is 0.
 */
public record Mailbox(List<Storage> fields) {
  public int capacity() {
    return fields.get(0).capacity();
  }

  /** How many contents there are; beyond the range of a long, at least so many. */
  public BigInteger codes() {
    BigInteger messages =
        fields.stream()
            .map(field -> BigInteger.valueOf(field.values().size()))
            .reduce(BigInteger.ONE, BigInteger::multiply);
    BigInteger codes = BigInteger.ONE;
    for (int place = 0; place < capacity() && codes.bitLength() < Long.SIZE; place++) {
      codes = codes.multiply(messages).add(BigInteger.ONE);
    }
    return codes;
  }

  public int length(int code) {
    return code == 0 ? 0 : 1 + length(tail(code));
  }

  /** One field of the first message, or none. */
  public long head(int code, int field) {
    return code == 0 ? Domain.NONE : Domain.tuple(domains(), (code - 1) % messages()).get(field);
  }

  public int tail(int code) {
    return (code - 1) / messages();
  }

  public int appended(int code, List<Long> message) {
    int digit = 0;
    for (int i = 0; i < fields.size(); i++) {
      Domain values = fields.get(i).values();
      digit = (int) (digit * values.size() + values.place(message.get(i)));
    }
    int weight = 1;
    for (int rest = code; rest > 0; rest = tail(rest)) {
      weight *= messages();
    }
    return code + (digit + 1) * weight;
  }

  /** The code of the queue whose first field has its head in some cell. */
  int read(State state, int head) {
    int code = 0;
    int base = fields.get(0).base();
    for (int cell = head; cell < head + capacity() && state.code(cell) != Storage.EMPTY; cell++) {
      int offset = cell - base;
      code =
          appended(code, fields.stream().map(f -> f.value(state.code(f.base() + offset))).toList());
    }
    return code;
  }

  /** The values in the queue, from its head. */
  Stream<String> spell(int code) {
    return IntStream.iterate(code, rest -> rest > 0, this::tail)
        .boxed()
        .flatMap(
            rest ->
                IntStream.range(0, fields.size())
                    .mapToObj(i -> fields.get(i).type().spell(head(rest, i))));
  }

  private List<Domain> domains() {
    return fields.stream().map(Storage::values).toList();
  }

  private int messages() {
    return fields.stream()
        .mapToInt(field -> (int) field.values().size())
        .reduce(1, (a, b) -> a * b);
  }
}
