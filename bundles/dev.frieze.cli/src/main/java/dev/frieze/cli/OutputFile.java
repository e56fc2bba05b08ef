package dev.frieze.cli;

import dev.frieze.language.text.WholeFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** A file that a command writes, whole or not at all. Each failure is a {@link BadInput}. */
record OutputFile(Path path) {
  private interface Access {
    void run() throws IOException;
  }

  /** Refuses before long work what could not be written after it, or would overwrite the model. */
  void check(Input input) {
    attempt(
        () -> {
          WholeFile.check(path);
          if (Files.exists(path) && Files.isSameFile(path, Path.of(input.source().name()))) {
            throw new IOException("it is the model itself");
          }
        });
  }

  void write(String text) {
    attempt(() -> WholeFile.write(path, text.getBytes(StandardCharsets.UTF_8)));
  }

  /** Changes a text that was read from the file, and keeps its byte order mark. */
  void rewrite(String before, String after) {
    attempt(
        () -> {
          WholeFile.check(path);
          String stored = Files.readString(path);
          if (!stored.endsWith(before)) {
            throw new IOException("it has changed meanwhile");
          }
          write(stored.substring(0, stored.length() - before.length()) + after);
        });
  }

  private void attempt(Access access) {
    try {
      access.run();
    } catch (IOException failure) {
      throw new BadInput(path + ": cannot be written: " + Input.reason(failure));
    }
  }
}
