package dev.frieze.oracle;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Where the tests find models. */
public final class Folders {
  public static final Path ROOT = Path.of(System.getProperty("frieze.root", "."));
  public static final Path EXAMPLES = ROOT.resolve("examples");

  /**
   * The published models. They are not part of the project, and tests skip them where they are
   * absent.
   */
  public static final Path SHARED = ROOT.resolve("../shared").normalize();

  private Folders() {}

  /** The files below a folder, in order. */
  public static List<Path> files(Path folder) {
    try (Stream<Path> all = Files.walk(folder)) {
      return all.filter(Files::isRegularFile).sorted().toList();
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
  }
}
