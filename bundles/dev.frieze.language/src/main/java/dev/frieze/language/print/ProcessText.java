package dev.frieze.language.print;

import static java.util.stream.Collectors.joining;

import dev.frieze.model.process.Channel;
import dev.frieze.model.process.Fairness;
import dev.frieze.model.process.ProcessSystem;
import dev.frieze.model.process.Rule;
import dev.frieze.model.process.StateInvariant;
import dev.frieze.model.process.Statement;
import dev.frieze.model.process.TemporalProperty;
import dev.frieze.model.process.Variable;
import java.util.List;

/**
 * Writes a flat system as source: one without parameters or ids, whose variables are global and
 * whose only process is single. A counter program is such a system.
 */
public final class ProcessText {
  private final StringBuilder text = new StringBuilder();
  private final TermText terms;

  private ProcessText(ProcessSystem system) {
    terms = new TermText(system);
  }

  /** The notes become a comment at the top. */
  public static String of(ProcessSystem system, List<String> notes) {
    ProcessText source = new ProcessText(system);
    notes.forEach(note -> source.line(0, "// " + note));
    source.line(0, "system " + TermText.spelled(system.name()) + " {");
    system.variables().forEach(source::variable);
    system.channels().forEach(source::channel);
    source.line(0, "");
    source.line(1, "process " + TermText.spelled(system.families().get(0).name()) + " {");
    system.rules().forEach(source::rule);
    source.line(1, "}");
    source.claims(system);
    source.line(0, "}");
    return source.text.toString();
  }

  private void variable(Variable variable) {
    String type =
        variable.indices().stream()
                .map(index -> "array [" + terms.of(index.type()) + "] of ")
                .collect(joining())
            + terms.of(variable.type());
    String initial =
        variable.initial().isEmpty()
            ? "any"
            : variable.initial().stream().map(terms::of).collect(joining(" | "));
    line(1, "var " + TermText.spelled(variable.name()) + ": " + type + " = " + initial);
  }

  private void channel(Channel channel) {
    line(
        1,
        "channel "
            + TermText.spelled(channel.name())
            + channel.indices().stream()
                .map(index -> "[" + terms.of(index) + "]")
                .collect(joining())
            + ": "
            + tuple(channel.fields().stream().map(terms::of).toList())
            + " capacity "
            + terms.of(channel.capacity()));
  }

  private void rule(Rule rule) {
    String parameters =
        rule.parameters().isEmpty()
            ? ""
            : rule.parameters().stream().map(terms::declared).collect(joining(", ", "(", ")"));
    line(
        2,
        "rule "
            + TermText.spelled(rule.name())
            + parameters
            + " when "
            + terms.of(rule.guard())
            + " {");
    block(3, rule.body());
    line(2, "}");
  }

  private void claims(ProcessSystem system) {
    if (!system.claims().isEmpty()) {
      line(0, "");
    }
    for (StateInvariant claim : system.claims(StateInvariant.class)) {
      line(1, "invariant " + TermText.spelled(claim.name()) + " = " + terms.of(claim.condition()));
    }
    for (TemporalProperty claim : system.claims(TemporalProperty.class)) {
      line(1, "property " + TermText.spelled(claim.name()) + " = " + terms.of(claim.formula()));
    }
    for (Fairness fair : system.fairness()) {
      String binders =
          fair.binders().stream()
              .map(binder -> "forall " + terms.declared(binder) + " | ")
              .collect(joining());
      line(1, "fair " + binders + "(" + terms.of(fair.condition()) + ")");
    }
  }

  private void block(int depth, List<Statement> block) {
    for (int i = 0; i < block.size(); i++) {
      String end = i + 1 < block.size() ? ";" : "";
      if (block.get(i) instanceof Statement.If branch) {
        branch(depth, "", branch);
        line(depth, "}" + end);
      } else if (block.get(i) instanceof Statement.Each each) {
        line(depth, "each " + terms.declared(each.binder()) + " {");
        block(depth + 1, each.body());
        line(depth, "}" + end);
      } else {
        line(depth, simple(block.get(i)) + end);
      }
    }
  }

  private void branch(int depth, String opening, Statement.If branch) {
    line(depth, opening + "if " + terms.of(branch.condition()) + " {");
    block(depth + 1, branch.then());
    if (branch.otherwise().size() == 1 && branch.otherwise().get(0) instanceof Statement.If next) {
      branch(depth, "} else ", next);
    } else if (!branch.otherwise().isEmpty()) {
      line(depth, "} else {");
      block(depth + 1, branch.otherwise());
    }
  }

  private String simple(Statement statement) {
    if (statement instanceof Statement.Assign assign) {
      return terms.of(assign.target()) + " := " + terms.of(assign.value());
    }
    if (statement instanceof Statement.Send send) {
      return terms.place(send.channel().name(), send.indices())
          + " ! "
          + tuple(send.message().stream().map(terms::of).toList());
    }
    if (statement instanceof Statement.Receive receive) {
      return terms.place(receive.channel().name(), receive.indices())
          + " ? "
          + tuple(receive.fields().stream().map(this::field).toList());
    }
    return "assert " + terms.of(((Statement.Assert) statement).condition());
  }

  private String field(Statement.Field field) {
    return field
        .equal()
        .map(terms::of)
        .or(() -> field.binder().map(binder -> "let " + terms.name(binder)))
        .orElse("_");
  }

  private static String tuple(List<String> parts) {
    return parts.size() == 1 ? parts.get(0) : "(" + String.join(", ", parts) + ")";
  }

  private void line(int depth, String line) {
    text.append("  ".repeat(depth)).append(line).append('\n');
  }
}
