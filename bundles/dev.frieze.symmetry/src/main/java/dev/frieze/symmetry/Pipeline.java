package dev.frieze.symmetry;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Automaton;
import dev.frieze.automata.Extent;
import dev.frieze.automata.Inclusion;
import dev.frieze.automata.Languages;
import dev.frieze.automata.Tracks;
import dev.frieze.automata.Word;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A mapping of one or more stages. Only the last image is explored on the fly. */
record Pipeline(List<Stage> stages, int letters, boolean isBijection) implements Mapping {
  @Override
  public List<Escape> escapes(
      Automaton from, Automaton into, Tracks tracks, Extent extent, Allowance allowance) {
    List<Automaton> inputs = inputs(from, tracks, allowance);
    int last = stages.size() - 1;
    List<Word> images =
        Inclusion.witnesses(
            stages.get(last).image(inputs.get(last), tracks), into, extent, allowance);
    if (images.isEmpty()) {
      return List.of();
    }
    List<Stage> inverses = stages.stream().map(stage -> stage.inverse(allowance)).toList();
    List<Escape> escapes = new ArrayList<>();
    for (Word image : images) {
      Word word = image;
      for (int i = last; i >= 0; i--) {
        Automaton sources = inverses.get(i).image(Automaton.of(word), tracks).build(allowance);
        word =
            Inclusion.shortest(Languages.intersection(sources, inputs.get(i)), allowance)
                .orElseThrow();
      }
      escapes.add(new Escape(word, image));
    }
    return escapes;
  }

  @Override
  public List<Word> unmapped(Automaton words, Extent extent, Allowance allowance) {
    Automaton domain = inverse(allowance).image(Automaton.universal(letters), allowance);
    return Inclusion.witnesses(words.machine(), domain, extent, allowance);
  }

  @Override
  public Pipeline inverse(Allowance allowance) {
    List<Stage> inverses = new ArrayList<>();
    stages.forEach(stage -> inverses.add(stage.inverse(allowance)));
    Collections.reverse(inverses);
    return new Pipeline(inverses, letters, isBijection);
  }

  /** A transducer guesses none of the language's states. */
  @Override
  public long cost(Automaton language) {
    return stages.stream().allMatch(Stage.Rewrite.class::isInstance)
        ? language.edges()
        : Mapping.super.cost(language);
  }

  private Automaton image(Automaton words, Allowance allowance) {
    int last = stages.size() - 1;
    return stages
        .get(last)
        .image(inputs(words, Tracks.ONE, allowance).get(last), Tracks.ONE)
        .build(allowance);
  }

  /** The language that each stage reads. */
  private List<Automaton> inputs(Automaton first, Tracks tracks, Allowance allowance) {
    List<Automaton> inputs = new ArrayList<>(List.of(first));
    for (int i = 0; i + 1 < stages.size(); i++) {
      inputs.add(stages.get(i).image(inputs.get(i), tracks).build(allowance).reduced(allowance));
    }
    return inputs;
  }
}
