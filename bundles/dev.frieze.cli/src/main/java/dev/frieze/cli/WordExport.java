package dev.frieze.cli;

import dev.frieze.analysis.Evidence;
import dev.frieze.analysis.FoundPushdown;
import dev.frieze.analysis.Proved;
import dev.frieze.analysis.Result;
import dev.frieze.automata.Transducer;
import dev.frieze.cli.json.AutomatonJson;
import dev.frieze.cli.json.ProofJson;
import dev.frieze.diagram.Graph;
import dev.frieze.diagram.Look;
import dev.frieze.language.Models;
import dev.frieze.language.print.Blocks;
import dev.frieze.language.print.Proofs;
import dev.frieze.language.print.Pushdowns;
import dev.frieze.language.print.Systems;
import dev.frieze.language.text.Limits;
import dev.frieze.model.Alphabet;
import dev.frieze.model.Budget;
import dev.frieze.model.Certificate;
import dev.frieze.model.Claim;
import dev.frieze.model.Exhausted;
import dev.frieze.model.Goal;
import dev.frieze.model.NearMiss;
import dev.frieze.model.Pattern;
import dev.frieze.model.Proof;
import dev.frieze.model.Verdict;
import dev.frieze.model.WordSystem;
import java.util.ArrayList;
import java.util.List;

/** Writes a system of words, or one of its transducers. A process model is compiled for it. */
record WordExport(Input input, ExportCommand.Format format, Budget budget) {
  /** The system; of a drawing, all its steps. */
  String whole() {
    WordSystem system = input.analysis().wordSystem(budget);
    return switch (format) {
      case FRIEZE ->
          input.model() instanceof WordSystem ? Models.toFrieze(input.source()) : source(system);
      case JSON -> AutomatonJson.of(system) + "\n";
      case SVG, DOT -> part(new Pattern.Regular(system.name(), system.steps(budget)));
    };
  }

  /**
   * An action, a transducer, a pushdown, a certificate, or what is found for a goal or an
   * invariant.
   */
  String named(String wanted) {
    WordSystem system = input.analysis().wordSystem(budget);
    List<Pattern.Written> parts = new ArrayList<>(system.patterns());
    system
        .actions()
        .forEach(action -> parts.add(new Pattern.Regular(action.name(), action.steps())));
    List<String> known = new ArrayList<>();
    for (Pattern.Written part : parts) {
      if (part.name().equals(wanted)) {
        return part(part);
      }
      known.add(part.name());
    }
    for (Goal goal : input.model().goals()) {
      if (goal.name().equals(wanted)) {
        return synthesized(goal);
      }
      known.add(goal.name());
    }
    for (Claim claim : input.model().claims()) {
      if (claim instanceof Certificate || claim.kind() == Claim.Kind.INVARIANT) {
        if (claim.name().equals(wanted)) {
          return proof(claim);
        }
        known.add(claim.name());
      }
    }
    throw new BadInput(
        input.source().name()
            + ": nothing is named '"
            + wanted
            + "'"
            + NearMiss.hint(wanted, known));
  }

  String pattern(String text) {
    Transducer transducer =
        input
            .analysis()
            .transducer(input.claim(text, budget), budget)
            .orElseThrow(() -> new BadInput("frieze: '" + text + "' is no finite transducer"));
    return part(new Pattern.Regular(text.strip(), transducer));
  }

  private String source(WordSystem compiled) {
    if (compiled.alphabet().size() > Limits.LETTERS) {
      throw new Exhausted(
          Verdict.Unknown.BOUND,
          "the words have "
              + compiled.alphabet().size()
              + " letters, and a text may have "
              + Limits.LETTERS
              + "; use --format json");
    }
    return Systems.of(compiled);
  }

  private String synthesized(Goal goal) {
    Result result = input.analysis().check(goal, budget);
    if (result.evidence() instanceof Evidence.Found found && found.transducer().isPresent()) {
      return part(new Pattern.Regular(goal.name(), found.transducer().get()));
    }
    if (result.evidence() instanceof FoundPushdown found) {
      return part(found.pattern());
    }
    throw nothing(result);
  }

  private String proof(Claim claim) {
    if (claim instanceof Certificate written) {
      Proof proof = written.proof();
      Alphabet letters = written.letters();
      return proof(
          claim.name(),
          proof,
          letters,
          Proofs.certificate(claim.name(), written.invariant(), proof, letters));
    }
    Result result = input.analysis().prove(claim, Proof.Method.AUTO, budget);
    if (!(result.evidence() instanceof Proved proved)) {
      throw nothing(result);
    }
    return proof(
        "The proof of " + claim.name(),
        proved.proof(),
        proved.letters(),
        Proofs.members(input.model(), claim, proved.proof(), proved.letters()));
  }

  private String proof(String title, Proof proof, Alphabet letters, String source) {
    return switch (format) {
      case SVG, DOT ->
          format.draw(
              proof instanceof Proof.Abstraction abstraction
                  ? Graph.of(title, abstraction.map(), letters)
                  : Graph.of(title, proof.automaton(), letters),
              Look.PLAIN,
              budget);
      case JSON -> ProofJson.of(proof, letters) + "\n";
      case FRIEZE -> source + "\n";
    };
  }

  private Ending nothing(Result result) {
    return new Ending(
        result.verdict() == Verdict.FAILS ? Status.REFUTED : Status.UNDECIDED,
        Printout.text(input, result));
  }

  private String part(Pattern.Written part) {
    Alphabet alphabet = input.analysis().alphabet();
    return switch (format) {
      case SVG, DOT ->
          format.draw(
              part instanceof Pattern.Regular regular
                  ? Graph.of(part.name(), regular.transducer(), alphabet)
                  : Graph.of(part.name(), (Pattern.Stacked) part, alphabet),
              Look.PLAIN,
              budget);
      case JSON -> AutomatonJson.of(part, alphabet) + "\n";
      case FRIEZE ->
          (part instanceof Pattern.Regular regular
                  ? Blocks.transducer(part.name(), regular.transducer(), alphabet)
                  : Pushdowns.of(part.name(), (Pattern.Stacked) part, alphabet))
              + "\n";
    };
  }
}
