package dev.frieze.packages;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Synthesis in a real workbench, from its archive and from the update site. */
class WorkbenchPackagesTest {
  private static final String MODEL = "examples/dining-philosophers.frieze";
  private static final String FOUND = "Turn is rotation";
  private static final Path PLATFORM =
      Desk.ROOT.resolve(
          "tests/dev.frieze.platform/target/products/dev.frieze.platform/linux/gtk/x86_64");

  @TempDir Path folder;

  @Test
  void theArchiveSynthesisesReadOnlyInAPathWithASpace() throws Exception {
    Desk desk = new Desk(folder);
    Path home = desk.unpack("workbench-linux-x86_64");
    addProbe(home.resolve("workbench"));
    desk.makeReadOnly(home);
    // With no cache to fill, the launcher leaves nothing running.
    desk.makeReadOnly(Files.createDirectory(desk.cache()));

    assertThat(desk.run(home.resolve("bin/frieze"), "ide", home.resolve(MODEL)).ofSuccess())
        .contains(FOUND);
    assertNoErrorIsLogged(folder.resolve(".frieze/workspace"));
  }

  @Test
  void theSiteInstallsIntoAnotherEclipseAndSynthesisesThere() throws Exception {
    Desk desk = new Desk(folder);
    Path eclipse = folder.resolve("My Eclipse");
    desk.run("cp", "-R", PLATFORM, eclipse).ofSuccess();
    Path plugins = eclipse.resolve("plugins");
    assertThat(plugins)
        .isDirectoryNotContaining("regex:.*/(dev\\.frieze|org\\.eclipse\\.xtext)[^/]*");
    Path equinox = jar(plugins, "org.eclipse.equinox.launcher_");

    desk.run(
            "java",
            "-XX:TieredStopAtLevel=1",
            "-jar",
            equinox,
            "-application",
            "org.eclipse.equinox.p2.director",
            "-repository",
            "jar:" + Desk.archive("site").toUri() + "!/",
            "-installIU",
            "dev.frieze.feature.feature.group")
        .ofSuccess();
    addProbe(eclipse);

    Path model = Files.copy(Desk.ROOT.resolve(MODEL), folder.resolve("model.frieze"));
    Path workspace = folder.resolve("workspace");
    assertThat(
            desk.run(
                    "java",
                    "-XX:TieredStopAtLevel=1",
                    "-Dfrieze.open=" + model,
                    "-jar",
                    equinox,
                    "-data",
                    workspace)
                .ofSuccess())
        .contains(FOUND);
    assertNoErrorIsLogged(workspace);
  }

  private static void addProbe(Path eclipse) throws IOException {
    Path probe = jar(Desk.ROOT.resolve("tests/dev.frieze.probe/target"), "dev.frieze.probe-");
    Files.copy(probe, eclipse.resolve("plugins/probe.jar"));
    try (JarFile bundle = new JarFile(probe.toFile())) {
      String version = bundle.getManifest().getMainAttributes().getValue("Bundle-Version");
      Files.writeString(
          eclipse.resolve("configuration/org.eclipse.equinox.simpleconfigurator/bundles.info"),
          "dev.frieze.probe," + version + ",plugins/probe.jar,4,false\n",
          StandardOpenOption.APPEND);
    }
  }

  private static Path jar(Path folder, String prefix) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .filter(file -> file.getFileName().toString().startsWith(prefix))
          .findAny()
          .orElseThrow();
    }
  }

  /** An entry of Eclipse's log names its plug-in, and then its severity: 4 for an error. */
  private static void assertNoErrorIsLogged(Path workspace) throws IOException {
    Path log = workspace.resolve(".metadata/.log");
    assertThat(log.getParent()).isDirectory();
    assertThat(Files.exists(log) ? Files.readString(log) : "")
        .doesNotContainPattern("!ENTRY \\S+ 4 ");
  }
}
