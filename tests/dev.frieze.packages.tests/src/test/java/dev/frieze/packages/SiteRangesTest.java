package dev.frieze.packages;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import javax.xml.xpath.XPathFactory;
import javax.xml.xpath.XPathNodes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.xml.sax.InputSource;

/**
 * A later Eclipse has later bundles, so the site must not tie Frieze to the ones it was built on.
 */
class SiteRangesTest {
  /** No upper bound, or the next major version. */
  private static final String WIDE = "[^\\[(].*|\\[(\\d+)\\..*,(?!\\1\\.)\\d+\\.0\\.0\\)";

  @Test
  void friezeAcceptsEveryLaterMinorVersionOfWhatItNeeds(@TempDir Path folder) throws Exception {
    Desk desk = new Desk(folder);
    desk.run("unzip", "-q", Desk.archive("site"), "content.jar").ofSuccess();
    desk.run("unzip", "-q", "content.jar").ofSuccess();
    XPathNodes ranges =
        XPathFactory.newInstance()
            .newXPath()
            .evaluateExpression(
                "//unit[starts-with(@id, 'dev.frieze')]//required[not(starts-with(@name, 'dev.frieze'))]/@range",
                new InputSource(folder.resolve("content.xml").toUri().toString()),
                XPathNodes.class);
    assertThat(ranges)
        .extracting(range -> range.getNodeValue())
        .contains("[3.207.400,4.0.0)")
        .allMatch(range -> range.matches(WIDE));
  }
}
