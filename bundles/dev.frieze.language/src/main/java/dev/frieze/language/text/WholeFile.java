package dev.frieze.language.text;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;

/** Writes beside a file and then renames, so that no one ever sees half of it. */
public final class WholeFile {
  private WholeFile() {}

  /** Refuses what cannot be written, which is worth knowing before long work. */
  public static void check(Path target) throws IOException {
    if (Files.exists(target, LinkOption.NOFOLLOW_LINKS) && !Files.isRegularFile(target)) {
      throw new IOException("it is not a regular file");
    }
    Path folder = target.toAbsolutePath().resolveSibling(".");
    if (!Files.isDirectory(folder)) {
      throw new IOException("no such folder");
    }
    if (!Files.isWritable(Files.exists(target) ? target : folder)) {
      throw new AccessDeniedException(target.toString());
    }
  }

  /** A file that exists keeps its permissions, and a link to it stays a link. */
  public static void write(Path target, byte[] content) throws IOException {
    check(target);
    boolean exists = Files.exists(target);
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
