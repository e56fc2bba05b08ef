package dev.frieze.channels;

import dev.frieze.channels.terms.Site;
import dev.frieze.channels.terms.Term;
import dev.frieze.channels.terms.Terms;
import dev.frieze.model.Permutation;
import dev.frieze.model.SourceRange;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A part of a model's text on an instance, such as a rule or an invariant. A renaming that is valid
 * for it maps its values, steps and failures to their like, in every well-typed state. One that is
 * not valid may still do so, for a reason that the text does not show.
 */
public final class Fragment {
  private final Terms terms;
  private final Term term;
  private final SourceRange range;
  private final List<Fragment> parts;
  private final Supplier<List<Site>> sites;

  Fragment(Terms terms, Term term, SourceRange range, Supplier<List<Site>> sites) {
    this(terms, term, range, List.of(), sites);
  }

  Fragment(Terms terms, Term term, SourceRange range, List<Fragment> parts) {
    this(terms, term, range, parts, List::of);
  }

  private Fragment(
      Terms terms, Term term, SourceRange range, List<Fragment> parts, Supplier<List<Site>> sites) {
    this.terms = terms;
    this.term = term;
    this.range = range;
    this.parts = parts;
    this.sites = sites;
  }

  public boolean admits(Permutation renaming) {
    return keeps(renaming, term);
  }

  /** The expression that a renaming breaks; nothing if the renaming is valid. */
  public Optional<SourceRange> culprit(Permutation renaming) {
    if (admits(renaming)) {
      return Optional.empty();
    }
    return parts.stream()
        .flatMap(part -> part.culprit(renaming).stream())
        .findFirst()
        .or(() -> broken(List.of(renaming)).stream().findFirst())
        .or(() -> Optional.of(range));
  }

  /** The index tests and literals in it that one of some renamings changes. */
  List<SourceRange> broken(List<Permutation> renamings) {
    return Stream.concat(
            parts.stream().flatMap(part -> part.broken(renamings).stream()),
            sites.get().stream()
                .filter(
                    site -> !renamings.stream().allMatch(renaming -> keeps(renaming, site.term())))
                .map(Site::range))
        .distinct()
        .toList();
  }

  Term term() {
    return term;
  }

  private boolean keeps(Permutation renaming, Term part) {
    return terms.rename(part, renaming).equals(part);
  }
}
