package dev.frieze.language.typing;

import static java.util.Objects.requireNonNull;

import dev.frieze.language.syntax.EnumerationType;
import dev.frieze.language.syntax.Literal;
import dev.frieze.language.syntax.SystemText;
import dev.frieze.model.Alphabet;
import dev.frieze.model.process.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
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

  /** By identity, since each enumeration is made once and a long one is slow to hash. */
  private final IdentityHashMap<Type, Map<String, Integer>> places = new IdentityHashMap<>();

  private final Map<String, List<Type.Enumeration>> types = new HashMap<>();

  Literals(SystemText system) {
    for (EnumerationType text : EcoreUtil2.getAllContentsOfType(system, EnumerationType.class)) {
      List<String> names = names(text);
      enumerations.computeIfAbsent(Set.copyOf(names), unused -> declare(names));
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
    return types.getOrDefault(name, List.of());
  }

  boolean has(Type type, String name) {
    return places.getOrDefault(type.present(), Map.of()).containsKey(name);
  }

  int place(Type.Enumeration type, String name) {
    return requireNonNull(requireNonNull(places.get(type)).get(name));
  }

  private Type.Enumeration declare(List<String> names) {
    Type.Enumeration type = new Type.Enumeration(names);
    Map<String, Integer> own = new HashMap<>();
    for (String name : names) {
      own.put(name, own.size());
      types.computeIfAbsent(name, unused -> new ArrayList<>()).add(type);
    }
    places.put(type, own);
    return type;
  }

  private static List<String> names(EnumerationType text) {
    return text.getLiterals().stream().map(Literal::getName).distinct().toList();
  }
}
