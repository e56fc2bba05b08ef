package dev.frieze.ide.assist;

import dev.frieze.ide.assist.Glossary.Place;
import dev.frieze.ide.draft.Draft;
import dev.frieze.ide.draft.Entry;
import dev.frieze.ide.draft.Role;
import dev.frieze.ide.draft.Symbol;
import dev.frieze.model.Budget;
import dev.frieze.model.Condition;
import dev.frieze.model.SourceRange;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Tells from a word's context what could stand in its place, the likeliest first. */
final class Proposer {
  private static final Set<String> DECLARING =
      Set.of(
          "system",
          "action",
          "invariant",
          "transducer",
          "pushdown",
          "synthesize",
          "param",
          "type",
          "var",
          "channel",
          "define",
          "process",
          "rule",
          "property",
          "each");

  private static final Set<Symbol.Kind> VALUES =
      Set.of(
          Symbol.Kind.VARIABLE,
          Symbol.Kind.LITERAL,
          Symbol.Kind.PARAMETER,
          Symbol.Kind.CHANNEL,
          Symbol.Kind.DEFINITION,
          Symbol.Kind.PROCESS,
          Symbol.Kind.BOUND_NAME);

  private final Draft draft;
  private final SourceRange word;
  private final Context context;
  private final Budget budget;

  Proposer(Draft draft, SourceRange word, Budget budget) {
    this.draft = draft;
    this.word = word;
    this.budget = budget;
    context = Context.at(draft, word.offset());
  }

  Stream<Proposal> proposals() {
    List<String> enclosing = context.enclosing();
    if (enclosing.isEmpty()) {
      return context.member().isEmpty() ? words(Place.FILE) : Stream.empty();
    }
    if (!context.fresh() && context.member().size() == 1 && DECLARING.contains(context.keyword())) {
      return Stream.empty();
    }
    if (enclosing.contains("rule")) {
      return Stream.concat(
          terms(!context.fresh())
              .filter(name -> !context.fresh() || !name.role().equals(Optional.of(Role.LETTER))),
          context.fresh() ? words(Place.STATEMENT) : Stream.empty());
    }
    return switch (enclosing.get(enclosing.size() - 1)) {
      case "system" -> context.fresh() ? members() : inMember();
      case "process" -> context.fresh() ? words(Place.LOCAL_MEMBER) : inMember();
      case "synthesize" -> inGoal();
      case "action", "transducer", "pushdown", "invariant", "valid", "initial", "service" ->
          inBlock();
      default -> Stream.empty();
    };
  }

  /** A system that has not yet chosen its level could take a member of either. */
  private Stream<Proposal> members() {
    if (draft.processLevel()) {
      return words(Place.PROCESS_MEMBER);
    }
    return symbols(Symbol.Kind.LETTER).findAny().isPresent()
        ? words(Place.WORD_MEMBER)
        : Stream.concat(words(Place.WORD_MEMBER), words(Place.PROCESS_MEMBER));
  }

  private Stream<Proposal> inMember() {
    if (context.keyword().equals("symmetry")) {
      return inSymmetry();
    }
    if (context.previous().equals("proves")) {
      return symbols(Symbol.Kind.CLAIM);
    }
    if (context.previous().equals("emits")) {
      return symbols(Symbol.Kind.EVENT);
    }
    if (context.keyword().equals("letters")) {
      return Stream.empty();
    }
    if (!draft.processLevel() || context.keyword().equals("service")) {
      return letters();
    }
    if (!context.wantsOperand() && context.keyword().equals("rule")) {
      return words(Place.RULE_HEAD);
    }
    boolean afterType =
        context.keyword().equals("channel")
            && !context.member().contains("capacity")
            && (!context.wantsOperand() || context.previous().equals("?"));
    return afterType ? words(Place.CHANNEL_END) : terms(true);
  }

  private Stream<Proposal> inSymmetry() {
    if (context.member().contains("rename") && context.isInBrackets()) {
      return symbols(draft.processLevel() ? Symbol.Kind.LITERAL : Symbol.Kind.LETTER);
    }
    return switch (context.previous()) {
      case "symmetry", "then", "(" ->
          Stream.concat(words(Place.PATTERN), symbols(Symbol.Kind.PATTERN));
      case "of", "," -> symbols(Symbol.Kind.PROCESS);
      case "fixing", "by", "per" -> Stream.empty();
      default ->
          words(Place.MODIFIER).filter(word -> draft.processLevel() || !word.label().equals("of"));
    };
  }

  private Stream<Proposal> inGoal() {
    if (context.fresh()) {
      return words(Place.CLAUSE);
    }
    return Set.of("require", "waive").contains(context.keyword())
        ? Arrays.stream(Condition.values())
            .map(
                condition ->
                    Proposal.of(condition.keyword(), "condition", Optional.of(Role.KEYWORD)))
        : symbols(Symbol.Kind.LETTER);
  }

  private Stream<Proposal> inBlock() {
    if (!context.fresh() && context.member().contains(":")) {
      return Set.of("push", "pop").contains(context.previous())
          ? symbols(Symbol.Kind.STACK_SYMBOL)
          : letters();
    }
    List<Entry> path = draft.outline().map(all -> all.pathTo(word.offset())).orElse(List.of());
    SourceRange member = path.isEmpty() ? word : path.get(path.size() - 1).range();
    Stream<Proposal> states =
        draft
            .symbols()
            .filter(symbol -> symbol.kind() == Symbol.Kind.STATE && !symbol.range().equals(word))
            .filter(
                state ->
                    member.offset() <= state.range().offset()
                        && state.range().end() <= member.end())
            .map(Proposal::of);
    return Stream.concat(states, context.fresh() ? words(Place.BLOCK_LINE) : Stream.empty());
  }

  private Stream<Proposal> letters() {
    boolean events = context.keyword().equals("service") || context.enclosing().contains("service");
    return Stream.concat(
        symbols(events ? Symbol.Kind.EVENT : Symbol.Kind.LETTER), words(Place.WORDS));
  }

  private Stream<Proposal> terms(boolean builtIn) {
    boolean type = context.previous().equals(":") || context.previous().equals("of");
    boolean field = context.previous().equals(".");
    Set<Symbol.Kind> kinds =
        type
            ? Set.of(Symbol.Kind.PROCESS, Symbol.Kind.TYPE)
            : field ? Set.of(Symbol.Kind.VARIABLE, Symbol.Kind.DEFINITION) : VALUES;
    Map<String, Symbol> known = new LinkedHashMap<>();
    draft
        .symbols()
        .filter(symbol -> kinds.contains(symbol.kind()))
        .forEach(symbol -> known.putIfAbsent(symbol.name(), symbol));
    // The checker also knows what the parser has lost after the unfinished text.
    Stream<Proposal> names =
        Probe.names(draft, word, budget).orElse(List.copyOf(known.keySet())).stream()
            .filter(name -> known.containsKey(name) || Glossary.meaning(name, true).isEmpty())
            .map(
                name ->
                    known.containsKey(name)
                        ? Proposal.of(known.get(name))
                        : Proposal.of(Proposal.spelled(name), "", Optional.empty()));
    if (field || !builtIn) {
      return names;
    }
    boolean temporal = !type && Set.of("property", "define").contains(context.keyword());
    return Stream.of(
            names,
            temporal ? words(Place.FORMULA) : Stream.<Proposal>empty(),
            words(type ? Place.TYPE : Place.TERM))
        .flatMap(Function.identity());
  }

  private Stream<Proposal> symbols(Symbol.Kind kind) {
    return draft.symbols().filter(symbol -> symbol.kind() == kind).map(Proposal::of);
  }

  private static Stream<Proposal> words(Place place) {
    return Glossary.at(place).stream();
  }
}
