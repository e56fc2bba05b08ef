package dev.frieze.ide.exhibits;

import dev.frieze.analysis.Analysis;
import dev.frieze.analysis.Attempt;
import dev.frieze.automata.Automaton;
import dev.frieze.automata.Transducer;
import dev.frieze.language.parsing.FriezeText;
import dev.frieze.language.parsing.Nodes;
import dev.frieze.language.peers.PeerFormat;
import dev.frieze.language.syntax.Initial;
import dev.frieze.language.syntax.PatternDefinition;
import dev.frieze.language.syntax.Valid;
import dev.frieze.language.text.Source;
import dev.frieze.model.Action;
import dev.frieze.model.Alphabet;
import dev.frieze.model.Budget;
import dev.frieze.model.Claim;
import dev.frieze.model.Invariant;
import dev.frieze.model.Pattern;
import dev.frieze.model.SourceRange;
import dev.frieze.model.Symmetry;
import dev.frieze.model.WordSystem;
import dev.frieze.model.process.Irregular;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;

/** Finds the member of a model that the caret is in, and its automaton. */
public final class Gallery {
  private final Source source;
  private final Budget budget;

  /** By the offset of their first lines. A member with nothing to say gives nothing. */
  private final NavigableMap<Integer, Supplier<Optional<Showing>>> members = new TreeMap<>();

  private Gallery(Source source, Budget budget) {
    this.source = source;
    this.budget = budget;
  }

  /** Above the first member that can be drawn, it is all steps. A goal gives nothing. */
  public static Optional<Showing> at(Source source, int caret, Analysis analysis, Budget budget) {
    SourceRange whole = analysis.model().range();
    return Attempt.orElse(
        () -> {
          try {
            Gallery gallery = new Gallery(source, budget);
            gallery.hang(analysis);
            return gallery.members.floorEntry(caret).getValue().get();
          } catch (Irregular irregular) {
            String headline = "This does not read as words, so it has no transducer";
            return Optional.of(
                Showing.inWords(headline, irregular.getMessage(), irregular.range()));
          }
        },
        cause -> Optional.of(Showing.inWords("There is no drawing", cause.getMessage(), whole)));
  }

  private void hang(Analysis analysis) {
    WordSystem system = analysis.wordSystem(budget);
    String kind = analysis.instance().isPresent() ? "rule " : "action ";
    Alphabet letters = system.alphabet();
    Supplier<Exhibit> steps =
        () -> Exhibit.of("The steps of " + system.name(), system.steps(budget), letters);
    members.put(0, () -> Optional.of(Showing.of(steps.get(), system.range())));
    for (Action action : system.actions()) {
      hang(action.range(), () -> exhibit(kind + action.name(), action.steps(), letters));
    }
    // Where a process model's invariant is regular, its automaton takes its place.
    Stream.concat(analysis.model().claims().stream(), system.claims().stream())
        .forEach(
            c -> members.put(source.lineStart(c.range().offset()), () -> of(c, analysis, letters)));
    if (analysis.instance().isEmpty() && PeerFormat.of(source).isEmpty()) {
      FriezeText.parse(source.text()).getMembers().forEach(member -> hang(member, system));
    }
  }

  /** The model does not say where these members stand. */
  private void hang(EObject member, WordSystem system) {
    Alphabet letters = system.alphabet();
    if (member instanceof Valid) {
      hang(Nodes.range(member), () -> exhibit("valid", system.valid(), letters));
    } else if (member instanceof Initial) {
      hang(Nodes.range(member), () -> exhibit("initial", system.initial().orElseThrow(), letters));
    } else if (member instanceof PatternDefinition definition) {
      system.patterns().stream()
          .filter(pattern -> pattern.name().equals(definition.getName()))
          .forEach(p -> hang(Nodes.nameRange(member), () -> Exhibit.of(p.name(), p, letters)));
    }
  }

  private void hang(SourceRange range, Supplier<Exhibit> exhibit) {
    members.put(
        source.lineStart(range.offset()), () -> Optional.of(Showing.of(exhibit.get(), range)));
  }

  private Optional<Showing> of(Claim claim, Analysis analysis, Alphabet letters) {
    if (claim instanceof Invariant invariant) {
      String title =
          (invariant.forbidden() ? "What is forbidden by " : "invariant ") + claim.name();
      return Optional.of(Showing.of(exhibit(title, invariant.words(), letters), claim.range()));
    }
    if (claim instanceof Symmetry symmetry
        && symmetry.pattern() instanceof Pattern.Written written) {
      return Optional.of(Showing.of(Exhibit.of(written.name(), written, letters), claim.range()));
    }
    if (claim.kind() != Claim.Kind.SYMMETRY) {
      return Optional.empty();
    }
    String none = "There is no drawing: it is not one finite transducer.";
    return Optional.of(
        analysis
            .transducer(claim, budget)
            .map(pattern -> Showing.of(Exhibit.of(claim.name(), pattern, letters), claim.range()))
            .orElse(Showing.inWords(claim.name(), none, claim.range())));
  }

  /** An expression's own automaton has far more states than a reader expects. */
  private Exhibit exhibit(String title, Transducer transducer, Alphabet letters) {
    return Exhibit.of(title, new Transducer(transducer.pairs().reduced(budget)), letters);
  }

  private Exhibit exhibit(String title, Automaton words, Alphabet letters) {
    return Exhibit.of(title, words.reduced(budget), letters);
  }
}
