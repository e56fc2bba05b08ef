package dev.frieze.language.typing;

import dev.frieze.language.parsing.Nodes;
import dev.frieze.language.syntax.AliasText;
import dev.frieze.language.syntax.ArrayType;
import dev.frieze.language.syntax.EnumerationType;
import dev.frieze.language.syntax.Member;
import dev.frieze.language.syntax.NamedType;
import dev.frieze.language.syntax.OptionalType;
import dev.frieze.language.syntax.ParamText;
import dev.frieze.language.syntax.ProcessText;
import dev.frieze.language.syntax.RangeType;
import dev.frieze.language.syntax.TupleType;
import dev.frieze.language.syntax.TypeText;
import dev.frieze.language.text.Refusal;
import dev.frieze.model.NearMiss;
import dev.frieze.model.SourceRange;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Type;
import java.util.ArrayList;
import java.util.List;

/** Lowers types as they are written. */
final class TypeTexts {
  static final String BOOL = "bool";
  static final String INT = "int";

  /**
   * A type in general.
   *
   * @param indices one for each dimension of an array
   * @param fields one, unless it is a tuple
   */
  record Shape(List<Type> indices, List<Type> fields) {
    static Shape of(Type scalar) {
      return new Shape(List.of(), List.of(scalar));
    }
  }

  private TypeTexts() {}

  static Type scalar(TypeText text, Scope scope) {
    Shape shape = cells(text, scope);
    if (!shape.indices().isEmpty()) {
      throw new Refusal(Nodes.range(text), "only a variable can be an array");
    }
    return shape.fields().get(0);
  }

  /** The type of a definition's parameter, which need not be finite. */
  static Type parameter(TypeText text, Scope scope) {
    return text instanceof NamedType named
            && named.getName().equals(INT)
            && !scope.system().globals().containsKey(INT)
        ? Type.Whole.TYPE
        : scalar(text, scope);
  }

  /** The type of a variable. */
  static Shape cells(TypeText text, Scope scope) {
    Shape shape = shape(text, scope);
    if (shape.fields().size() > 1) {
      throw new Refusal(
          Nodes.range(text), "only a message can be a tuple; declare one name for each field");
    }
    return shape;
  }

  static Shape shape(TypeText text, Scope outer) {
    Scope scope = outer.deeper(text);
    if (text instanceof ArrayType array) {
      List<Type> indices = new ArrayList<>(List.of(scalar(array.getIndex(), scope)));
      Shape element = cells(array.getElement(), scope);
      indices.addAll(element.indices());
      return new Shape(List.copyOf(indices), element.fields());
    }
    if (text instanceof OptionalType optional) {
      return Shape.of(new Type.Maybe(scalar(optional.getPresent(), scope).present()));
    }
    if (text instanceof RangeType range) {
      List<Expr> bounds =
          scope
              .findings()
              .all(List.of(range.getLeast(), range.getMost()), end -> Constants.number(end, scope));
      return Shape.of(new Type.Range(bounds.get(0), bounds.get(1)));
    }
    if (text instanceof EnumerationType enumeration) {
      scope.findings().distinct("literal", enumeration.getLiterals());
      return Shape.of(scope.system().literals().type(enumeration));
    }
    if (text instanceof TupleType tuple) {
      return tuple.getFields().size() == 1
          ? shape(tuple.getFields().get(0), scope)
          : new Shape(
              List.of(), scope.findings().all(tuple.getFields(), field -> scalar(field, scope)));
    }
    return named((NamedType) text, scope);
  }

  private static Shape named(NamedType text, Scope scope) {
    Declarations system = scope.system();
    String name = text.getName();
    SourceRange range = Nodes.nameRange(text);
    Member member = system.globals().get(name);
    if (member instanceof ProcessText process) {
      scope.findings().use(range, process);
      return Shape.of(new Type.Id(system.family(process)));
    }
    if (member instanceof AliasText alias) {
      scope.findings().use(range, alias);
      return system.alias(alias);
    }
    if (name.equals(BOOL)) {
      return Shape.of(Type.Bool.TYPE);
    }
    if (name.equals(INT) || member instanceof ParamText) {
      throw new Refusal(
          range,
          "a finite type is needed here; write a range, such as 0.."
              + (member == null ? "9" : name));
    }
    List<String> known = new ArrayList<>(List.of(BOOL));
    system.all(ProcessText.class).forEach(process -> known.add(process.getName()));
    system.all(AliasText.class).forEach(alias -> known.add(alias.getName()));
    scope.findings().offer(range, known);
    throw new Refusal(range, "unknown type '" + name + "'" + NearMiss.hint(name, known));
  }
}
