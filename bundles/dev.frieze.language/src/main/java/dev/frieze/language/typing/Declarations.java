package dev.frieze.language.typing;

import static java.util.Objects.requireNonNull;

import dev.frieze.automata.Allowance;
import dev.frieze.language.parsing.Nodes;
import dev.frieze.language.syntax.AliasText;
import dev.frieze.language.syntax.ChannelText;
import dev.frieze.language.syntax.DefinitionText;
import dev.frieze.language.syntax.Member;
import dev.frieze.language.syntax.ParamText;
import dev.frieze.language.syntax.ProcessText;
import dev.frieze.language.syntax.SystemText;
import dev.frieze.language.syntax.VariableText;
import dev.frieze.language.text.Limits;
import dev.frieze.language.text.Refusal;
import dev.frieze.model.process.Channel;
import dev.frieze.model.process.Family;
import dev.frieze.model.process.Parameter;
import dev.frieze.model.process.Variable;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;

/** The names that a system declares. Each is lowered when first needed, so any order will do. */
final class Declarations {
  private final SystemText system;
  private final Findings findings;
  private final Allowance allowance;
  private final Map<EObject, Map<String, Member>> names = new HashMap<>();
  private final Map<Member, Integer> numbers = new HashMap<>();
  private final Map<Member, Optional<?>> lowered = new HashMap<>();
  private final Set<Member> pending = new HashSet<>();
  private final Set<DefinitionText> faulty = new HashSet<>();
  private final Literals literals;
  private int spent;

  Declarations(SystemText system, Findings findings, Allowance allowance) {
    this.system = system;
    this.findings = findings;
    this.allowance = allowance;
    literals = new Literals(system);
    declare(system, system.getMembers());
    all(ProcessText.class).forEach(process -> declare(process, process.getMembers()));
    for (Class<? extends Member> kind :
        List.of(ParamText.class, VariableText.class, ChannelText.class)) {
      List<? extends Member> members = all(kind);
      IntStream.range(0, members.size()).forEach(i -> numbers.put(members.get(i), i));
    }
  }

  Findings findings() {
    return findings;
  }

  Literals literals() {
    return literals;
  }

  /** The members of one kind, those of processes too, in the order of the text. */
  <M extends Member> List<M> all(Class<M> kind) {
    return system.getMembers().stream()
        .flatMap(
            member ->
                member instanceof ProcessText process
                    ? Stream.concat(Stream.of(member), process.getMembers().stream())
                    : Stream.of(member))
        .filter(kind::isInstance)
        .map(kind::cast)
        .toList();
  }

  Map<String, Member> globals() {
    return requireNonNull(names.get(system));
  }

  Map<String, Member> locals(ProcessText process) {
    return requireNonNull(names.get(process));
  }

  ProcessText text(Family family) {
    return (ProcessText) requireNonNull(globals().get(family.name()));
  }

  static Optional<ProcessText> owner(Member member) {
    return member.eContainer() instanceof ProcessText process
        ? Optional.of(process)
        : Optional.empty();
  }

  /** Counts work, which definitions that use definitions can make exponential. */
  void spend() {
    if (++spent % 1024 == 0) {
      allowance.permit(0);
    }
    if (spent > Limits.TERMS) {
      throw new Refusal(
          Nodes.nameRange(system),
          "with its definitions written out, this model has more than " + Limits.TERMS + " parts");
    }
  }

  Parameter parameter(ParamText text) {
    return once(text, Parameter.class, () -> Members.parameter(text, number(text), scope(text)));
  }

  Family family(ProcessText text) {
    return once(text, Family.class, () -> Members.family(text, scope(text)));
  }

  Variable variable(VariableText text) {
    return once(text, Variable.class, () -> Members.variable(text, number(text), scope(text)));
  }

  Channel channel(ChannelText text) {
    return once(text, Channel.class, () -> Members.channel(text, number(text), scope(text)));
  }

  TypeTexts.Shape alias(AliasText text) {
    return once(text, TypeTexts.Shape.class, () -> TypeTexts.shape(text.getType(), scope(text)));
  }

  /**
   * Checks a definition on its own. Its uses then do not repeat its error, or the work before it.
   */
  void check(DefinitionText text) {
    if (findings
        .attempt(
            () -> {
              Definitions.check(text, scope(text));
              return text;
            })
        .isEmpty()) {
      faulty.add(text);
    }
  }

  boolean isFaulty(DefinitionText text) {
    return faulty.contains(text);
  }

  Scope scope(Member member) {
    return Scope.of(this, owner(member));
  }

  private int number(Member member) {
    return requireNonNull(numbers.get(member));
  }

  private <T> T once(Member member, Class<T> kind, Supplier<T> lowering) {
    Optional<?> known = lowered.get(member);
    if (known == null) {
      if (pending.contains(member)) {
        throw new Refusal(
            Nodes.nameRange(member), "'" + Nodes.name(member) + "' is declared in terms of itself");
      }
      if (pending.size() >= Limits.FORWARD) {
        throw new Refusal(
            Nodes.nameRange(member),
            "more than "
                + Limits.FORWARD
                + " declarations in a row each need a later one; declare this one earlier");
      }
      pending.add(member);
      known = findings.attempt(lowering);
      pending.remove(member);
      lowered.put(member, known);
    }
    return known.map(kind::cast).orElseThrow(Findings.Abandoned::new);
  }

  private void declare(EObject container, List<Member> members) {
    List<Member> named =
        members.stream()
            .filter(
                member ->
                    member instanceof ParamText
                        || member instanceof AliasText
                        || member instanceof VariableText
                        || member instanceof ChannelText
                        || member instanceof DefinitionText
                        || member instanceof ProcessText)
            .toList();
    findings.distinct("name", named);
    Map<String, Member> byName = new LinkedHashMap<>();
    named.forEach(member -> byName.putIfAbsent(Nodes.name(member), member));
    names.put(container, byName);
  }
}
