package dev.frieze.packages;

import static org.assertj.core.api.Assertions.assertThat;

/** What a process printed, on both its streams, and returned. */
record Output(int status, String text) {
  /** The text of a process that must have succeeded. */
  String ofSuccess() {
    assertThat(status).as(text).isZero();
    return text;
  }
}
