package dev.frieze.ide.draft;

import dev.frieze.model.SourceRange;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Something that a text names.
 *
 * @param range its name, where it is declared or else first mentioned
 * @param declaration the text that says what it is
 */
public record Symbol(Kind kind, String name, SourceRange range, SourceRange declaration) {
  /** The things that have names. */
  public enum Kind {
    SYSTEM(Role.NAME),
    LETTER(Role.LETTER),
    LITERAL(Role.LETTER),
    EVENT(Role.LETTER),
    STATE(null),
    STACK_SYMBOL(null),
    ACTION(Role.NAME),
    PATTERN(Role.NAME),
    CLAIM(Role.NAME),
    RULE(Role.NAME),
    DEFINITION(Role.NAME),
    PARAMETER(Role.PARAMETER),
    VARIABLE(Role.VARIABLE),
    CHANNEL(Role.VARIABLE),
    PROCESS(Role.TYPE),
    TYPE(Role.TYPE),
    BOUND_NAME(Role.BINDER);

    private final @Nullable Role role;

    Kind(@Nullable Role role) {
      this.role = role;
    }

    public Optional<Role> role() {
      return Optional.ofNullable(role);
    }

    public String noun() {
      return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
  }
}
