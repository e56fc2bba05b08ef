package dev.frieze.ide.review;

import dev.frieze.language.text.Diagnostic;
import dev.frieze.model.SourceRange;
import java.util.List;

/**
 * Something to show about a stretch of a text.
 *
 * @param text its first line is a headline, and the others are aligned for a fixed-width font
 */
public record Remark(Kind kind, SourceRange range, String text, List<Fix> fixes) {
  /** How a remark is shown. */
  public enum Kind {
    ERROR,
    WARNING,
    /** A mark that is no problem of the text itself, such as the cause of a verdict. */
    CULPRIT,
    /** One line, at the end of the line where the range begins. A click makes its first fix. */
    MINING,
    /** Under the pointer. On the name in a declaration, also at each of its uses. */
    HOVER,
    /** Only its fixes are shown. */
    OFFER
  }

  public static Remark error(SourceRange range, String text) {
    return new Remark(Kind.ERROR, range, text, List.of());
  }

  public static Remark warning(SourceRange range, String text) {
    return new Remark(Kind.WARNING, range, text, List.of());
  }

  public static Remark culprit(SourceRange range, String text) {
    return new Remark(Kind.CULPRIT, range, text, List.of());
  }

  public static Remark mining(SourceRange range, String text) {
    return new Remark(Kind.MINING, range, text, List.of());
  }

  public static Remark hover(SourceRange range, String text) {
    return new Remark(Kind.HOVER, range, text, List.of());
  }

  public static Remark offer(SourceRange range, List<Fix> fixes) {
    return new Remark(Kind.OFFER, range, "", fixes);
  }

  /** The fixes of the remarks that touch a stretch of the text. */
  public static List<Fix> fixes(List<Remark> remarks, SourceRange stretch) {
    return remarks.stream()
        .filter(r -> r.range.offset() <= stretch.end() && stretch.offset() <= r.range.end())
        .flatMap(remark -> remark.fixes.stream())
        .distinct()
        .toList();
  }

  /** The errors and warnings among some remarks. */
  public static List<Diagnostic> diagnostics(List<Remark> remarks) {
    return remarks.stream()
        .filter(remark -> remark.kind == Kind.ERROR || remark.kind == Kind.WARNING)
        .map(
            remark ->
                remark.kind == Kind.ERROR
                    ? Diagnostic.error(remark.range, remark.text)
                    : Diagnostic.warning(remark.range, remark.text))
        .toList();
  }

  public Remark with(List<Fix> offered) {
    return new Remark(kind, range, text, offered);
  }

  /** Whether the text is underlined. */
  public boolean isMark() {
    return kind == Kind.ERROR || kind == Kind.WARNING || kind == Kind.CULPRIT;
  }
}
