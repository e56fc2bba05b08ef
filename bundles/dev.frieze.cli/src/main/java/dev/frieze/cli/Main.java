package dev.frieze.cli;

import dev.frieze.language.Models;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;

/** Connects the commands to the process: its streams, its exit status and Ctrl-C. */
public final class Main {
  /** How long an interrupted command has to print what it knows. */
  private static final int GRACE_SECONDS = 3;

  private Main() {}

  public static void main(String[] arguments) {
    // Xtext takes longer to start than the arguments take to parse, so the two overlap.
    for (String argument : arguments) {
      if (argument.endsWith(".frieze")) {
        new Thread(Models::prepare).start();
        break;
      }
    }
    AtomicBoolean interrupted = new AtomicBoolean();

    Runtime runtime = Runtime.getRuntime();
    runtime.addShutdownHook(
        new Thread() {
          @Override
          public void run() {
            interrupted.set(true);
            LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(GRACE_SECONDS));
            runtime.halt(Status.UNDECIDED);
          }
        });
    Console console =
        new Console(
            writer(new StandardOutput()),
            writer(new FileOutputStream(FileDescriptor.err)),
            Boolean.getBoolean("frieze.terminal"),
            interrupted::get);
    // Halting, unlike exiting, also sets the status once Ctrl-C has begun the shutdown.
    runtime.halt(Frieze.run(console, arguments));
  }

  private static PrintWriter writer(OutputStream stream) {
    return new PrintWriter(stream, true, StandardCharsets.UTF_8);
  }
}
