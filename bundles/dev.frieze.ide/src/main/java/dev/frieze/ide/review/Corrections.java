package dev.frieze.ide.review;

import dev.frieze.ide.text.Edit;
import dev.frieze.language.text.Diagnostic;
import dev.frieze.language.text.Source;
import dev.frieze.model.SourceRange;
import dev.frieze.model.Spelling;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns the near miss that a message suggests into a fix. */
final class Corrections {
  private static final Pattern SUGGESTION = Pattern.compile("; did you mean '(.+)'\\?$");
  private static final Pattern LAST_NAME = Pattern.compile("(`[^`]*+`|(?<![^\\s])[^\\s`]++)$");

  private Corrections() {}

  static Remark remark(Diagnostic found, Source source) {
    SourceRange range = found.range();
    Remark remark =
        found.severity() == Diagnostic.Severity.ERROR
            ? Remark.error(range, found.message())
            : Remark.warning(range, found.message());
    Matcher suggestion = SUGGESTION.matcher(found.message());
    Matcher typed = LAST_NAME.matcher(source.text()).region(range.offset(), range.end());
    if (!suggestion.find() || !typed.find()) {
      return remark;
    }
    String name = suggestion.group(1);
    // A suggested keyword is meant as one, unless the text has made a name of it.
    boolean plain = Spelling.isIdentifier(name) && !source.text().contains("`" + name + "`");
    String spelling = plain ? name : Spelling.name(name);
    Edit edit = new Edit(new SourceRange(typed.start(), typed.end() - typed.start()), spelling);
    return remark.with(List.of(new Fix("Change to '" + name + "'", List.of(edit))));
  }
}
