package dev.frieze.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;

/**
 * A file that a command writes. At any moment it has either all its old content or all the new, and
 * it keeps its permissions and the symbolic links to it.
 */
record OutputFile(Path path) {
  OutputFile {
    check(path);
  }

  /** Refuses what cannot be written, which is worth knowing before long work. */
  static void check(Path path) {
    if (!Files.isDirectory(path.toAbsolutePath().resolveSibling("."))) {
      throw new BadInput(path + ": no such folder");
    }
    if (Files.exists(path, LinkOption.NOFOLLOW_LINKS) && !Files.isRegularFile(path)) {
      throw unwritable(path, "it is not a regular file");
    }
    if (!Files.isWritable(Files.exists(path) ? path : path.toAbsolutePath().getParent())) {
      throw unwritable(path, "permission denied");
    }
  }

  boolean isSameAs(Path other) {
    try {
      return Files.exists(path) && Files.isSameFile(path, other);
    } catch (IOException failure) {
      throw unwritable(failure);
    }
  }

  void write(String text) {
    try {
      replace(text);
    } catch (IOException failure) {
      throw unwritable(failure);
    }
  }

  /** Changes a text that was read from the file, and keeps its byte order mark. */
  void rewrite(String before, String after) {
    try {
      String stored = Files.readString(path);
      if (!stored.endsWith(before)) {
        throw unwritable(path, "it has changed meanwhile");
      }
      replace(stored.substring(0, stored.length() - before.length()) + after);
    } catch (IOException failure) {
      throw unwritable(failure);
    }
  }

  private void replace(String text) throws IOException {
    boolean exists = Files.exists(path);
    Path file = exists ? path.toRealPath() : path;
    Path draft = file.resolveSibling(".frieze-" + UUID.randomUUID() + ".tmp");
    try {
      if (exists) {
        Files.copy(file, draft, StandardCopyOption.COPY_ATTRIBUTES);
      }
      Files.writeString(
          draft,
          text,
          StandardOpenOption.CREATE,
          StandardOpenOption.TRUNCATE_EXISTING,
          StandardOpenOption.SYNC);
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  private BadInput unwritable(IOException failure) {
    return unwritable(path, Input.reason(failure));
  }

  private static BadInput unwritable(Path path, String reason) {
    return new BadInput(path + ": cannot be written: " + reason);
  }
}
