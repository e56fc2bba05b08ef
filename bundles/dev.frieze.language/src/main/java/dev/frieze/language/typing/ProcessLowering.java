package dev.frieze.language.typing;

import com.google.common.base.Suppliers;
import dev.frieze.automata.Allowance;
import dev.frieze.language.lowering.Lowering;
import dev.frieze.language.parsing.Nodes;
import dev.frieze.language.syntax.AliasText;
import dev.frieze.language.syntax.CertificateText;
import dev.frieze.language.syntax.ChannelText;
import dev.frieze.language.syntax.DefinitionText;
import dev.frieze.language.syntax.FairText;
import dev.frieze.language.syntax.GoalText;
import dev.frieze.language.syntax.HaltText;
import dev.frieze.language.syntax.Member;
import dev.frieze.language.syntax.ParamText;
import dev.frieze.language.syntax.ProcessText;
import dev.frieze.language.syntax.ProgressText;
import dev.frieze.language.syntax.PropertyText;
import dev.frieze.language.syntax.QuantifiedText;
import dev.frieze.language.syntax.RuleText;
import dev.frieze.language.syntax.ServiceText;
import dev.frieze.language.syntax.StateInvariantText;
import dev.frieze.language.syntax.SymmetryText;
import dev.frieze.language.syntax.SystemText;
import dev.frieze.language.syntax.Term;
import dev.frieze.language.syntax.VariableText;
import dev.frieze.language.text.Diagnostic;
import dev.frieze.language.text.Refusal;
import dev.frieze.model.Claim;
import dev.frieze.model.SourceRange;
import dev.frieze.model.process.Binder;
import dev.frieze.model.process.Channel;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Fairness;
import dev.frieze.model.process.Family;
import dev.frieze.model.process.Formula;
import dev.frieze.model.process.Parameter;
import dev.frieze.model.process.ProcessSystem;
import dev.frieze.model.process.Rule;
import dev.frieze.model.process.StateInvariant;
import dev.frieze.model.process.TemporalProperty;
import dev.frieze.model.process.Type;
import dev.frieze.model.process.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.xtext.EcoreUtil2;

/** Checks every member of a process model, and puts the system together. */
public final class ProcessLowering {
  private final SystemText text;
  private final Findings findings;
  private final Allowance allowance;
  private final Declarations system;
  private final Events events;
  private final Scope global;
  private final Supplier<Symmetries> symmetries;
  private final Supplier<Lowering> proofs;

  public ProcessLowering(SystemText text, Findings findings, Allowance allowance) {
    this.text = text;
    this.findings = findings;
    this.allowance = allowance;
    system = new Declarations(text, findings, allowance);
    events = new Events(system);
    global = Scope.of(system, Optional.empty());
    symmetries =
        Suppliers.memoize(
            () ->
                new Symmetries(
                    findings.all(system.all(ProcessText.class), system::family),
                    system.literals().alphabet()));
    proofs = Suppliers.memoize(() -> new Lowering(text, findings::add, allowance));
  }

  /** The system, unless the findings then hold an error. */
  public Optional<ProcessSystem> system() {
    List<Parameter> parameters = each(ParamText.class, system::parameter);
    List<Family> families = each(ProcessText.class, system::family);
    each(AliasText.class, system::alias);
    List<Variable> variables = each(VariableText.class, system::variable);
    List<Channel> channels = each(ChannelText.class, system::channel);
    system.all(DefinitionText.class).forEach(system::check);
    checkNames();
    ProcessSystem lowered =
        new ProcessSystem(
            text.getName(),
            parameters,
            families,
            variables,
            channels,
            each(RuleText.class, this::rule),
            each(FairText.class, this::fairness),
            once(ProgressText.class, "'progress' is given twice; list the measures with ','")
                .map(progress -> findings.each(progress.getMeasures(), this::measure))
                .orElse(List.of()),
            once(HaltText.class, "'halt' is given twice; join the two with '||'")
                .flatMap(halt -> findings.attempt(() -> condition(halt.getCondition(), global))),
            events.alphabet(),
            system.literals().alphabet(),
            findings.each(text.getMembers(), this::claim).stream()
                .flatMap(Optional::stream)
                .toList(),
            Nodes.nameRange(text));
    findings.finish();
    return findings.isComplete() ? Optional.of(lowered) : Optional.empty();
  }

  private void checkNames() {
    for (ProcessText process : system.all(ProcessText.class)) {
      findings.distinct("rule", EcoreUtil2.typeSelect(process.getMembers(), RuleText.class));
    }
    findings.distinct(
        "claim",
        text.getMembers().stream()
            .filter(
                member -> member instanceof StateInvariantText || member instanceof PropertyText)
            .toList());
    findings.distinct("goal", system.all(GoalText.class));
  }

  private Rule rule(RuleText rule) {
    SourceRange range = Nodes.nameRange(rule);
    Family family = system.family((ProcessText) rule.eContainer());
    Binder self = Members.self(family, range);
    List<Binder> parameters = new ArrayList<>();
    Scope scope =
        Members.inProcess(self, system.scope(rule)).bind(rule.getParameters(), parameters);
    Expr guard =
        Optional.ofNullable(rule.getGuard())
            .flatMap(term -> findings.attempt(() -> Terms.condition(term, scope)))
            .orElse(Types.truth(true, range));
    Rule lowered =
        new Rule(
            rule.getName(),
            family,
            self,
            List.copyOf(parameters),
            guard,
            events.of(rule),
            Statements.block(rule.getBody(), scope),
            rule.isFair(),
            range);
    lowered
        .expressions()
        .flatMap(expression -> Sizes.check(expression).walk())
        .filter(Expr.Deadlocked.class::isInstance)
        .forEach(
            use ->
                findings.add(
                    Diagnostic.error(
                        use.range(),
                        "the rule '"
                            + rule.getName()
                            + "' cannot use 'deadlocked', which depends on whether rules are enabled")));
    return lowered;
  }

  private Fairness fairness(FairText fair) {
    List<Binder> binders = new ArrayList<>();
    Scope scope = global;
    Term term = fair.getCondition();
    while (term instanceof QuantifiedText all && all.getQuantifier().equals("forall")) {
      scope = scope.bind(all.getBinders(), binders);
      term = all.getBody();
    }
    return new Fairness(List.copyOf(binders), condition(term, scope), Nodes.range(fair));
  }

  private Expr measure(Term term) {
    Expr value = Terms.value(term, null, global);
    if (!Types.isNumber(value.type())) {
      throw new Refusal(
          Nodes.range(term),
          "a measure of progress is an integer, but this is "
              + Types.describe(value.type())
              + "; 'if … then 1 else 0' turns a condition into one");
    }
    return Sizes.check(Types.fit(value, Type.Whole.TYPE, Nodes.range(term)));
  }

  private Optional<Claim> claim(Member member) {
    if (member instanceof StateInvariantText invariant) {
      Expr condition = condition(invariant.getCondition(), global);
      return Optional.of(
          new StateInvariant(invariant.getName(), condition, Nodes.nameRange(invariant)));
    }
    if (member instanceof PropertyText property) {
      Formula formula = Sizes.check(Formulas.formula(property.getFormula(), global));
      return Optional.of(
          new TemporalProperty(property.getName(), formula, Nodes.nameRange(property)));
    }
    if (member instanceof SymmetryText symmetry) {
      return Optional.of(symmetries.get().claim(symmetry));
    }
    if (member instanceof CertificateText certificate) {
      return Optional.of(proofs.get().certificate(certificate));
    }
    if (member instanceof ServiceText service) {
      return Optional.of(events.service(service, allowance));
    }
    return member instanceof GoalText goal ? Optional.of(Symmetries.goal(goal)) : Optional.empty();
  }

  private static Expr condition(Term term, Scope scope) {
    return Sizes.check(Terms.condition(term, scope));
  }

  private <M extends Member, T> List<T> each(Class<M> kind, Function<M, T> lowering) {
    return findings.each(system.all(kind), lowering);
  }

  private <M extends Member> Optional<M> once(Class<M> kind, String message) {
    List<M> members = system.all(kind);
    members.stream()
        .skip(1)
        .forEach(again -> findings.add(Diagnostic.error(Nodes.range(again), message)));
    return members.stream().findFirst();
  }
}
