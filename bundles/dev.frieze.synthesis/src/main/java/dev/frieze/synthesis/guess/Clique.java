package dev.frieze.synthesis.guess;

import static java.util.Objects.requireNonNull;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Automaton;
import dev.frieze.automata.Word;
import dev.frieze.synthesis.goal.Candidates;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Prefixes that no answer can lead to one state: each two are told apart by a suffix that must be
 * accepted after one and must not be after the other. Their number bounds the size from below.
 */
public final class Clique {
  private static final int MOST_PREFIXES = 1500;

  private Clique() {}

  /** A large clique among the prefixes of the forced pairs, found greedily. */
  public static List<Word> of(Candidates candidates, Allowance allowance) {
    Map<Word, List<Word>> suffixes = new TreeMap<>();
    for (Word pair : candidates.forced()) {
      for (int cut = 0; cut <= pair.length() && suffixes.size() < MOST_PREFIXES; cut++) {
        suffixes
            .computeIfAbsent(pair.slice(0, cut), prefix -> new ArrayList<>())
            .add(pair.slice(cut, pair.length()));
      }
    }
    List<Word> best = List.of();
    // A forced word says most about the prefixes of one length, so each length gets to go first.
    for (int length :
        suffixes.keySet().stream().mapToInt(Word::length).distinct().limit(16).toArray()) {
      List<Word> order = new ArrayList<>(suffixes.keySet());
      order.sort(Comparator.comparing(prefix -> prefix.length() != length));
      List<Word> clique = new ArrayList<>();
      for (Word prefix : order) {
        allowance.permit(0);
        if (clique.stream()
            .allMatch(
                member ->
                    rejectsSome(member, suffixes.get(prefix), candidates)
                        || rejectsSome(prefix, suffixes.get(member), candidates))) {
          clique.add(prefix);
        }
      }
      best = clique.size() > best.size() ? clique : best;
    }
    return best;
  }

  private static boolean rejectsSome(
      Word prefix, @Nullable List<Word> suffixes, Candidates candidates) {
    Automaton valid = candidates.problem().structure().valid();
    return requireNonNull(suffixes).stream()
        .map(prefix::concat)
        .anyMatch(
            pair ->
                valid.accepts(pair.input())
                    && !candidates.images(pair.input()).accepts(pair.output()));
  }
}
