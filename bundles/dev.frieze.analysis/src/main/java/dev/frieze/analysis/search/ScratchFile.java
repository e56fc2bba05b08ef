package dev.frieze.analysis.search;

import dev.frieze.explore.sweep.Scratch;
import dev.frieze.model.Exhausted;
import dev.frieze.model.Verdict;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * Scratch room in the folder for temporary files. The file is made when it is first needed, and the
 * system removes it when it is closed or the process ends in any way: on Unix it has no name once
 * it is open. This is the only class beneath the front ends that touches a file.
 */
final class ScratchFile implements Scratch {
  private final Path folder;
  private ByteBuffer bytes = ByteBuffer.allocate(0);
  private @Nullable FileChannel file;

  /** In {@code TMPDIR}, or else in Java's folder for temporary files. */
  ScratchFile() {
    this(
        Path.of(
            Optional.ofNullable(System.getenv("TMPDIR"))
                .filter(name -> !name.isEmpty())
                .orElse(System.getProperty("java.io.tmpdir"))));
  }

  ScratchFile(Path folder) {
    this.folder = folder;
  }

  @Override
  public void append(long[] words) {
    ByteBuffer buffer = buffer(words);
    buffer.asLongBuffer().put(words);
    try {
      while (buffer.hasRemaining()) {
        file().write(buffer);
      }
    } catch (IOException problem) {
      throw unusable(problem);
    }
  }

  @Override
  public void read(long position, long[] into) {
    ByteBuffer buffer = buffer(into);
    try {
      while (buffer.hasRemaining()) {
        if (file().read(buffer, position * Long.BYTES + buffer.position()) < 0) {
          throw new EOFException("it is shorter than what was written");
        }
      }
    } catch (IOException problem) {
      throw unusable(problem);
    }
    buffer.flip().asLongBuffer().get(into);
  }

  @Override
  public void close() {
    try {
      if (file != null) {
        file.close();
      }
    } catch (IOException problem) {
      throw unusable(problem);
    }
  }

  private ByteBuffer buffer(long[] words) {
    if (bytes.capacity() != words.length * Long.BYTES) {
      bytes = ByteBuffer.allocate(words.length * Long.BYTES).order(ByteOrder.nativeOrder());
    }
    return bytes.clear();
  }

  private FileChannel file() throws IOException {
    if (file == null) {
      file =
          FileChannel.open(
              folder.resolve("frieze-" + Long.toHexString(ThreadLocalRandom.current().nextLong())),
              StandardOpenOption.CREATE_NEW,
              StandardOpenOption.READ,
              StandardOpenOption.WRITE,
              StandardOpenOption.DELETE_ON_CLOSE);
    }
    return file;
  }

  private Exhausted unusable(IOException problem) {
    String why =
        problem instanceof FileSystemException refusal
            ? Objects.requireNonNullElse(refusal.getReason(), "no file can be made there")
            : problem.getMessage();
    return new Exhausted(
        Verdict.Unknown.MEMORY,
        "the scratch file in "
            + folder
            + " failed ("
            + why
            + "); set TMPDIR to a folder with room");
  }
}
