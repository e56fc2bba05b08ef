package dev.frieze.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;

/** The process's standard output. Like a Unix filter, it ends the run when its reader has gone. */
final class StandardOutput extends FileOutputStream {
  StandardOutput() {
    super(FileDescriptor.out);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    try {
      super.write(bytes, offset, length);
    } catch (IOException failure) {
      if (isPipe()) {
        Runtime.getRuntime().halt(Status.BROKEN_PIPE);
      }
      throw failure;
    }
  }

  /** Java tells the cause of a failure only in the user's language, but a pipe has no position. */
  private boolean isPipe() {
    try {
      return getChannel().position() < 0;
    } catch (IOException unseekable) {
      return true;
    }
  }
}
