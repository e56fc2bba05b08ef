package dev.frieze.model.process;

import java.util.List;
import java.util.stream.IntStream;

/**
 * One process trying one rule.
 *
 * @param values of the rule's {@link Rule#binders}: the process's index, then the arguments
 */
public record Move(Rule rule, List<Long> values) {
  public int process() {
    return values.get(0).intValue();
  }

  /** Such as "Client[2]". */
  public String processName() {
    return rule.self().type().spell(process());
  }

  public List<String> arguments() {
    return IntStream.range(0, rule.parameters().size())
        .mapToObj(i -> rule.parameters().get(i).type().spell(values.get(i + 1)))
        .toList();
  }

  /** Such as "serve(Client[1])". */
  public String call() {
    return rule.name()
        + (rule.parameters().isEmpty() ? "" : "(" + String.join(", ", arguments()) + ")");
  }

  @Override
  public String toString() {
    return processName() + "." + call();
  }
}
