package dev.frieze.cli;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code frieze ide}. The launcher says which folder holds the workbench and the examples. */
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
    Path home = home();
    String system = System.getProperty("os.name");
    if (system.equals("Linux")
        && System.getenv("DISPLAY") == null
        && System.getenv("WAYLAND_DISPLAY") == null) {
      throw new BadInput(
          "frieze: the workbench needs a display, and neither DISPLAY nor WAYLAND_DISPLAY is set");
    }
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.add("@" + home.resolve("lib").resolve("jvm.options"));
    command.add("@" + home.resolve("lib").resolve("workbench.options"));
    if (system.startsWith("Mac")) {
      command.add("-XstartOnFirstThread");
    }
    Pattern.compile("\\S+")
        .matcher(System.getenv().getOrDefault("FRIEZE_JAVA_OPTIONS", ""))
        .results()
        .forEach(option -> command.add(option.group()));
    command.addAll(settings);
    command.add("-Dfrieze.examples=" + home.resolve("examples"));
    if (open != null) {
      command.add("-Dfrieze.open=" + open.toRealPath());
    }
    command.addAll(
        List.of("-jar", equinox(home).toString(), "-data", workspace.toAbsolutePath().toString()));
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

  private static Path home() {
    String home = System.getProperty("frieze.home");
    if (home == null || !Files.isDirectory(Path.of(home, "workbench"))) {
      throw new BadInput(
          "frieze: this is the command line alone; run bin/frieze from a workbench archive");
    }
    return Path.of(home).normalize();
  }

  private static Path equinox(Path home) throws IOException {
    try (DirectoryStream<Path> launchers =
        Files.newDirectoryStream(
            home.resolve("workbench").resolve("plugins"), "org.eclipse.equinox.launcher_*.jar")) {
      return launchers.iterator().next();
    }
  }
}
