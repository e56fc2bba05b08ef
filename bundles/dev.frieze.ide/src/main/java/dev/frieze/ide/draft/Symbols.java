package dev.frieze.ide.draft;

import static java.util.Objects.requireNonNull;

import dev.frieze.language.parsing.Nodes;
import dev.frieze.language.syntax.ActionText;
import dev.frieze.language.syntax.AliasText;
import dev.frieze.language.syntax.BinderText;
import dev.frieze.language.syntax.Block;
import dev.frieze.language.syntax.CertificateText;
import dev.frieze.language.syntax.ChannelText;
import dev.frieze.language.syntax.DefinitionText;
import dev.frieze.language.syntax.FamilyText;
import dev.frieze.language.syntax.GoalText;
import dev.frieze.language.syntax.InvariantText;
import dev.frieze.language.syntax.Label;
import dev.frieze.language.syntax.LetText;
import dev.frieze.language.syntax.Letter;
import dev.frieze.language.syntax.Letters;
import dev.frieze.language.syntax.Literal;
import dev.frieze.language.syntax.Member;
import dev.frieze.language.syntax.NameText;
import dev.frieze.language.syntax.NamedType;
import dev.frieze.language.syntax.ParamText;
import dev.frieze.language.syntax.PatternReference;
import dev.frieze.language.syntax.ProcessText;
import dev.frieze.language.syntax.PropertyText;
import dev.frieze.language.syntax.PushdownText;
import dev.frieze.language.syntax.Rename;
import dev.frieze.language.syntax.RuleText;
import dev.frieze.language.syntax.Selection;
import dev.frieze.language.syntax.ServiceText;
import dev.frieze.language.syntax.State;
import dev.frieze.language.syntax.StateInvariantText;
import dev.frieze.language.syntax.SystemText;
import dev.frieze.language.syntax.TransducerText;
import dev.frieze.language.syntax.VariableText;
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

/** Groups the names in a text by what they name. */
final class Symbols {
  private static final Set<String> NAMING = Set.of("name", "claim", "pushed", "popped");

  private static final Set<Symbol.Kind> IMPLICIT =
      Set.of(Symbol.Kind.STATE, Symbol.Kind.STACK_SYMBOL, Symbol.Kind.EVENT);

  /** What each part of the syntax tree names. A letter's kind depends on its place. */
  private static final Map<Class<? extends EObject>, Symbol.Kind> KINDS =
      Map.ofEntries(
          Map.entry(SystemText.class, Symbol.Kind.SYSTEM),
          Map.entry(Literal.class, Symbol.Kind.LITERAL),
          Map.entry(State.class, Symbol.Kind.STATE),
          Map.entry(Label.class, Symbol.Kind.STACK_SYMBOL),
          Map.entry(ActionText.class, Symbol.Kind.ACTION),
          Map.entry(TransducerText.class, Symbol.Kind.PATTERN),
          Map.entry(PushdownText.class, Symbol.Kind.PATTERN),
          Map.entry(GoalText.class, Symbol.Kind.PATTERN),
          Map.entry(PatternReference.class, Symbol.Kind.PATTERN),
          Map.entry(InvariantText.class, Symbol.Kind.CLAIM),
          Map.entry(StateInvariantText.class, Symbol.Kind.CLAIM),
          Map.entry(PropertyText.class, Symbol.Kind.CLAIM),
          Map.entry(CertificateText.class, Symbol.Kind.CLAIM),
          Map.entry(RuleText.class, Symbol.Kind.RULE),
          Map.entry(DefinitionText.class, Symbol.Kind.DEFINITION),
          Map.entry(ParamText.class, Symbol.Kind.PARAMETER),
          Map.entry(VariableText.class, Symbol.Kind.VARIABLE),
          Map.entry(ChannelText.class, Symbol.Kind.CHANNEL),
          Map.entry(ProcessText.class, Symbol.Kind.PROCESS),
          Map.entry(FamilyText.class, Symbol.Kind.PROCESS),
          Map.entry(AliasText.class, Symbol.Kind.TYPE),
          Map.entry(BinderText.class, Symbol.Kind.BOUND_NAME),
          Map.entry(LetText.class, Symbol.Kind.BOUND_NAME));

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

    key(leaf).filter(key -> IMPLICIT.contains(key.kind())).ifPresent(key -> add(key, leaf));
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
    Symbol.Kind kind =
        element instanceof Letter
            ? letterKind(element)
            : KINDS.get(element.eClass().getInstanceClass());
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
