package dev.frieze.cli;

import dev.frieze.oracle.Folders;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Damages the examples of all three formats, from a seed. */
final class Damage {
  private static final Pattern TOKEN = Pattern.compile("\\w+|:=|->|\\.\\.|&&|\\|\\||[=!<>]=|\\S");
  private static final List<List<String>> EXAMPLES =
      Folders.files(Folders.EXAMPLES).stream().map(Damage::tokens).toList();
  private static final List<String> ODD =
      List.of(
          "`",
          "/*",
          "//",
          "``",
          "`a\"<&\u001B`",
          "é",
          "\uD83D\uDE00",
          "\r",
          "0",
          "007",
          "-1",
          "1001",
          "2147483648",
          "2305843009213693952",
          "none",
          "any",
          "self",
          "_",
          "()",
          "[]",
          "{}");

  private static final List<String> NAMES =
      List.of(
          "`if`",
          "`let`",
          "`assert`",
          "`AG`",
          "`count`",
          "`var`",
          "`start`",
          "`a b`",
          "`1`",
          "`a\u001B`",
          "`a·b`",
          "e\u0301");

  private final Random random;

  Damage(long seed) {
    random = new Random(seed);
  }

  String text() {
    List<String> own = pick(EXAMPLES);
    List<String> tokens = new ArrayList<>(own);
    int at = random.nextInt(tokens.size());
    switch (random.nextInt(12)) {
      case 0 -> tokens.subList(at, tokens.size()).clear();
      case 1 -> Collections.shuffle(tokens.subList(at, tokens.size()), random);
      default -> IntStream.range(0, 1 + random.nextInt(2)).forEach(edit -> edit(tokens, own));
    }
    return String.join(" ", tokens);
  }

  <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private void edit(List<String> tokens, List<String> own) {
    int at = 1 + random.nextInt(tokens.size() - 1);
    List<String> stretch = tokens.subList(at, Math.min(tokens.size(), at + random.nextInt(8)));
    switch (random.nextInt(10)) {
      case 0 -> stretch.clear();
      case 1 -> tokens.addAll(at, List.copyOf(stretch));
      case 2 -> tokens.add(at, pick(pick(EXAMPLES)));
      case 3 -> tokens.set(at, pick(ODD));
      case 4 -> Collections.replaceAll(tokens, tokens.get(at), pick(NAMES));
      default -> {
        // A token from a like place often leaves a model, which then reaches the engines.
        String before = tokens.get(at - 1);
        IntStream.generate(() -> 1 + random.nextInt(own.size() - 1))
            .limit(own.size())
            .filter(i -> own.get(i - 1).equals(before) && !own.get(i).equals(tokens.get(at)))
            .findFirst()
            .ifPresent(i -> tokens.set(at, own.get(i)));
      }
    }
  }

  private static List<String> tokens(Path example) {
    try {
      return TOKEN
          .matcher(Files.readString(example).replaceAll("//.*", ""))
          .results()
          .map(MatchResult::group)
          .toList();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
