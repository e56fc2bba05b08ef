package dev.frieze.language.print;

import static java.util.stream.Collectors.joining;

import dev.frieze.automata.Tracks;
import dev.frieze.model.Alphabet;
import dev.frieze.model.Certificate;
import dev.frieze.model.Claim;
import dev.frieze.model.Model;
import dev.frieze.model.Proof;
import dev.frieze.model.Spelling;
import dev.frieze.model.WordSystem;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Writes proofs as the members that put them into a model. */
public final class Proofs {
  private Proofs() {}

  /** A process model has no letters of its own, so those that it lacks are declared first. */
  public static String members(Model model, Claim invariant, Proof proof, Alphabet letters) {
    Set<String> undeclared = new LinkedHashSet<>();
    if (!(model instanceof WordSystem)) {
      undeclared.addAll(letters.letters());
      model
          .claims(Certificate.class)
          .forEach(old -> old.letters().letters().forEach(undeclared::remove));
    }
    String name = model.freshName(invariant.name() + "Proof", Set.of());
    return (undeclared.isEmpty()
            ? ""
            : Systems.letters(new Alphabet(List.copyOf(undeclared))) + "\n")
        + certificate(name, invariant.name(), proof, letters);
  }

  public static String certificate(String name, String invariant, Proof proof, Alphabet letters) {
    String heading = Spelling.name(name) + " proves " + Spelling.name(invariant) + " ";
    if (!(proof instanceof Proof.Abstraction abstraction)) {
      return "invariant " + heading + Blocks.of(proof.automaton(), Tracks.ONE, letters);
    }
    List<String> padding = abstraction.padding().stream().map(letters::name).toList();
    return "transducer "
        + heading
        + (padding.isEmpty() ? "" : "erasing " + list(padding) + " ")
        + Blocks.of(proof.automaton(), Tracks.TWO, letters);
  }

  private static String list(List<String> letters) {
    return letters.stream().map(Spelling::name).collect(joining(", "));
  }
}
