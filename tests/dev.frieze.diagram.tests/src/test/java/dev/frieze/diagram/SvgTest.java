package dev.frieze.diagram;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.NodeList;

class SvgTest {
  @Test
  void drawsEveryStateAndEdge() throws Exception {
    Graph graph = Specimens.rotation("idle", "token");
    assertThat(contents(graph, "circle")).hasSize(5 + 2);
    assertThat(contents(graph, "polygon")).hasSize(12 + 1);
    assertThat(contents(graph, "text")).contains("rotation", "q4", "idle/token", "token");
  }

  @ParameterizedTest
  @ValueSource(strings = {"</text><b>", "a &amp; b", "\"]]>'", "\\n %s", "状態😀"})
  void textStaysText(String text) throws Exception {
    assertThat(contents(Specimens.saying(text), "text")).containsExactly(text, text, "q0");
  }

  @Test
  void spellsOutWhatXmlForbids() throws Exception {
    assertThat(contents(Specimens.saying("a\u0001\n\uFFFF\uD800"), "text"))
        .contains("aU+0001U+000AU+FFFFU+D800");
  }

  private static List<String> contents(Graph graph, String tag) throws Exception {
    byte[] svg = Svg.of(Specimens.laidOut(graph), Look.PLAIN).getBytes(StandardCharsets.UTF_8);
    NodeList elements =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new ByteArrayInputStream(svg))
            .getElementsByTagName(tag);
    return IntStream.range(0, elements.getLength())
        .mapToObj(i -> elements.item(i).getTextContent())
        .toList();
  }
}
