package dev.frieze.analysis.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.frieze.explore.Explored;
import dev.frieze.explore.sweep.Room;
import dev.frieze.explore.sweep.StateSweep;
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
    Swept swept = Swept.ofEvents(instance, List.of(), Brute.BUDGET);
    Room nowhere = new Room(Brute.BUDGET, () -> new ScratchFile(folder.resolve("absent")));

    StateSweep.Outcome outcome = StateSweep.of(swept.subject(), nowhere);

    assertThat(outcome.sights().complete()).isFalse();
    assertThat(outcome.sights().cause().orElseThrow().reason()).isEqualTo(Verdict.Unknown.MEMORY);
    assertThat(outcome.sights().cause().orElseThrow()).hasMessageContaining("set TMPDIR");
  }
}
