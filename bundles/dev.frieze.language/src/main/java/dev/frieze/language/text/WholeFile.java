package dev.frieze.language.text;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;

/** Writes beside a file and then renames, so that no one ever sees half of it. */
public final class WholeFile {
  private WholeFile() {}

  /** A file that exists keeps its permissions, and a link to it stays a link. */
  public static void write(Path target, byte[] content) throws IOException {
    boolean exists = Files.exists(target);
    if (exists && !Files.isRegularFile(target)) {
      throw new IOException("it is not a regular file");
    }
    if (exists && !Files.isWritable(target)) {
      throw new AccessDeniedException(target.toString());
    }
    Path file = exists ? target.toRealPath() : target;
    Path draft = file.resolveSibling(".frieze-" + UUID.randomUUID() + ".tmp");
    try {
      if (exists) {
        Files.copy(file, draft, StandardCopyOption.COPY_ATTRIBUTES);
      }
      Files.write(
          draft,
          content,
          StandardOpenOption.CREATE,
          StandardOpenOption.TRUNCATE_EXISTING,
          StandardOpenOption.SYNC);
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }
}
