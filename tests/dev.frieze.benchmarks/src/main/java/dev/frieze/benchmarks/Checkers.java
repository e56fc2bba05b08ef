package dev.frieze.benchmarks;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Builds the C programs that Spin and Rumur generate for a twin, each with its quickest flags. */
final class Checkers {
  private static final int BUILD_SECONDS = 600;
  private static final String CC = "cc -O3 -march=native -w";

  /** A built program, how long building it took, and where its output gives the count of states. */
  record Checker(
      String name, ProcessBuilder command, Timing build, String success, String states) {}

  private Checkers() {}

  /** Depth first and breadth first, with a table and a stack that are known to be large enough. */
  static List<Checker> spin(Path twin, long size, long states, int depth, Path scratch) {
    int tableBits = Long.SIZE - Long.numberOfLeadingZeros(states);
    String run = " -E -n -w" + tableBits + " -m" + depth;
    return Stream.of("depth", "breadth")
        .map(
            order ->
                new Checker(
                    "Spin, " + order + " first",
                    shell("exec ./" + order + run, scratch),
                    build(
                        "spin -DN="
                            + size
                            + " -a \"$1\" && "
                            + CC
                            + " -DSAFETY -DNOFAIR -DNOBOUNDCHECK -DNOREDUCE -DMEMLIM=16000 "
                            + (order.equals("breadth") ? "-DBFS " : "")
                            + "-o "
                            + order
                            + " pan.c",
                        twin,
                        scratch),
                    "errors: 0",
                    "(\\d+) states, stored"))
        .toList();
  }

  /** On both cores, keeping no traces. The mode is that of its symmetry reduction. */
  static Checker rumur(Path twin, long size, String mode, long states, Path scratch) {
    String generate =
        "sed 's/^const N: .*/const N: "
            + size
            + ";/' \"$1\" >twin.m && rumur --threads 2 --symmetry-reduction "
            + mode
            + " --deadlock-detection off --counterexample-trace off --scalarset-schedules off --set-capacity "
            + Math.max(1 << 23, 64 * states)
            + " -o twin.c twin.m";
    return new Checker(
        "Rumur, " + mode,
        shell("exec ./twin", scratch),
        build(generate + " && " + CC + " -mcx16 -DNDEBUG -o twin twin.c -lpthread", twin, scratch),
        "No error found",
        "(\\d+) states, \\d+ rules fired");
  }

  private static Timing build(String script, Path twin, Path scratch) {
    ProcessBuilder command = shell(script, scratch);
    command.command().addAll(List.of("sh", twin.toString()));
    return Timing.of(command, BUILD_SECONDS).expecting("");
  }

  private static ProcessBuilder shell(String script, Path folder) {
    return new ProcessBuilder("sh", "-c", script).directory(folder.toFile());
  }
}
