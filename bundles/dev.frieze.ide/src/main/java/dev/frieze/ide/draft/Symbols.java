package dev.frieze.ide.draft;

import static java.util.Objects.requireNonNull;

import dev.frieze.language.parsing.Nodes;
import dev.frieze.language.syntax.BinderText;
import dev.frieze.language.syntax.Block;
import dev.frieze.language.syntax.CertificateText;
import dev.frieze.language.syntax.Label;
import dev.frieze.language.syntax.LetText;
import dev.frieze.language.syntax.Letter;
import dev.frieze.language.syntax.Letters;
import dev.frieze.language.syntax.Literal;
import dev.frieze.language.syntax.Member;
import dev.frieze.language.syntax.NameText;
import dev.frieze.language.syntax.NamedType;
import dev.frieze.language.syntax.Rename;
import dev.frieze.language.syntax.RuleText;
import dev.frieze.language.syntax.Selection;
import dev.frieze.language.syntax.ServiceText;
import dev.frieze.language.syntax.State;
import dev.frieze.language.syntax.SystemText;
import dev.frieze.language.typing.Findings;
import dev.frieze.model.SourceRange;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import org.jspecify.annotations.Nullable;

/** Groups the names in a text by what they name. */
final class Symbols {
  private static final Set<String> NAMING = Set.of("name", "claim", "pushed", "popped");

  /** Two mentions with equal keys name the same thing. */
  private record Key(Symbol.Kind kind, Optional<EObject> within, String name) {}

  private final SystemText system;
  private final Findings findings;
  private final Map<Key, Symbol> symbols = new HashMap<>();
  private final Map<String, NavigableMap<Integer, Symbol>> bySpelling = new HashMap<>();

  Symbols(SystemText system, List<Leaf> leaves, Findings findings) {
    this.system = system;
    this.findings = findings;
    List<Leaf> names = leaves.stream().filter(Symbols::isName).toList();
    names.stream().filter(Symbols::declares).forEach(this::declare);
    names.stream().filter(leaf -> !declares(leaf)).forEach(this::mention);
  }

  Optional<Symbol> of(Leaf leaf) {
    if (!isName(leaf)) {
      return leaf.place() == null ? guess(leaf) : Optional.empty();
    }
    EObject element = leaf.element();
    if (element instanceof NameText
        || element instanceof NamedType
        || element instanceof Selection) {
      EObject declaration = findings.uses().get(leaf.range());
      return declaration == null
          ? guess(leaf)
          : key(declaration, "name", Nodes.name(declaration)).map(symbols::get);
    }
    return key(leaf).map(symbols::get);
  }

  /** Where an error has kept the checker from a name, the nearest of that spelling has to do. */
  private Optional<Symbol> guess(Leaf leaf) {
    NavigableMap<Integer, Symbol> alike = bySpelling.get(leaf.text());
    if (alike == null || findings.isComplete()) {
      return Optional.empty();
    }
    Map.Entry<Integer, Symbol> before = alike.floorEntry(leaf.range().offset());
    return Optional.of((before == null ? alike.firstEntry() : before).getValue());
  }

  private void declare(Leaf leaf) {
    key(leaf).ifPresent(key -> add(key, leaf));
  }

  /** States, stack symbols and events exist by being mentioned. */
  private void mention(Leaf leaf) {
    Set<Symbol.Kind> implicit =
        Set.of(Symbol.Kind.STATE, Symbol.Kind.STACK_SYMBOL, Symbol.Kind.EVENT);
    key(leaf).filter(key -> implicit.contains(key.kind())).ifPresent(key -> add(key, leaf));
  }

  private void add(Key key, Leaf leaf) {
    if (symbols.containsKey(key)) {
      return;
    }
    EObject element = requireNonNull(leaf.element());
    boolean part =
        element instanceof Letter
            || element instanceof Literal
            || element instanceof State
            || element instanceof Label;
    SourceRange declaration = Nodes.range(part ? element.eContainer() : element);
    Symbol symbol = new Symbol(key.kind(), key.name(), leaf.range(), declaration);
    symbols.put(key, symbol);
    bySpelling
        .computeIfAbsent(leaf.text(), unused -> new TreeMap<>())
        .put(leaf.range().offset(), symbol);
  }

  private static boolean isName(Leaf leaf) {
    EObject element = NAMING.contains(leaf.feature()) ? leaf.element() : null;
    return element != null && element.eClass().getEStructuralFeature(leaf.feature()) != null;
  }

  private static boolean declares(Leaf leaf) {
    EObject element = leaf.element();
    if (element instanceof Letter letter) {
      return letter.eContainer() instanceof Letters || letter.eContainer() instanceof RuleText;
    }
    return leaf.feature().equals("pushed")
        || (leaf.feature().equals("name")
            && (element instanceof Member
                || element instanceof SystemText
                || element instanceof BinderText
                || element instanceof LetText
                || element instanceof Literal));
  }

  private Optional<Key> key(Leaf leaf) {
    EObject element = requireNonNull(leaf.element());
    return element.eGet(element.eClass().getEStructuralFeature(leaf.feature()))
            instanceof String name
        ? key(element, leaf.feature(), name)
        : Optional.empty();
  }

  private Optional<Key> key(EObject element, String feature, String name) {
    Symbol.Kind kind = kind(element);
    if (kind == null) {
      return Optional.empty();
    }
    EObject within =
        switch (kind) {
          case STATE, STACK_SYMBOL -> EcoreUtil2.getContainerOfType(element, Block.class);
          case LETTER, LITERAL, EVENT, PATTERN, PROCESS -> null;
          case CLAIM ->
              element instanceof CertificateText && feature.equals("name") ? element : null;
          default -> element;
        };
    return Optional.of(new Key(kind, Optional.ofNullable(within), name));
  }

  private Symbol.@Nullable Kind kind(EObject element) {
    return switch (element.eClass().getName()) {
      case "SystemText" -> Symbol.Kind.SYSTEM;
      case "Letter" -> letterKind(element);
      case "Literal" -> Symbol.Kind.LITERAL;
      case "State" -> Symbol.Kind.STATE;
      case "Label" -> Symbol.Kind.STACK_SYMBOL;
      case "ActionText" -> Symbol.Kind.ACTION;
      case "TransducerText", "PushdownText", "GoalText", "PatternReference" -> Symbol.Kind.PATTERN;
      case "InvariantText", "StateInvariantText", "PropertyText", "CertificateText" ->
          Symbol.Kind.CLAIM;
      case "RuleText" -> Symbol.Kind.RULE;
      case "DefinitionText" -> Symbol.Kind.DEFINITION;
      case "ParamText" -> Symbol.Kind.PARAMETER;
      case "VariableText" -> Symbol.Kind.VARIABLE;
      case "ChannelText" -> Symbol.Kind.CHANNEL;
      case "ProcessText", "FamilyText" -> Symbol.Kind.PROCESS;
      case "AliasText" -> Symbol.Kind.TYPE;
      case "BinderText", "LetText" -> Symbol.Kind.BOUND_NAME;
      default -> null;
    };
  }

  private Symbol.Kind letterKind(EObject letter) {
    Member member = EcoreUtil2.getContainerOfType(letter, Member.class);
    if (member instanceof RuleText || member instanceof ServiceText) {
      return Symbol.Kind.EVENT;
    }
    return system.isProcessLevel() && letter.eContainer() instanceof Rename
        ? Symbol.Kind.LITERAL
        : Symbol.Kind.LETTER;
  }
}
