package dev.frieze.language.typing;

import dev.frieze.language.parsing.Nodes;
import dev.frieze.language.text.Diagnostic;
import dev.frieze.language.text.Limits;
import dev.frieze.language.text.Refusal;
import dev.frieze.model.SourceRange;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.emf.ecore.EObject;

/** What checking a text has found: its errors and warnings, and what each name refers to. */
public final class Findings {
  private final Set<Diagnostic> diagnostics = new LinkedHashSet<>();
  private final Map<SourceRange, EObject> uses = new HashMap<>();

  private final Map<SourceRange, List<String>> choices = new HashMap<>();
  private int errors;
  private boolean complete;

  /** Gives up on a part of the text because of an error that is already recorded. */
  static final class Abandoned extends RuntimeException {
    Abandoned() {
      super(null, null, false, false);
    }
  }

  /** A literal or {@code none} stands where nothing tells its type. */
  static final class Untyped extends RuntimeException {
    private final Diagnostic error;

    Untyped(SourceRange range, String message) {
      super(message, null, false, false);
      error = Diagnostic.error(range, message);
    }
  }

  public List<Diagnostic> diagnostics() {
    return List.copyOf(diagnostics);
  }

  /** The declaration of the name at each range. */
  public Map<SourceRange, EObject> uses() {
    return Collections.unmodifiableMap(uses);
  }

  /** The names that could stand where an unknown one does, the likeliest first. */
  public Optional<List<String>> choices(SourceRange unknown) {
    return Optional.ofNullable(choices.get(unknown));
  }

  void offer(SourceRange unknown, Collection<String> names) {
    choices.put(unknown, List.copyOf(names));
  }

  void use(SourceRange range, EObject declaration) {
    uses.put(range, declaration);
  }

  void add(Diagnostic diagnostic) {
    if (errors < Limits.ERRORS
        && diagnostics.add(diagnostic)
        && diagnostic.severity() == Diagnostic.Severity.ERROR) {
      errors++;
    }
  }

  /** Whether the whole text has been checked and has no error, so that every use is known. */
  public boolean isComplete() {
    return complete;
  }

  void finish() {
    complete = errors == 0;
  }

  /** Runs one check. Its error is recorded, and does not stop the next. */
  <T> Optional<T> attempt(Supplier<T> check) {
    try {
      return errors < Limits.ERRORS ? Optional.of(check.get()) : Optional.empty();
    } catch (Refusal refusal) {
      refusal.errors().forEach(this::add);
    } catch (Untyped untyped) {
      add(untyped.error);
    } catch (Abandoned abandoned) {
      return Optional.empty();
    }
    return Optional.empty();
  }

  /** The results of the checks that succeed. */
  <S, T> List<T> each(List<S> parts, Function<S, T> check) {
    List<T> results = new ArrayList<>();
    for (S part : parts) {
      attempt(() -> check.apply(part)).ifPresent(results::add);
    }
    return List.copyOf(results);
  }

  /** Checks every part, and only then gives up if one has an error. */
  <S, T> List<T> all(List<S> parts, Function<S, T> check) {
    List<T> results = each(parts, check);
    if (results.size() < parts.size()) {
      throw new Abandoned();
    }
    return results;
  }

  /** Reports each declaration that repeats the name of an earlier one. */
  void distinct(String kind, List<? extends EObject> declarations) {
    Nodes.repeated(kind, declarations).forEach(this::add);
  }
}
