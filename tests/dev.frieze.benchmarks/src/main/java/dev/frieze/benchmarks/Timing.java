package dev.frieze.benchmarks;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * One whole process: its wall time, its peak resident memory, and all that it printed. GNU {@code
 * time} measures the memory.
 *
 * @param cutOff whether it was stopped at the limit, so that the time is a lower bound
 */
record Timing(double seconds, long megabytes, boolean cutOff, int status, String output) {
  private static final int RUNS = 7;

  /** A command is not run again once its runs have taken this long together. */
  private static final double REPEATED_SECONDS = 10;

  private static final int TIMED_OUT = 124;

  /** The run of median time, of up to seven. */
  static Timing median(ProcessBuilder command, int limitSeconds) {
    List<Timing> timings = new ArrayList<>();
    while (timings.size() < RUNS
        && timings.stream().mapToDouble(Timing::seconds).sum() < REPEATED_SECONDS) {
      timings.add(of(command, limitSeconds));
    }
    return median(timings);
  }

  static Timing median(List<Timing> timings) {
    return timings.stream()
        .sorted(Comparator.comparingDouble(Timing::seconds))
        .toList()
        .get(timings.size() / 2);
  }

  static Timing of(ProcessBuilder command, int limitSeconds) {
    try {
      Path memory = Files.createTempFile("frieze", ".memory");
      ProcessBuilder timed =
          new ProcessBuilder(
                  "time",
                  "-q",
                  "-f",
                  "%M",
                  "-o",
                  memory.toString(),
                  "timeout",
                  String.valueOf(limitSeconds))
              .directory(command.directory())
              .redirectErrorStream(true);
      timed.command().addAll(command.command());
      timed.environment().putAll(command.environment());
      long start = System.nanoTime();
      Process process = timed.start();
      String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
      int status = process.onExit().join().exitValue();
      double seconds = (System.nanoTime() - start) / 1e9;
      long kilobytes = Long.parseLong(Files.readString(memory).strip());
      Files.delete(memory);
      return new Timing(seconds, kilobytes / 1024, status == TIMED_OUT, status, output);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  /** The launcher of this checkout, with some arguments. */
  static ProcessBuilder frieze(String... arguments) {
    ProcessBuilder command = new ProcessBuilder(root().resolve("frieze").toString());
    command.command().addAll(List.of(arguments));
    return command;
  }

  static Path root() {
    return Path.of(System.getProperty("frieze.root")).toAbsolutePath().normalize();
  }

  /** This timing, unless the command ended without success or without printing a text. */
  Timing expecting(String text) {
    if (!cutOff && (status != 0 || !output.contains(text))) {
      throw new IllegalStateException(
          "expected '" + text + "', but got status " + status + " and:\n" + output);
    }
    return this;
  }

  /** The first group of a regular expression in the output. */
  String find(String regex) {
    return Pattern.compile(regex)
        .matcher(output)
        .results()
        .findFirst()
        .orElseThrow(() -> new IllegalStateException(output))
        .group(1);
  }

  /** Such as "1.25 s", or "> 60.00 s". */
  String time() {
    return String.format(Locale.ROOT, "%s%.2f s", cutOff ? "> " : "", seconds);
  }

  /** How many times as long this took as another: such as "2.5x". */
  String over(Timing other) {
    return String.format(Locale.ROOT, "%s%.1fx", cutOff ? "> " : "", seconds / other.seconds);
  }
}
