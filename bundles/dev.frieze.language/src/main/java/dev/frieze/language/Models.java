package dev.frieze.language;

import static java.util.stream.Collectors.joining;

import dev.frieze.language.lowering.Lowering;
import dev.frieze.language.parsing.FriezeText;
import dev.frieze.language.parsing.Nodes;
import dev.frieze.language.peers.PeerFormat;
import dev.frieze.language.print.Systems;
import dev.frieze.language.syntax.Member;
import dev.frieze.language.syntax.SymmetryText;
import dev.frieze.language.syntax.SystemText;
import dev.frieze.language.text.Diagnostic;
import dev.frieze.language.text.Limits;
import dev.frieze.language.text.Refusal;
import dev.frieze.language.text.Source;
import dev.frieze.language.typing.Findings;
import dev.frieze.language.typing.ProcessLowering;
import dev.frieze.language.typing.Symmetries;
import dev.frieze.model.Budget;
import dev.frieze.model.Claim;
import dev.frieze.model.Model;
import dev.frieze.model.SourceRange;
import dev.frieze.model.Symmetry;
import dev.frieze.model.WordSystem;
import dev.frieze.model.process.ProcessSymmetry;
import dev.frieze.model.process.ProcessSystem;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** Reads a model in whichever format its first word announces. Safe to call from any thread. */
public final class Models {
  private Models() {}

  /**
   * Does the start-up work of reading a {@code .frieze} file, so that the first one is read sooner.
   */
  public static void prepare() {
    FriezeText.prepare();
  }

  /**
   * Throws {@link dev.frieze.model.Exhausted} only when the budget's time ends or it is cancelled.
   */
  public static Reading read(Source source, Budget budget) {
    List<Diagnostic> diagnostics = new ArrayList<>();
    Optional<Model> system = Optional.empty();
    try {
      system = lower(source, diagnostics::add, budget.withMemory(Limits.AUTOMATON_BYTES));
    } catch (Refusal refusal) {
      diagnostics.addAll(refusal.errors());
    }
    diagnostics.sort(Comparator.comparingInt(diagnostic -> diagnostic.range().offset()));
    return new Reading(system, List.copyOf(diagnostics));
  }

  /** A model that {@link #read} accepts, as Frieze source. */
  public static String toFrieze(Source source) {
    return PeerFormat.of(source)
        .map(format -> format.parse(source, warning -> {}).toFrieze(source))
        .orElse(source.text());
  }

  /**
   * Reads what would follow the word {@code symmetry} in a system's file. A {@link Refusal} has
   * ranges in the given text.
   */
  public static Claim claim(String text, Model system, Budget budget) {
    if (!(system instanceof ProcessSystem processes)) {
      return claim(text, (WordSystem) system, budget);
    }
    ProcessSymmetry claim =
        claim(
            "param n = 0",
            text,
            budget,
            parsed ->
                new Symmetries(processes.families(), processes.literals())
                    .claim((SymmetryText) parsed.getMembers().get(1)));
    return new ProcessSymmetry(
        claim.name(), claim.pattern(), claim.families(), claim.perAction(), system.range());
  }

  /** The same, where the level is known. */
  public static Symmetry claim(String text, WordSystem system, Budget budget) {
    String members =
        Systems.letters(system.alphabet())
            + system.patterns().stream()
                .map(pattern -> " transducer `" + pattern.name() + "` = ()")
                .collect(joining());
    Symmetry claim =
        claim(
            members,
            text,
            budget,
            parsed ->
                (Symmetry)
                    new Lowering(parsed, warning -> {}, budget).claims(system.patterns()).get(0));
    return new Symmetry(claim.name(), claim.pattern(), claim.perAction(), system.range());
  }

  private static <C> C claim(
      String members, String text, Budget budget, Function<SystemText, C> lowering) {
    String context = "system S { " + members + " symmetry ";
    try {
      SystemText parsed = FriezeText.parse(context + text + "\n}", budget);
      for (Member member : parsed.getMembers()) {
        if (Nodes.range(member).offset() >= context.length()) {
          throw new Refusal(Nodes.range(member), "expected one pattern only");
        }
      }
      return lowering.apply(parsed);
    } catch (Refusal refusal) {
      Diagnostic error = refusal.errors().get(0);
      int offset = Math.max(0, error.range().offset() - context.length());
      throw offset >= text.length()
          ? new Refusal(new SourceRange(text.length(), 0), "the pattern is incomplete")
          : new Refusal(
              new SourceRange(offset, Math.min(error.range().length(), text.length() - offset)),
              error.message());
    }
  }

  private static Optional<Model> lower(Source source, Consumer<Diagnostic> found, Budget budget) {
    Source.checkText(source.text());
    Optional<PeerFormat> format = PeerFormat.of(source);
    if (format.isPresent()) {
      return words(format.get().parse(source, found).lower(found, budget), found, budget);
    }
    SystemText text = FriezeText.parse(source.text(), budget);
    if (!text.isProcessLevel()) {
      return words(new Lowering(text, found, budget).system(), found, budget);
    }
    Findings findings = new Findings();
    Optional<ProcessSystem> system = new ProcessLowering(text, findings, budget).system();
    findings.diagnostics().forEach(found);
    return system.map(Model.class::cast);
  }

  private static Optional<Model> words(
      WordSystem system, Consumer<Diagnostic> warnings, Budget budget) {
    Limits.build(system.range(), () -> Vacuity.warnings(system, budget)).forEach(warnings);
    return Optional.of(system);
  }
}
