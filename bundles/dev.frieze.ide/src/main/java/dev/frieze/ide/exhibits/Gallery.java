package dev.frieze.ide.exhibits;

import dev.frieze.analysis.Analysis;
import dev.frieze.analysis.Attempt;
import dev.frieze.automata.Automaton;
import dev.frieze.automata.Transducer;
import dev.frieze.language.parsing.FriezeText;
import dev.frieze.language.parsing.Nodes;
import dev.frieze.language.peers.PeerFormat;
import dev.frieze.language.syntax.Block;
import dev.frieze.language.syntax.Initial;
import dev.frieze.language.syntax.PatternDefinition;
import dev.frieze.language.syntax.Valid;
import dev.frieze.language.text.Source;
import dev.frieze.language.text.StateBlock;
import dev.frieze.model.Action;
import dev.frieze.model.Alphabet;
import dev.frieze.model.Budget;
import dev.frieze.model.Certificate;
import dev.frieze.model.Claim;
import dev.frieze.model.Invariant;
import dev.frieze.model.Pattern;
import dev.frieze.model.SourceRange;
import dev.frieze.model.Symmetry;
import dev.frieze.model.WordSystem;
import dev.frieze.model.process.Irregular;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;

/** Finds the member of a model that the caret is in, and its automaton. */
public final class Gallery {
  private final Source source;
  private final Budget budget;

  /** By the offset of their first lines. A member with nothing to say gives nothing. */
  private final NavigableMap<Integer, Supplier<Optional<Showing>>> members = new TreeMap<>();

  /** By the offsets of the members, the block that is the whole of each, if there is one. */
  private final NavigableMap<Integer, Optional<Block>> blocks = new TreeMap<>();

  private final Map<String, SourceRange> definitions = new HashMap<>();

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
      String title = kind + action.name();
      hang(
          action.range(),
          () ->
              drawn(
                  action.steps().pairs(),
                  action.range(),
                  pairs -> Exhibit.of(title, new Transducer(pairs), letters)));
    }
    // Where a process model's invariant is regular, its automaton takes its place.
    Stream.concat(analysis.model().claims().stream(), system.claims().stream())
        .forEach(
            c -> members.put(source.lineStart(c.range().offset()), () -> of(c, analysis, letters)));
    if (analysis.instance().isEmpty() && PeerFormat.of(source).isEmpty()) {
      FriezeText.parse(source.text(), budget).getMembers().forEach(member -> hang(member, system));
    }
  }

  /** The model does not say where these members stand. */
  private void hang(EObject member, WordSystem system) {
    Alphabet letters = system.alphabet();
    SourceRange range = Nodes.range(member);
    blocks.put(
        range.offset(),
        EcoreUtil2.typeSelect(member.eContents(), Block.class).stream().findFirst());
    if (member instanceof Valid) {
      hang(range, () -> drawn(system.valid(), range, words -> Exhibit.of("valid", words, letters)));
    } else if (member instanceof Initial) {
      Automaton initial = system.initial().orElseThrow();
      hang(range, () -> drawn(initial, range, words -> Exhibit.of("initial", words, letters)));
    } else if (member instanceof PatternDefinition definition) {
      definitions.put(definition.getName(), range);
      system.patterns().stream()
          .filter(pattern -> pattern.name().equals(definition.getName()))
          .forEach(pattern -> hang(Nodes.nameRange(member), () -> drawn(pattern, letters)));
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
      Exhibit exhibit =
          drawn(invariant.words(), claim.range(), words -> Exhibit.of(title, words, letters));
      return Optional.of(Showing.of(exhibit, claim.range()));
    }
    if (claim instanceof Symmetry symmetry
        && symmetry.pattern() instanceof Pattern.Written written) {
      return Optional.of(Showing.of(drawn(written, letters), claim.range()));
    }
    if (claim instanceof Certificate proof) {
      Exhibit exhibit = Exhibit.of(proof.name(), proof.proof(), proof.letters());
      return Optional.of(Showing.of(exhibit, claim.range()));
    }
    return claim.kind() == Claim.Kind.SYMMETRY
        ? Optional.of(LibraryExhibits.of(claim, analysis, letters, budget))
        : Optional.empty();
  }

  private Exhibit drawn(Pattern.Written pattern, Alphabet letters) {
    SourceRange range = definitions.getOrDefault(pattern.name(), new SourceRange(0, 0));
    if (pattern instanceof Pattern.Regular regular) {
      return drawn(
          regular.transducer().pairs(),
          range,
          pairs -> Exhibit.of(pattern.name(), new Transducer(pairs), letters));
    }
    Exhibit pushdown = Exhibit.of(pattern.name(), pattern, letters);
    return names(pushdown.control(), range).map(pushdown::named).orElse(pushdown);
  }

  /**
   * A block is drawn as it is written. An expression's automaton is larger than a reader expects.
   */
  private Exhibit drawn(Automaton automaton, SourceRange range, Function<Automaton, Exhibit> kind) {
    return names(automaton, range)
        .map(names -> kind.apply(automaton).named(names))
        .orElseGet(() -> kind.apply(automaton.reduced(budget)));
  }

  private Optional<List<StateBlock.Mention>> names(Automaton automaton, SourceRange range) {
    return Optional.ofNullable(blocks.floorEntry(range.offset()))
        .flatMap(Map.Entry::getValue)
        .flatMap(block -> StateNames.of(block, automaton, budget));
  }
}
