package dev.frieze.language.typing;

import static java.util.Objects.requireNonNull;

import dev.frieze.language.syntax.EnumerationType;
import dev.frieze.language.syntax.Literal;
import dev.frieze.language.syntax.SystemText;
import dev.frieze.model.Alphabet;
import dev.frieze.model.process.Type;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.xtext.EcoreUtil2;

/** The enumerations of a text. Those with the same literals are one, in the order of the first. */
final class Literals {
  private final Map<Set<String>, Type.Enumeration> enumerations = new LinkedHashMap<>();
  private final Map<String, Literal> first = new LinkedHashMap<>();

  Literals(SystemText system) {
    for (EnumerationType text : EcoreUtil2.getAllContentsOfType(system, EnumerationType.class)) {
      List<String> names = names(text);
      enumerations.putIfAbsent(Set.copyOf(names), new Type.Enumeration(names));
      text.getLiterals().forEach(literal -> first.putIfAbsent(literal.getName(), literal));
    }
  }

  Type.Enumeration type(EnumerationType text) {
    return requireNonNull(enumerations.get(Set.copyOf(names(text))));
  }

  Alphabet alphabet() {
    return new Alphabet(List.copyOf(first.keySet()));
  }

  Optional<Literal> declaration(String name) {
    return Optional.ofNullable(first.get(name));
  }

  List<Type.Enumeration> typesOf(String name) {
    return enumerations.values().stream().filter(type -> type.literals().contains(name)).toList();
  }

  private static List<String> names(EnumerationType text) {
    return text.getLiterals().stream().map(Literal::getName).distinct().toList();
  }
}
