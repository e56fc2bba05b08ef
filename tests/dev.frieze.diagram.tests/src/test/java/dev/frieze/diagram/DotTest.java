package dev.frieze.diagram;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class DotTest {
  @Test
  void writesMarksAndLabels() {
    assertThat(Dot.of(Specimens.rotation("a"), Look.PLAIN))
        .isEqualTo(
            """
            digraph {
              label="rotation";
              labelloc=t;
              rankdir=LR;
              node [shape=circle];
              0 [label="q0"];
              start0 [shape=point, style=invis];
              start0 -> 0;
              1 [label="q1", shape=doublecircle];
              0 -> 1 [label="a"];
              1 -> 1 [label="a"];
            }
            """);
  }

  @Test
  void textStaysText() {
    String quoted = "\"\\\"<b>&amp;lt;\\\\NU+000A\\\\\"";
    assertThat(Dot.of(Specimens.saying("\"<b>&lt;\\N\n\\"), Look.PLAIN))
        .contains("  label=" + quoted + ";", "[label=" + quoted + "];");
  }
}
