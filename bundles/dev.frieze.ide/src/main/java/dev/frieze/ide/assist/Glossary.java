package dev.frieze.ide.assist;

import static java.util.Objects.requireNonNull;

import dev.frieze.ide.draft.Role;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The words of the language: what each means, and a template for those that open something. */
final class Glossary {
  /** Where a word can stand. */
  enum Place {
    FILE,
    WORD_MEMBER,
    PROCESS_MEMBER,
    LOCAL_MEMBER,
    STATEMENT,
    BLOCK_LINE,
    CLAUSE,
    PATTERN,
    MODIFIER,
    WORDS,
    TYPE,
    TERM,
    FORMULA,
    RULE_HEAD,
    CHANNEL_END
  }

  private record Term(Set<Place> places, Proposal proposal) {}

  private static final List<Term> TERMS = load();

  private Glossary() {}

  static List<Proposal> at(Place place) {
    return TERMS.stream()
        .filter(term -> term.places().contains(place))
        .map(Term::proposal)
        .toList();
  }

  /** What a word means at one of the two levels. */
  static Optional<String> meaning(String word, boolean processLevel) {
    Set<Place> otherLevel = Set.of(processLevel ? Place.WORD_MEMBER : Place.PROCESS_MEMBER);
    return TERMS.stream()
        .filter(term -> term.proposal().label().split(" ", 2)[0].equals(word))
        .filter(term -> !term.places().equals(otherLevel))
        .map(term -> term.proposal().description())
        .findFirst();
  }

  /** Each entry has a line of places and the label, one of meaning, and then any template. */
  private static List<Term> load() {
    try (InputStream in = requireNonNull(Glossary.class.getResourceAsStream("glossary.txt"))) {
      String all = new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("\r", "");
      return Arrays.stream(all.strip().split("\n\n(?=[A-Z_ ]+: )")).map(Glossary::term).toList();
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
  }

  private static Term term(String entry) {
    String[] lines = entry.split("\n", 3);
    String[] head = lines[0].split(": ", 2);
    Set<Place> places =
        Arrays.stream(head[0].split(" ", -1)).map(Place::valueOf).collect(Collectors.toSet());
    Role role = places.contains(Place.PATTERN) ? Role.PATTERN : Role.KEYWORD;
    String template = lines.length > 2 ? lines[2] : head[1];
    return new Term(places, new Proposal(head[1], template, lines[1], Optional.of(role)));
  }
}
