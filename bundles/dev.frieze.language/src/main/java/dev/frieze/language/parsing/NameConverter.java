package dev.frieze.language.parsing;

import dev.frieze.language.text.Accents;
import dev.frieze.model.Spelling;
import java.util.Set;
import org.eclipse.xtext.conversion.IValueConverterService;
import org.eclipse.xtext.conversion.ValueConverterException;
import org.eclipse.xtext.nodemodel.INode;
import org.jspecify.annotations.Nullable;

/** Reads a name without its backticks, and with its accents in composed form. */
final class NameConverter implements IValueConverterService {
  private static final Set<String> RULES = Set.of("Name", "LetterName", "PatternName", "ValueName");

  @Override
  public @Nullable Object toValue(@Nullable String text, String rule, INode node) {
    if (text == null || !RULES.contains(rule.substring(rule.lastIndexOf('.') + 1))) {
      return text;
    }
    if (text.equals("``")) {
      throw new ValueConverterException("a name cannot be empty", node, null);
    }
    if (text.startsWith("`")) {
      return Accents.composed(text.substring(1, text.length() - 1));
    }
    if (!text.isEmpty() && !Character.isDigit(text.charAt(0)) && !Spelling.isIdentifier(text)) {
      throw new ValueConverterException(
          "'" + text + "' is not an identifier; write it in backticks", node, null);
    }
    return Accents.composed(text);
  }

  @Override
  public String toString(Object name, String rule) {
    return Spelling.name(name.toString());
  }
}
