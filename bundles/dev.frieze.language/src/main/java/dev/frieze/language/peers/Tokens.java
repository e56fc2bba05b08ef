package dev.frieze.language.peers;

import dev.frieze.language.text.Accents;
import dev.frieze.language.text.Limits;
import dev.frieze.language.text.Refusal;
import dev.frieze.model.NearMiss;
import dev.frieze.model.SourceRange;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The tokens of a peer's file, read one at a time. */
final class Tokens {
  private static final Pattern SYMMETRY_NAME =
      Pattern.compile("[0-9]++|\\p{L}[\\p{L}\\p{M}0-9_']*+");
  private static final Pattern SAFETY_NAME = Pattern.compile("[\\p{L}\\p{M}0-9_]++");

  private final String text;
  private final PeerFormat format;
  private final Matcher names;
  private final List<SourceRange> comments = new ArrayList<>();
  private int start;
  private int end;
  private int previousEnd;
  private boolean isName;

  Tokens(String text, PeerFormat format) {
    this.text = text;
    this.format = format;
    this.names = (format == PeerFormat.SYMMETRY ? SYMMETRY_NAME : SAFETY_NAME).matcher(text);
    advance();
  }

  SourceRange range() {
    return new SourceRange(start, end - start);
  }

  /** Those before the present token. */
  List<SourceRange> comments() {
    return List.copyOf(comments);
  }

  /** From an earlier token to the last one taken. */
  SourceRange since(SourceRange first) {
    return new SourceRange(first.offset(), previousEnd - first.offset());
  }

  boolean at(String token) {
    return end - start == token.length() && text.startsWith(token, start);
  }

  boolean atName() {
    return isName && !at("init") && !at("loop") && !at("accepting");
  }

  boolean atEnd() {
    return start == text.length();
  }

  boolean take(String token) {
    boolean there = at(token);
    if (there) {
      advance();
    }
    return there;
  }

  void expect(String... sequence) {
    for (String token : sequence) {
      if (!take(token)) {
        throw unexpected("'" + token + "'");
      }
    }
  }

  void expectEnd() {
    if (!atEnd()) {
      throw unexpected("the end of the file");
    }
  }

  /** Takes one of some keywords. */
  String keyword(String kind, Collection<String> known) {
    SourceRange range = range();
    String word = name(kind);
    if (!known.contains(word)) {
      throw new Refusal(range, "'" + word + "' is not " + kind + NearMiss.hint(word, known));
    }
    return word;
  }

  String name(String kind) {
    if (!atName()) {
      throw unexpected(kind);
    }
    String name = Accents.composed(text.substring(start, end));
    advance();
    return format == PeerFormat.SYMMETRY && name.startsWith("0")
        ? name.replaceFirst("^0+(?=.)", "")
        : name;
  }

  /** Takes a numeral of any size. */
  String numeral() {
    if (!isName || !text.substring(start, end).chars().allMatch(c -> c >= '0' && c <= '9')) {
      throw unexpected("a number");
    }
    return name("a number");
  }

  int count() {
    SourceRange range = range();
    return Limits.count(numeral(), range);
  }

  /** Reads items up to a closing token, which it takes. The list may be empty or end in a comma. */
  void list(Runnable item, String closing) {
    while (!at(closing)) {
      item.run();
      if (!take(",") && !at(closing)) {
        throw unexpected("',' or '" + closing + "'");
      }
    }
    advance();
  }

  Refusal unexpected(String expected) {
    String found = atEnd() ? "the end of the file" : "'" + text.substring(start, end) + "'";
    return new Refusal(
        atEnd() ? new SourceRange(previousEnd, 0) : range(),
        "expected " + expected + " but found " + found);
  }

  private void advance() {
    previousEnd = end;
    start = skipBlanks(end);
    isName = names.region(start, text.length()).lookingAt();
    if (isName) {
      end = names.end();
    } else if (text.startsWith("->", start) || text.startsWith("..", start)) {
      end = start + 2;
    } else {
      end = atEnd() ? start : text.offsetByCodePoints(start, 1);
    }
  }

  private int skipBlanks(int from) {
    int at = from;
    while (at < text.length()) {
      char c = text.charAt(at);
      if (Character.isWhitespace(c) || Character.isSpaceChar(c) || c == '\uFEFF') {
        at++;
      } else if (text.startsWith("//", at)) {
        int opening = at;
        while (at < text.length() && text.charAt(at) != '\n' && text.charAt(at) != '\r') {
          at++;
        }
        comments.add(new SourceRange(opening, at - opening));
      } else if (text.startsWith("/*", at)) {
        int close = text.indexOf("*/", at + 2);
        if (close < 0) {
          throw new Refusal(new SourceRange(at, 2), "this comment is never closed");
        }
        comments.add(new SourceRange(at, close + 2 - at));
        at = close + 2;
      } else {
        break;
      }
    }
    return at;
  }
}
