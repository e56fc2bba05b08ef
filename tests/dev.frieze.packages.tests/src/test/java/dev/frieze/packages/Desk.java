package dev.frieze.packages;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A user's folder outside the checkout, with a home and a cache of its own. */
record Desk(Path folder) {
  static final Path ROOT = Path.of(System.getProperty("frieze.root"));
  private static final int LIMIT_SECONDS = 120;

  static Path archive(String name) {
    return ROOT.resolve("releng/dev.frieze.archives/target/frieze-" + name + ".zip");
  }

  /** Returns the archive's top folder, whose path has a space. */
  Path unpack(String name) throws Exception {
    run("unzip", "-q", archive(name), "-d", "My Tools").ofSuccess();
    return folder.resolve("My Tools/frieze");
  }

  void makeReadOnly(Path tree) throws Exception {
    run("chmod", "-R", "a-w", tree).ofSuccess();
  }

  Path cache() {
    return folder.resolve("cache");
  }

  Output run(Object... words) throws IOException, InterruptedException {
    // Root would otherwise write to what is read-only.
    Stream<String> bound =
        System.getProperty("user.name").equals("root")
            ? Stream.of("setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override")
            : Stream.empty();
    Path log = Files.createTempFile(folder, "output", ".txt");
    ProcessBuilder builder =
        new ProcessBuilder(Stream.concat(bound, Stream.of(words).map(Object::toString)).toList())
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    builder.environment().put("FRIEZE_CACHE", cache().toString());
    builder
        .environment()
        .put("FRIEZE_JAVA_OPTIONS", "-XX:TieredStopAtLevel=1 -Duser.home=" + folder);
    Process process = builder.start();
    if (!process.waitFor(LIMIT_SECONDS, TimeUnit.SECONDS)) {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
      throw new AssertionError(builder.command() + " did not end:\n" + Files.readString(log));
    }
    return new Output(process.exitValue(), Files.readString(log));
  }
}
