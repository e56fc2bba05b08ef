package dev.frieze.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;

/** A test whose models are files of its own. */
abstract class FolderCase {
  @TempDir Path folder;

  String write(String text) throws IOException {
    return Files.writeString(Files.createTempFile(folder, "model", ".frieze"), text).toString();
  }
}
