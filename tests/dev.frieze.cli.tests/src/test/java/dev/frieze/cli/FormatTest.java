package dev.frieze.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.frieze.oracle.Folders;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;

class FormatTest extends FolderCase {
  private static final String UNTIDY = "\uFEFFsystem S{letters é // c\r\n}";
  private static final String TIDY = "\uFEFFsystem S {\r\n  letters é // c\r\n}\r\n";

  @Test
  void rewritesAFileThroughItsLinkAndKeepsItsPermissions() throws IOException {
    Path file = Files.writeString(folder.resolve("a.frieze"), UNTIDY);
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));
    Path link = Files.createSymbolicLink(folder.resolve("link.frieze"), file);

    assertThat(Run.of("format", "--check", link.toString()).status()).isEqualTo(1);
    assertThat(Files.readString(file)).isEqualTo(UNTIDY);
    assertThat(Run.of("format", link.toString()).status()).isZero();

    assertThat(Files.readString(file)).isEqualTo(TIDY);
    assertThat(link).isSymbolicLink();
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-r-----");
    assertThat(Folders.files(folder)).containsExactly(file, link);
    assertThat(Run.of("format", "--check", file.toString())).isEqualTo(new Run(0, "", ""));
  }

  @Test
  void leavesABadFileAloneAndGoesOnWithTheOthers() throws IOException {
    Path broken = Files.writeString(folder.resolve("broken.frieze"), "system S{letters }");
    byte[] latin = "system S{letters a // é\n}".getBytes(StandardCharsets.ISO_8859_1);
    Path foreign = Files.write(folder.resolve("latin.frieze"), latin);
    Path open = Files.writeString(folder.resolve("open.frieze"), "/* system S {}");
    Path good = Files.writeString(folder.resolve("good.frieze"), UNTIDY);

    Run run =
        Run.of(
            "format",
            broken.toString(),
            foreign.toString(),
            "absent",
            open.toString(),
            good.toString());

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err())
        .contains("broken.frieze:1:18: expected", "not UTF-8", "absent: no such", "never closed");
    assertThat(broken).hasContent("system S{letters }");
    assertThat(foreign).hasBinaryContent(latin);
    assertThat(Files.readString(good)).isEqualTo(TIDY);
  }
}
