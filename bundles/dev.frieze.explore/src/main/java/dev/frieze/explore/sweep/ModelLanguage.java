package dev.frieze.explore.sweep;

import dev.frieze.automata.Word;
import dev.frieze.explore.search.Sighting;
import dev.frieze.model.Alphabet;
import dev.frieze.model.Budget;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Interpreter;
import dev.frieze.model.process.Run;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The events of a model's runs that halt. */
final class ModelLanguage implements Language {
  private final Subject subject;
  private final Alphabet events;
  private final boolean swept;
  private final List<Measure.Part> progress;
  private final Measure measure;

  /** A model that is not swept has all its states stored. */
  ModelLanguage(Subject subject, Alphabet events, boolean swept, Budget budget) {
    this.subject = subject;
    this.events = events;
    this.swept = swept;
    progress = swept ? subject.progress(budget) : List.of();
    measure = subject.measure(progress);
  }

  Measure measure() {
    return measure;
  }

  /** A measure of the same states by which a sweep is breadth first. */
  Measure constant() {
    return subject.measure(List.of());
  }

  @Override
  public Acceptor acceptor(Census census) {
    return swept
        ? new SweptAcceptor(subject.successors(events), measure, events.size(), census)
        : new StoredAcceptor(subject.successors(events), events.size(), census);
  }

  @Override
  public Membership membership(Word word, Room room) {
    ProductSearch.Observer spelling = ProductSearch.spelling(word);
    Optional<Optional<long[]>> shortest =
        room.ifSmall(0, modest -> search(spelling, constant(), modest));
    List<Measure.Part> staged =
        Stream.concat(Stream.of(ProductSearch.stage()), progress.stream()).toList();
    Optional<Run> run =
        shortest
            .orElseGet(() -> search(spelling, subject.measure(staged), room.quiet()))
            .map(choices -> subject.run(choices, room.budget()));
    run.ifPresent(
        found ->
            Run.confirm(
                halts(found) && word(found).equals(word), "does not emit its word and halt"));
    return new Membership(
        run.isPresent(), run.map(found -> new Sighting(found, shortest.isPresent())));
  }

  /** A word that a service lacks, found without sets of this model's states. */
  Optional<Word> outside(Determinised service, Census census, Room room) {
    try (Trail trail = room.trail()) {
      return ProductSearch.run(
              subject.successors(events), ProductSearch.outside(service), measure, trail, census)
          .map(choices -> word(subject.run(choices, room.budget())));
    }
  }

  private Optional<long[]> search(ProductSearch.Observer observer, Measure order, Room room) {
    try (Trail trail = room.trail()) {
      return ProductSearch.run(
          subject.successors(events), observer, order, trail, new Census(order, room.budget()));
    }
  }

  private boolean halts(Run run) {
    Instance instance = subject.instance();
    return instance.system().halt().stream()
        .allMatch(halt -> new Interpreter(instance).value(halt, run.last()) != 0);
  }

  private Word word(Run run) {
    return Word.of(
        run.moves().stream()
            .mapToInt(move -> subject.event(move.rule(), events))
            .filter(event -> event != Successors.SILENT)
            .toArray());
  }
}
