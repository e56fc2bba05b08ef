package dev.frieze.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.frieze.explore.Explored;
import dev.frieze.explore.sweep.Room;
import dev.frieze.explore.sweep.StateSweep;
import dev.frieze.model.ExploreOptions;
import dev.frieze.model.Verdict;
import dev.frieze.model.process.Instance;
import dev.frieze.oracle.Brute;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class ScratchFileTest {
  @TempDir Path folder;

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void itHasNoNameEvenWhileItIsInUse() {
    try (ScratchFile scratch = new ScratchFile(folder)) {
      scratch.append(new long[] {1, -2});
      scratch.append(new long[] {3, 4});
      long[] read = new long[2];
      scratch.read(1, read);
      assertThat(read).containsExactly(-2, 3);
      assertThat(folder).isEmptyDirectory();
    }
  }

  @Test
  void aSweepWithoutRoomOnTheDiskIsUnknown() throws IOException {
    Instance instance = Explored.example("stop-and-wait", "numbers=1000").instance().orElseThrow();
    Swept swept = Swept.of(instance, List.of(), false, ExploreOptions.Reduction.NONE, Brute.BUDGET);
    Room nowhere = new Room(Brute.BUDGET, () -> new ScratchFile(folder.resolve("absent")));

    StateSweep.Outcome outcome = StateSweep.of(swept.subject(), nowhere);

    assertThat(outcome.complete()).isFalse();
    assertThat(outcome.cause().orElseThrow().reason()).isEqualTo(Verdict.Unknown.MEMORY);
    assertThat(outcome.cause().orElseThrow()).hasMessageContaining("set TMPDIR");
  }
}
