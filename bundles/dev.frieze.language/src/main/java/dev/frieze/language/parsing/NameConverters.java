package dev.frieze.language.parsing;

import dev.frieze.model.Spelling;
import java.text.Normalizer;
import org.eclipse.xtext.conversion.IValueConverter;
import org.eclipse.xtext.conversion.ValueConverter;
import org.eclipse.xtext.conversion.ValueConverterException;
import org.eclipse.xtext.conversion.impl.AbstractDeclarativeValueConverterService;
import org.eclipse.xtext.conversion.impl.AbstractNullSafeConverter;
import org.eclipse.xtext.nodemodel.INode;

/** Reads a name without its backticks, and with its accents in composed form. */
public final class NameConverters extends AbstractDeclarativeValueConverterService {
  @ValueConverter(rule = "Name")
  public IValueConverter<String> name() {
    return new NameConverter();
  }

  @ValueConverter(rule = "LetterName")
  public IValueConverter<String> letterName() {
    return new NameConverter();
  }

  @ValueConverter(rule = "PatternName")
  public IValueConverter<String> patternName() {
    return new NameConverter();
  }

  @ValueConverter(rule = "ValueName")
  public IValueConverter<String> valueName() {
    return new NameConverter();
  }

  private static final class NameConverter extends AbstractNullSafeConverter<String> {
    @Override
    protected String internalToString(String name) {
      return Spelling.name(name);
    }

    @Override
    protected String internalToValue(String text, INode node) {
      if (text.equals("``")) {
        throw new ValueConverterException("a name cannot be empty", node, null);
      }
      if (!text.isEmpty()
          && !text.startsWith("`")
          && !Character.isDigit(text.charAt(0))
          && !Spelling.isIdentifier(text)) {
        throw new ValueConverterException(
            "'" + text + "' is not an identifier; write it in backticks", node, null);
      }
      return Normalizer.normalize(
          text.startsWith("`") ? text.substring(1, text.length() - 1) : text, Normalizer.Form.NFC);
    }
  }
}
