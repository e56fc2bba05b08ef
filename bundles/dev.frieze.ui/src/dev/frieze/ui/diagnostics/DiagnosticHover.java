package dev.frieze.ui.diagnostics;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.Map;
import org.eclipse.jface.text.IInformationControlCreator;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextHover;
import org.eclipse.jface.text.ITextHoverExtension;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.source.IAnnotationModel;
import org.eclipse.jface.text.source.ISourceViewer;
import org.jspecify.annotations.Nullable;

/** Shows the messages of the squiggles under the pointer. */
public final class DiagnosticHover implements ITextHover, ITextHoverExtension {
  @Override
  public IRegion getHoverRegion(ITextViewer viewer, int offset) {
    Position first =
        squiggles(viewer, offset).values().stream().findFirst().orElse(new Position(offset));
    return new Region(first.getOffset(), first.getLength());
  }

  @Override
  @SuppressWarnings("deprecation") // The interface still requires it, and the message is a string.
  public @Nullable String getHoverInfo(ITextViewer viewer, IRegion region) {
    String messages =
        squiggles(viewer, region.getOffset()).keySet().stream()
            .map(Squiggle::message)
            .collect(joining("\n\n"));
    return messages.isEmpty() ? null : messages;
  }

  @Override
  public IInformationControlCreator getHoverControlCreator() {
    return FixedWidthPopup::new;
  }

  private static Map<Squiggle, Position> squiggles(ITextViewer viewer, int offset) {
    Map<Squiggle, Position> found = new LinkedHashMap<>();
    if (viewer instanceof ISourceViewer source && source.getAnnotationModel() != null) {
      IAnnotationModel model = source.getAnnotationModel();
      model
          .getAnnotationIterator()
          .forEachRemaining(
              annotation -> {
                Position position = model.getPosition(annotation);
                if (annotation instanceof Squiggle squiggle
                    && position != null
                    && position.includes(offset)) {
                  found.put(squiggle, position);
                }
              });
    }
    return found;
  }
}
