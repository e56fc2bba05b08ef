package dev.frieze.symmetry.words;

import dev.frieze.model.Alphabet;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Storage;
import dev.frieze.model.process.Type;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;

/**
 * Names letters such as {@code trying,x=2,owner;last=0}: the process's own part, then the shared
 * part. A process's first enumeration is told by its literal alone; a true value or a mark by its
 * name; false and an empty queue not at all.
 */
final class LetterNames {
  private final Layout layout;
  private final Instance base;
  private final List<Field> fields;
  private final List<String> labels;
  private final int leading;

  private LetterNames(Layout layout) {
    this.layout = layout;
    this.base = layout.growth().base();
    this.fields = layout.fields();
    this.labels = fields.stream().map(this::label).toList();
    this.leading = fields.stream().map(this::mayLead).toList().indexOf(true);
  }

  static Alphabet of(Layout layout) {
    LetterNames names = new LetterNames(layout);
    Set<String> all = new LinkedHashSet<>();
    for (int letter = 0; letter < layout.letters().size(); letter++) {
      StringBuilder name = new StringBuilder(names.name(letter));
      while (!all.add(name.toString())) {
        name.append('\'');
      }
    }
    return new Alphabet(List.copyOf(all));
  }

  private String name(int letter) {
    IntUnaryOperator held = field -> layout.letters().field(letter, field);
    List<String> own = new ArrayList<>();
    List<String> shared = new ArrayList<>();
    for (int number = 0; number < fields.size(); number++) {
      Field field = fields.get(number);
      List<String> part = field.isShared() ? shared : own;
      int place = number == leading ? 0 : part.size();
      if (!layout.isVacant(field, held)) {
        text(number, held.applyAsInt(number)).ifPresent(text -> part.add(place, text));
      }
    }
    return (own.isEmpty() ? "-" : String.join(",", own))
        + (shared.isEmpty() ? "" : ";" + String.join(",", shared));
  }

  private Optional<String> text(int number, int held) {
    Field field = fields.get(number);
    Storage storage = field.storage(base);
    String label = labels.get(number);
    if (field.kind() == Field.Kind.VALUE
        && (storage.isQueue() || storage.type() != Type.Bool.TYPE)) {
      String value = storage.type().spell(storage.values().value(held));
      return Optional.of(number == leading ? value : label + "=" + value);
    }
    if (field.kind() == Field.Kind.LENGTH) {
      // A value in the queue shows its length; a mark elsewhere does not.
      return Optional.of("len(" + label + ")=" + held)
          .filter(text -> held > 0 && layout.growth().isPosition(storage.type()));
    }
    return Optional.of(label).filter(text -> held == 1);
  }

  private boolean mayLead(Field field) {
    Storage storage = field.storage(base);
    return !field.isShared()
        && !storage.isQueue()
        && field.at().size() == 1
        && storage.type() instanceof Type.Enumeration;
  }

  private String label(Field field) {
    Storage storage = field.storage(base);
    StringBuilder label = new StringBuilder();
    if (field.owner() < 0) {
      label.append(storage.spell(field.at()));
    } else {
      storage
          .owner()
          .filter(family -> !List.of(family).equals(layout.growth().families()))
          .ifPresent(family -> label.append(family.name()).append('.'));
      label.append(storage.name());
      for (int i = 0; i < field.at().size(); i++) {
        if (i != field.owner()) {
          label.append('[').append(storage.indices().get(i).spell(field.at().get(i))).append(']');
        }
      }
    }
    if (storage.capacity() > 1 && field.kind() != Field.Kind.LENGTH) {
      label.append('@').append(field.place());
    }
    return label.toString();
  }
}
