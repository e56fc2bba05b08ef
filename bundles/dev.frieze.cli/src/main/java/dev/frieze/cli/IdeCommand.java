package dev.frieze.cli;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * {@code frieze ide}. The launcher builds the workbench, and says where it and the examples are.
 */
@Command(description = "Opens the workbench, with the examples or with the given file or folder.")
final class IdeCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "FILE|FOLDER",
      arity = "0..1",
      description = "What to open. It is edited in place.")
  @Nullable Path open;

  @Option(
      names = "--workspace",
      paramLabel = "FOLDER",
      description = "Where the workbench keeps its state. Default: ~/.frieze/workspace.")
  Path workspace = Path.of(System.getProperty("user.home"), ".frieze", "workspace");

  @Mixin CommonOptions options = new CommonOptions();

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (open != null && !Files.exists(open)) {
      throw new BadInput(open + ": no such file or folder");
    }
    List<String> settings = settings();
    if (System.getenv("DISPLAY") == null && System.getenv("WAYLAND_DISPLAY") == null) {
      throw new BadInput(
          "frieze: the workbench needs a display, and neither DISPLAY nor WAYLAND_DISPLAY is set");
    }
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.add("-XX:MaxRAMPercentage=50");
    command.addAll(settings);
    command.add("-Dfrieze.examples=" + location("frieze.examples"));
    if (open != null) {
      command.add("-Dfrieze.open=" + open.toRealPath());
    }
    try (DirectoryStream<Path> launchers =
        Files.newDirectoryStream(
            location("frieze.workbench").resolve("plugins"),
            "org.eclipse.equinox.launcher_*.jar")) {
      command.addAll(
          List.of(
              "-jar",
              launchers.iterator().next().toString(),
              "-data",
              workspace.toAbsolutePath().toString()));
    }
    Process workbench = new ProcessBuilder(command).inheritIO().start();
    Runtime.getRuntime().addShutdownHook(new Thread(workbench::destroy));
    return workbench.waitFor() == 0 ? Status.HOLDS : Status.BAD_INPUT;
  }

  /** The common options hold for each job of the session. There is nothing to print as JSON. */
  private List<String> settings() {
    List<String> settings = new ArrayList<>();
    settings.add(
        options.parameters().entrySet().stream()
            .map(Object::toString)
            .collect(joining(",", "-Dfrieze.parameters=", "")));
    options
        .time()
        .ifPresent(time -> settings.add("-Dfrieze.milliseconds=" + Math.max(1, time.toMillis())));
    if (options.threads != null) {
      settings.add("-Dfrieze.threads=" + CommonOptions.positive("--threads", options.threads));
    }
    return settings;
  }

  private static Path location(String property) {
    return Path.of(
        Optional.ofNullable(System.getProperty(property))
            .orElseThrow(() -> new BadInput("frieze: start the workbench with './frieze ide'")));
  }
}
