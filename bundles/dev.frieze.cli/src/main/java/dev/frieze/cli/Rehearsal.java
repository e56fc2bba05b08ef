package dev.frieze.cli;

import static java.util.stream.Collectors.joining;

import dev.frieze.lsp.Server;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.stream.Stream;

/**
 * Runs the usual commands on the examples, so that the JVM can archive the classes that they load.
 */
public final class Rehearsal {
  private Rehearsal() {}

  /** Takes the folder of the examples. */
  public static void main(String[] arguments) {
    PrintWriter silent = new PrintWriter(Writer.nullWriter());
    Console console = new Console(silent, silent, true, () -> false);
    Stream.of(
            "check israeli-jalfon.frieze",
            "check mirror.frieze --json",
            "explore queue-lock.frieze --engine bdd",
            "explore phases.frieze --engine bdd -p n=20",
            "verify arbiter.frieze --pattern swap",
            "synthesize polarity.frieze --json",
            "synthesize coffee-can.frieze --timeout 1",
            "synthesize imported/ring.txt",
            "synthesize imported/ring.txt --engine sat --json",
            "synthesize imported/ring.txt --max-states 2",
            "check imported/lock.txt",
            "compare stop-and-wait.frieze --json",
            "compare bulk-transfer.frieze --no-sweep",
            "explore stop-and-wait.frieze --sweep -p numbers=400",
            "prove imported/lock.txt",
            "prove imported/lock.txt --json",
            "prove beans.frieze --engine abstraction",
            "prove beans.frieze --engine widening",
            "synthesize israeli-jalfon.frieze --all",
            "check token-mutex.frieze",
            "explore philosophers.frieze --json",
            "explore directory.frieze -p n=2 --reduction none",
            "explore filter.frieze --reduction group --threads 2",
            "explore allocator.frieze",
            "explore preemption.frieze -p n=4",
            "annotate allocator.frieze",
            "annotate recovery.frieze --json",
            "explore arbiter.frieze -p length=4",
            "export imported/ring.txt --format frieze",
            "export herman.frieze --format svg")
        .map(line -> line.split(" "))
        .forEach(
            words -> {
              words[1] = Path.of(arguments[0], words[1]).toString();
              Frieze.run(console, words);
            });
    Server.serve(session(), OutputStream.nullOutputStream());
    Main.main(new String[] {"--version"});
  }

  /** What a client of the language server says first. */
  private static InputStream session() {
    String messages =
        Stream.of(
                "'id':1,'method':'initialize','params':{'capabilities':{}}",
                "'method':'textDocument/didOpen','params':{'textDocument':{'uri':'a','version':1,'text':'system S { var x: bool = true }'}}")
            .map(fields -> "{'jsonrpc':'2.0',%s}".formatted(fields).replace('\'', '"'))
            .map(message -> "Content-Length: " + message.length() + "\r\n\r\n" + message)
            .collect(joining());
    return new ByteArrayInputStream(messages.getBytes(StandardCharsets.UTF_8));
  }
}
