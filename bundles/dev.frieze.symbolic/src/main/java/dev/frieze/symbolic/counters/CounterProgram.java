package dev.frieze.symbolic.counters;

import dev.frieze.model.Alphabet;
import dev.frieze.model.Budget;
import dev.frieze.model.Claim;
import dev.frieze.model.CounterOptions;
import dev.frieze.model.process.Binder;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Fairness;
import dev.frieze.model.process.Family;
import dev.frieze.model.process.Formula;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Move;
import dev.frieze.model.process.ProcessSystem;
import dev.frieze.model.process.Rule;
import dev.frieze.model.process.State;
import dev.frieze.model.process.Statement;
import dev.frieze.model.process.Storage;
import dev.frieze.model.process.Type;
import dev.frieze.model.process.Variable;
import dev.frieze.symbolic.check.Abstraction;
import dev.frieze.symbolic.local.LocalAnalysis;
import dev.frieze.symbolic.local.LocalStates;
import dev.frieze.symbolic.local.Locals;
import dev.frieze.symbolic.local.Uncountable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A model translated to counters, with all that leads back to the model. */
public final class CounterProgram implements Abstraction {
  /** Beyond this many counters in a family, a program is too large to be of use. */
  private static final int COUNTERS = 1000;

  private final Instance model;
  private final Form form;
  private final Prepared prepared;
  private final Setting setting;
  private final Values values;
  private final Map<Variable, List<Rule>> rebindings = new HashMap<>();
  private final IdentityHashMap<Rule, String> origins = new IdentityHashMap<>();
  private final Instance program;
  private final Lifting lifting;

  /**
   * How a program is made.
   *
   * @param serial the rules, by their full names, whose resets go one process at a time
   * @param labelQueues whether a process may be in two places of queues at once, which costs much
   */
  private record Form(CounterOptions.Analyses analyses, Set<String> serial, boolean labelQueues) {}

  private CounterProgram(Instance model, Form form, Tracking tracking, Budget budget) {
    this.model = model;
    this.form = form;
    prepared = Prepared.of(model, tracking, form.serial, budget);
    Instance source = prepared.instance();
    Countability countability = new Countability(source);
    Vocabulary vocabulary = new Vocabulary(countability, source);
    List<Crowd> crowds =
        countability.counted().stream().map(family -> crowd(family, vocabulary, budget)).toList();
    setting = new Setting(source, countability, vocabulary, crowds, budget);
    values = new Values(setting);
    Variants variants = new Variants(setting, values);
    List<Rule> rules = new ArrayList<>();
    prepared
        .opening()
        .forEach(rule -> rules.addAll(rules(variants.of(rule, true, Optional.empty()))));
    for (Rule rule : source.system().rules()) {
      Optional<Holder> watched =
          Optional.ofNullable(prepared.pins().get(rule.self()))
              .filter(pin -> rule.fair())
              .map(this::holder);
      List<Variants.Variant> all = variants.of(rule, false, watched);
      all.stream()
          .filter(v -> v.tracked() && rule.fair())
          .forEach(v -> origins.put(v.rule(), rule.fullName()));
      rules.addAll(rules(all));
    }
    prepared
        .rebindings()
        .forEach(
            (pin, rule) -> rebindings.put(pin, rules(variants.of(rule, false, Optional.empty()))));
    program = Instance.of(system(rules, List.of(), List.of()), Map.of());
    lifting = new Lifting(model, prepared, setting, program);
  }

  /**
   * The program that tracks no process, and supposes that none is ever in two places of queues.
   * Throws {@link Uncountable} if counters cannot express the rules or the observed conditions.
   */
  public static CounterProgram of(
      Instance model, List<Expr> observed, CounterOptions options, Budget budget) {
    Countability countability = new Countability(model);
    countability.checkProgram();
    observed.forEach(countability::check);
    Form form =
        new Form(
            options.analyses(),
            new Serialising(model, countability, budget).choose(options),
            false);
    return new CounterProgram(model, form, Tracking.NONE, budget);
  }

  /** Whether some rule might break that supposition. */
  public boolean supposes() {
    return !Forms.is(outgrown(), 0);
  }

  /** The same without it. */
  public CounterProgram withLabelledQueues() {
    return new CounterProgram(
        model, new Form(form.analyses, form.serial, true), Tracking.NONE, setting.budget());
  }

  /** The same, but for some processes that it tracks. */
  public CounterProgram tracking(Tracking tracking) {
    return tracking.tokens().isEmpty()
        ? this
        : new CounterProgram(model, form, tracking, setting.budget());
  }

  /** The local states that have counters, family by family. */
  public List<LocalStates> counters() {
    return setting.crowds().stream().map(Crowd::states).toList();
  }

  /** The model's rules whose resets are serial. */
  public List<Rule> serialised() {
    return prepared.serialised();
  }

  @Override
  public Instance model() {
    return model;
  }

  @Override
  public Instance program() {
    return program;
  }

  @Override
  public Expr busy() {
    return translate(prepared.busy());
  }

  @Override
  public Expr outgrown() {
    return setting.vocabulary().outgrown();
  }

  /** Throws {@link Uncountable} if it is not symmetric. */
  @Override
  public Expr translate(Expr condition) {
    setting.countability().check(condition);
    Path path = Path.START;
    for (Expr part : condition.walk().toList()) {
      if (part instanceof Expr.Bound name && prepared.pins().get(name.binder()) != null) {
        Holder holder = holder(prepared.pins().get(name.binder()));
        path =
            path.binding(
                name.binder(), new Binding.Held(setting.crowd(name.type()).orElseThrow(), holder));
      }
    }
    return values.of(condition, path);
  }

  @Override
  public Formula translate(Formula formula) {
    return adjustment().of(formula);
  }

  @Override
  public Optional<List<Rule>> rebinding(Binder binder) {
    return Optional.ofNullable(prepared.pins().get(binder)).map(rebindings::get);
  }

  @Override
  public boolean takes(Move move, Rule rule, Map<Binder, Long> bound) {
    return rule.fullName().equals(origins.get(move.rule()));
  }

  @Override
  public State abstracted(State state, Map<Binder, Long> bound) {
    return lifting.abstracted(state, bound);
  }

  @Override
  public State start(State abstracted) {
    return lifting.start(abstracted);
  }

  @Override
  public Stream<Move> moves(State state, Map<Binder, Long> bound) {
    return lifting.moves(state, bound);
  }

  @Override
  public UnaryOperator<Move> matching(State from, State to, Map<Binder, Long> bound) {
    return lifting.matching(from, to, bound);
  }

  boolean hasOpening() {
    return !prepared.opening().isEmpty();
  }

  /** The same form of a formula also skips an opening. */
  Adjustment adjustment() {
    return new Adjustment(
        prepared.serialised().isEmpty() && !hasOpening() ? Forms.FALSE : busy(), this::translate);
  }

  Vocabulary vocabulary() {
    return setting.vocabulary();
  }

  ProcessSystem system(List<Rule> rules, List<Fairness> fairness, List<Claim> claims) {
    Vocabulary vocabulary = setting.vocabulary();

    return new ProcessSystem(
        model.system().name() + "Counters",
        List.of(),
        List.of(vocabulary.process()),
        vocabulary.variables(),
        vocabulary.channels(),
        rules,
        fairness,
        List.of(),
        Optional.empty(),
        new Alphabet(List.of()),
        new Alphabet(vocabulary.literals()),
        claims,
        model.system().range());
  }

  private static List<Rule> rules(List<Variants.Variant> variants) {
    return variants.stream().map(Variants.Variant::rule).toList();
  }

  private Holder holder(Variable pin) {
    return setting.crowd(pin.type()).orElseThrow().holder(prepared.instance().storage(pin).base());
  }

  private Crowd crowd(Family family, Vocabulary vocabulary, Budget budget) {
    Instance source = prepared.instance();
    Locals locals = new Locals(source, family);
    LocalStates states = new LocalAnalysis(locals, budget).states(form.analyses);
    if (states.size() > COUNTERS) {
      throw new Uncountable(
          family.range(),
          String.format(
              Locale.ROOT,
              "%s needs %,d counters, and the limit is %,d",
              family.name(),
              states.size(),
              COUNTERS));
    }
    List<Storage> holding =
        Stream.concat(
                prepared.rebindings().keySet().stream().map(source::storage),
                source.storages().stream())
            .filter(storage -> locals.isMember(storage.type()))
            .distinct()
            .toList();
    int moving =
        source.system().rules().stream().mapToInt(rule -> handled(rule, locals)).max().orElse(0);
    return new Crowd(states, holding, form.labelQueues, Math.max(1, moving), vocabulary);
  }

  /** At most how many members of a family a rule comes to know. */
  private static int handled(Rule rule, Locals locals) {
    Stream<Type> received =
        rule.statements()
            .filter(Statement.Receive.class::isInstance)
            .flatMap(receive -> ((Statement.Receive) receive).fields().stream())
            .flatMap(field -> field.binder().stream())
            .map(Binder::type);
    Stream<Type> read =
        Countability.parts(rule.body()).filter(Expr.Head.class::isInstance).map(Expr::type);
    return (int)
        Stream.of(rule.binders().stream().map(Binder::type), received, read)
            .flatMap(t -> t)
            .filter(locals::isMember)
            .count();
  }
}
