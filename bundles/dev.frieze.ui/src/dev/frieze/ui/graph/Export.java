package dev.frieze.ui.graph;

import dev.frieze.diagram.Artist;
import dev.frieze.diagram.Box;
import dev.frieze.diagram.Dot;
import dev.frieze.diagram.Look;
import dev.frieze.diagram.Point;
import dev.frieze.diagram.Scheme;
import dev.frieze.diagram.Svg;
import dev.frieze.diagram.Viewport;
import dev.frieze.language.text.WholeFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Locale;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageLoader;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.ui.PlatformUI;

/**
 * Writes a drawing to a file. SVG and PNG have the part that is on show, and DOT the whole graph.
 */
public enum Export {
  SVG,
  PNG,
  DOT;

  private static final double PNG_SCALE = 2;
  private static final double PNG_PIXELS = 8e6;
  private static final double PNG_SIDE = 16_000;

  /** Asks for a file, and writes it. */
  void ask(Drawing drawing) {
    String extension = "." + name().toLowerCase(Locale.ROOT);
    String title = drawing.picture().orElseThrow().folding().whole().title();
    FileDialog dialog = new FileDialog(drawing.control().getShell(), SWT.SAVE);
    dialog.setText("Export as " + name());
    dialog.setFileName(title.replaceAll("[^\\p{L}\\p{N}]+", "-") + extension);
    dialog.setOverwrite(true);
    dialog.openDialog().ifPresent(file -> write(drawing, Path.of(file)));
  }

  /** Writes in the background, all or nothing. */
  public Job write(Drawing drawing, Path file) {
    Picture picture = drawing.picture().orElseThrow();
    Look look = drawing.look();
    Job job =
        Job.create(
            "Exporting " + file.getFileName(),
            monitor -> {
              try {
                WholeFile.write(file, content(picture, look));
                return Status.OK_STATUS;
              } catch (IOException failure) {
                return Status.error(file + " cannot be written.", failure);
              }
            });
    job.schedule();
    return job;
  }

  private byte[] content(Picture picture, Look look) {
    Look part = picture.folding().of(look);
    return switch (this) {
      case SVG -> Svg.of(picture.diagram(), part).getBytes(StandardCharsets.UTF_8);
      case DOT -> Dot.of(picture.folding().whole(), look).getBytes(StandardCharsets.UTF_8);
      case PNG -> png(new Artist(picture.diagram(), part, Scheme.PRINT));
    };
  }

  /** Only the UI thread may paint, so it is asked for one slice after another. */
  private static byte[] png(Artist artist) {
    Box bounds = artist.diagram().bounds().grown(Artist.HALO);
    double byArea = Math.sqrt(PNG_PIXELS / (bounds.width() * bounds.height()));
    double bySide = PNG_SIDE / Math.max(bounds.width(), bounds.height());
    double scale = Math.min(PNG_SCALE, Math.min(byArea, bySide));
    Viewport viewport = Viewport.showing(bounds.corner(), new Point(0, 0), scale);
    Point size = bounds.extent().times(scale);
    Display display = PlatformUI.getWorkbench().getDisplay();
    Painting painting =
        display.syncCall(() -> new Painting(artist, viewport, (int) size.x(), (int) size.y()));
    boolean more = true;
    while (more) {
      more = display.syncCall(painting::advance);
    }
    ImageLoader loader = new ImageLoader();
    loader.data = new ImageData[] {display.syncCall(painting.image()::getImageData)};
    display.syncExec(painting.image()::dispose);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    loader.save(bytes, SWT.IMAGE_PNG);
    return bytes.toByteArray();
  }
}
