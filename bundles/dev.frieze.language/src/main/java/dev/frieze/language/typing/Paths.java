package dev.frieze.language.typing;

import dev.frieze.language.parsing.Nodes;
import dev.frieze.language.syntax.Arguments;
import dev.frieze.language.syntax.Member;
import dev.frieze.language.syntax.NameText;
import dev.frieze.language.syntax.Numeral;
import dev.frieze.language.syntax.PathText;
import dev.frieze.language.syntax.Selection;
import dev.frieze.language.syntax.Subscript;
import dev.frieze.language.syntax.Suffix;
import dev.frieze.language.syntax.Term;
import dev.frieze.language.text.Limits;
import dev.frieze.language.text.Refusal;
import dev.frieze.model.NearMiss;
import dev.frieze.model.SourceRange;
import dev.frieze.model.process.Channel;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Family;
import dev.frieze.model.process.Type;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Follows a name through its indices, fields and arguments. */
final class Paths {
  private Paths() {}

  static Referent resolve(Term term, @Nullable Type expected, Scope scope) {
    if (term instanceof NameText name) {
      return Names.resolve(name, expected, scope);
    }
    if (!(term instanceof PathText path)) {
      return Referent.Known.of(Terms.value(term, expected, scope));
    }
    List<Suffix> suffixes = path.getSuffixes();
    if (suffixes.size() > Limits.DEPTH) {
      throw Sizes.tooDeep(Nodes.range(path));
    }
    if (Formulas.isUntil(path)) {
      throw Formulas.misplaced(Nodes.range(path));
    }
    Optional<Referent> builtin = Builtins.call(path, scope);
    Referent referent = builtin.orElseGet(() -> resolve(path.getHead(), null, scope));
    for (int i = builtin.isPresent() ? 1 : 0; i < suffixes.size(); i++) {
      SourceRange before =
          Nodes.span(path.getHead(), i == 0 ? path.getHead() : suffixes.get(i - 1));
      Suffix suffix = suffixes.get(i);
      SourceRange whole = Nodes.span(path.getHead(), suffix);
      if (suffix instanceof Subscript subscript) {
        referent = indexed(referent, subscript, whole, scope);
      } else if (suffix instanceof Selection selection) {
        referent = selected(referent, selection, before, scope);
      } else if (referent instanceof Referent.Callee callee) {
        referent = Definitions.expand(callee, ((Arguments) suffix).getValues(), whole, scope);
      } else {
        throw new Refusal(before, "this takes no arguments");
      }
    }
    return referent;
  }

  /** One queue. */
  static Referent.Queues queue(Term term, Scope scope) {
    if (!(resolve(term, null, scope) instanceof Referent.Queues queues)) {
      throw new Refusal(Nodes.range(term), "expected a channel");
    }
    Channel channel = queues.channel();
    if (queues.indices().size() < channel.indices().size()) {
      throw new Refusal(
          Nodes.range(term),
          "'"
              + channel.name()
              + "' is several queues; index it with "
              + Types.describe(channel.indices().get(queues.indices().size())));
    }
    return queues;
  }

  /** A value that must be a process, and so not none. */
  static Expr process(Expr value, SourceRange range) {
    if (!(value.type().present() instanceof Type.Id id)) {
      throw new Refusal(range, "expected a process but found " + Types.describe(value.type()));
    }
    return Types.fit(value, id, range);
  }

  private static Referent indexed(
      Referent referent, Subscript subscript, SourceRange whole, Scope scope) {
    Term index = subscript.getIndex();
    if (subscript.getGoal() != null) {
      throw new Refusal(whole, "'U' belongs in 'A[p U q]' or 'E[p U q]'");
    }
    if (referent instanceof Referent.Cells cells
        && cells.indices().size() < cells.variable().indices().size()) {
      Type type = cells.variable().indices().get(cells.indices().size()).type();
      return new Referent.Cells(
          cells.variable(), longer(cells.indices(), Terms.fitted(index, type, scope)));
    }
    if (referent instanceof Referent.Queues queues
        && queues.indices().size() < queues.channel().indices().size()) {
      Type type = queues.channel().indices().get(queues.indices().size());
      return new Referent.Queues(
          queues.channel(), longer(queues.indices(), Terms.fitted(index, type, scope)));
    }
    if (referent instanceof Referent.Processes all && !all.family().single()) {
      return Referent.Known.of(new Expr.Member(all.family(), Terms.number(index, scope), whole));
    }
    throw new Refusal(Nodes.range(subscript), "what stands before this takes no further index");
  }

  private static Referent selected(
      Referent referent, Selection selection, SourceRange before, Scope scope) {
    String name = selection.getName();
    SourceRange range = Nodes.nameRange(selection);
    if (referent instanceof Referent.Message head) {
      SourceRange whole = new SourceRange(before.offset(), range.end() - before.offset());
      int field = name.matches("[1-9][0-9]{0,5}") ? Integer.parseInt(name) - 1 : -1;
      return Referent.Known.of(
          field < 0 || field >= head.channel().fields().size()
              ? head.value(null, range)
              : new Expr.Head(head.channel(), head.indices(), field, whole));
    }
    if (selection.eContainer() instanceof PathText path && path.getHead() instanceof Numeral) {
      throw new Refusal(Nodes.range(path), "numbers are whole; a range is written '0..3'");
    }
    Expr owner = process(referent.value(null, before), before);
    Family family = ((Type.Id) owner.type()).family();
    Map<String, Member> locals = scope.system().locals(scope.system().text(family));
    Member member = locals.get(name);
    if (member == null) {
      scope.findings().offer(range, locals.keySet());
      throw new Refusal(
          range,
          family.name() + " has no variable '" + name + "'" + NearMiss.hint(name, locals.keySet()));
    }
    if (family.single() && !(owner instanceof Expr.Constant || owner instanceof Expr.Bound)) {
      throw new Refusal(
          before, "there is only one %1$s; write '%1$s.%2$s'".formatted(family.name(), name));
    }
    return Names.of(member, Optional.of(owner), range, scope);
  }

  private static List<Expr> longer(List<Expr> indices, Expr next) {
    return Stream.concat(indices.stream(), Stream.of(next)).toList();
  }
}
