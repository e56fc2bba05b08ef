package dev.frieze.ui.graph;

import dev.frieze.diagram.Artist;
import dev.frieze.diagram.Box;
import dev.frieze.diagram.Dot;
import dev.frieze.diagram.Look;
import dev.frieze.diagram.Point;
import dev.frieze.diagram.Scheme;
import dev.frieze.diagram.Svg;
import dev.frieze.diagram.Viewport;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Supplier;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageLoader;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.FileDialog;

/**
 * Writes a drawing to a file. SVG and PNG have the part that is on show, and DOT the whole graph.
 */
public enum Export {
  SVG,
  PNG,
  DOT;

  private static final double PNG_SCALE = 2;
  private static final double PNG_PIXELS = 16e6;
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

  /** Writes in the background. */
  public Job write(Drawing drawing, Path file) {
    Supplier<byte[]> content = content(drawing.picture().orElseThrow(), drawing.look());
    Job job =
        Job.create(
            "Exporting " + file.getFileName(),
            monitor -> {
              try {
                Files.write(file, content.get());
                return Status.OK_STATUS;
              } catch (IOException failure) {
                return Status.error(file + " cannot be written.", failure);
              }
            });
    job.schedule();
    return job;
  }

  private Supplier<byte[]> content(Picture picture, Look whole) {
    Look look = new Look(whole.vertices(), whole.edges());
    Look part = picture.folding().of(look);
    return switch (this) {
      case SVG -> () -> Svg.of(picture.diagram(), part).getBytes(StandardCharsets.UTF_8);
      case DOT -> () -> Dot.of(picture.folding().whole(), look).getBytes(StandardCharsets.UTF_8);
      case PNG -> png(new Artist(picture.diagram(), part, Scheme.PRINT));
    };
  }

  /** Only the UI thread may paint. */
  private static Supplier<byte[]> png(Artist artist) {
    Box bounds = artist.diagram().bounds().grown(Artist.HALO);
    double byArea = Math.sqrt(PNG_PIXELS / (bounds.width() * bounds.height()));
    double bySide = PNG_SIDE / Math.max(bounds.width(), bounds.height());
    double scale = Math.min(PNG_SCALE, Math.min(byArea, bySide));
    Image image =
        new Image(
            Display.getCurrent(),
            (int) Math.ceil(bounds.width() * scale),
            (int) Math.ceil(bounds.height() * scale));
    GC gc = new GC(image);
    ScreenPen.paint(artist, Viewport.showing(bounds.corner(), new Point(0, 0), scale), gc);
    gc.dispose();
    ImageLoader loader = new ImageLoader();
    loader.data = new ImageData[] {image.getImageData()};
    image.dispose();
    return () -> {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      loader.save(bytes, SWT.IMAGE_PNG);
      return bytes.toByteArray();
    };
  }
}
