package dev.frieze.ui.models;

import dev.frieze.language.peers.PeerFormat;
import dev.frieze.language.text.Lines;
import dev.frieze.language.text.Refusal;
import dev.frieze.language.text.Source;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import org.eclipse.core.runtime.QualifiedName;
import org.eclipse.core.runtime.content.IContentDescriber;
import org.eclipse.core.runtime.content.IContentDescription;
import org.jspecify.annotations.Nullable;

/** Tells a model in a peer's format from any other text file, by its first word. */
public final class PeerDescriber implements IContentDescriber {
  private static final int OPENING_BYTES = 16_384;

  @Override
  public int describe(InputStream contents, @Nullable IContentDescription description)
      throws IOException {
    String opening = new String(contents.readNBytes(OPENING_BYTES), StandardCharsets.UTF_8);
    if (opening.indexOf(Lines.BYTE_ORDER_MARK) == 0) {
      opening = opening.substring(1);
      // Only if it is told does the editor hide the mark, and save it again.
      if (description != null) {
        description.setProperty(IContentDescription.BYTE_ORDER_MARK, IContentDescription.BOM_UTF_8);
      }
    }
    try {
      return PeerFormat.of(new Source("", opening)).isPresent() ? VALID : INVALID;
    } catch (Refusal unreadable) {
      return INVALID;
    }
  }

  @Override
  public QualifiedName[] getSupportedOptions() {
    return new QualifiedName[] {IContentDescription.BYTE_ORDER_MARK};
  }
}
