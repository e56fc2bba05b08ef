package dev.frieze.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Drives {@code frieze lsp}, as a process, with Neovim's own client. */
class NeovimTest {
  @Test
  void aSessionMarksFixesNavigatesRenamesAndFormats(@TempDir Path folder) throws Exception {
    assumeTrue(
        Stream.of(System.getenv("PATH").split(File.pathSeparator))
            .anyMatch(bin -> Files.isExecutable(Path.of(bin, "nvim"))),
        "Neovim is not installed");
    Path model =
        Files.writeString(
            folder.resolve("lock.frieze"),
            """
            system Lock {
              param n: 2.. = 3
              var owner: Client? = none
              process Client[n] {
                var pc: {idle, busy} = idle
                rule enter when /* 😀 */ owner == none && index(self) > 0 { pc:=busy; owner := self }
              }
              symmetry full
            }
            """);
    Path script = Path.of(NeovimTest.class.getResource("session.lua").toURI());
    Path log = folder.resolve("log");
    ProcessBuilder builder =
        new ProcessBuilder(
            "nvim", "--headless", "--clean", "-n", "-S", script.toString(), model.toString());
    builder
        .environment()
        .putAll(
            Map.of(
                "JAVA", Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "CLASSPATH", System.getProperty("java.class.path"),
                "XDG_CACHE_HOME", folder.toString(),
                "XDG_STATE_HOME", folder.toString()));

    int status = builder.redirectErrorStream(true).redirectOutput(log.toFile()).start().waitFor();

    assertThat(status).as(Files.readString(log)).isZero();
    assertThat(model)
        .hasContent(
            """
            system Lock {
              param n: 2.. = 3
              var holder: Client? = none
              process Client[n] {
                var pc: {idle, busy} = idle
                rule enter when /* 😀 */ holder == none && index(self) > 0 { pc := busy; holder := self }
              }
              symmetry full fixing 1
            }
            """);
  }
}
