package dev.frieze.synthesis.guess;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Word;
import dev.frieze.synthesis.goal.Candidates;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Prefixes that no answer can lead to one state: each two are told apart by a suffix that must be
 * accepted after one and must not be after the other. Their number bounds the size from below.
 */
public final class Clique {
  private static final int MOST_PREFIXES = 1500;

  private final Candidates candidates;
  private final int most;
  private final Allowance allowance;
  private final Map<Word, List<Word>> suffixes = new TreeMap<>();
  private int longest;

  private Clique(Candidates candidates, int most, Allowance allowance) {
    this.candidates = candidates;
    this.most = most;
    this.allowance = allowance;
    for (Word pair : candidates.forced()) {
      longest = Math.max(longest, pair.length());
      for (int cut = 0; cut <= pair.length() && suffixes.size() < MOST_PREFIXES; cut++) {
        suffixes
            .computeIfAbsent(pair.slice(0, cut), prefix -> new ArrayList<>())
            .add(pair.slice(cut, pair.length()));
      }
    }
  }

  /** A large clique of at most some size among the prefixes of the forced pairs, found greedily. */
  public static List<Word> of(Candidates candidates, int most, Allowance allowance) {
    return new Clique(candidates, most, allowance).find();
  }

  /** A forced word says most about prefixes of one length, so the best length goes first. */
  private List<Word> find() {
    List<Word> best =
        suffixes.keySet().stream()
            .collect(Collectors.groupingBy(Word::length, TreeMap::new, Collectors.toList()))
            .values()
            .stream()
            .map(prefixes -> extend(List.of(), prefixes))
            .max(Comparator.comparingInt(List::size))
            .orElse(List.of());
    return extend(best, suffixes.keySet());
  }

  private List<Word> extend(List<Word> members, Collection<Word> prefixes) {
    List<Word> clique = new ArrayList<>(members);
    for (Word prefix : prefixes) {
      if (clique.size() < most
          && clique.stream()
              .allMatch(
                  member -> rejectsSuffixOf(member, prefix) || rejectsSuffixOf(prefix, member))) {
        clique.add(prefix);
      }
    }
    return clique;
  }

  private boolean rejectsSuffixOf(Word prefix, Word other) {
    for (Word suffix : suffixes.getOrDefault(other, List.of())) {
      if (prefix.length() + suffix.length() <= longest) {
        allowance.permit(0);
        Word pair = prefix.concat(suffix);
        if (candidates.problem().structure().valid().accepts(pair.input())
            && !candidates.images(pair.input()).accepts(pair.output())) {
          return true;
        }
      }
    }
    return false;
  }
}
