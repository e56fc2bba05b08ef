package dev.frieze.model;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Machine;
import dev.frieze.automata.Pairs;
import dev.frieze.automata.Transducer;

/**
 * The claim that a proof, written in the model, proves an invariant.
 *
 * @param invariant its name
 * @param letters those that the proof is spelled in
 */
public record Certificate(
    String name, String invariant, Proof proof, Alphabet letters, SourceRange range)
    implements Claim {
  /** The invariant that it is for. */
  public <C extends Claim> C claimIn(Model model, Class<C> kind) {
    return model.claims(kind).stream()
        .filter(claim -> claim.name().equals(invariant))
        .findFirst()
        .orElseThrow();
  }

  /** The proof in another alphabet, by the letters' names. It loses those that are not there. */
  public Proof proofIn(Alphabet alphabet, Allowance allowance) {
    int[] renamed = letters.letters().stream().mapToInt(alphabet.letters()::indexOf).toArray();
    if (!(proof instanceof Proof.Abstraction abstraction)) {
      return new Proof.Inductive(
          proof.automaton().relabel(letter -> renamed[letter]).build(allowance));
    }
    Machine map =
        proof
            .automaton()
            .relabel(
                pair -> {
                  int input = renamed[Pairs.input(pair)];
                  int output = renamed[Pairs.output(pair)];
                  return input < 0 || output < 0 ? -1 : Pairs.of(input, output);
                });
    return new Proof.Abstraction(
        new Transducer(map.build(allowance)),
        abstraction.padding().stream().map(old -> renamed[old]).filter(now -> now >= 0).toList());
  }

  @Override
  public Kind kind() {
    return Kind.CERTIFICATE;
  }
}
