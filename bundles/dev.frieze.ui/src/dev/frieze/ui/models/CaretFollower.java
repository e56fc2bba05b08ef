package dev.frieze.ui.models;

import dev.frieze.analysis.Analysis;
import dev.frieze.ide.jobs.Report;
import dev.frieze.language.Models;
import dev.frieze.language.text.Source;
import dev.frieze.model.Budget;
import dev.frieze.model.Exhausted;
import dev.frieze.model.Misfit;
import dev.frieze.model.Model;
import dev.frieze.model.Verdict;
import dev.frieze.ui.editing.Follower;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentListener;
import org.eclipse.swt.widgets.Widget;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.ISelectionListener;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPartReference;
import org.jspecify.annotations.Nullable;

/**
 * Computes something from the active editor's model and caret, off the UI thread, whenever either
 * changes while a view is visible. Nothing computed from an old text is delivered.
 */
public final class CaretFollower<T> implements IPartListener2, IDocumentListener {
  private static final Duration PAUSE = Duration.ofMillis(100);
  private static final Duration TIME = Duration.ofSeconds(15);
  private static final long BYTES = 64L << 20;

  private record Place(Revision revision, int offset, Map<String, Long> parameters) {}

  private record Read(String text, Map<String, Long> parameters, Optional<Analysis> analysis) {}

  private final IViewPart view;
  private final Follower<T> follower;
  private final ISelectionListener moved = (part, selection) -> follow();
  private volatile @Nullable Place place;
  private @Nullable IDocument document;

  /** Only the follower's job touches this. */
  private @Nullable Read read;

  /**
   * Follows until a widget is disposed.
   *
   * @param receiver called on the UI thread
   */
  public CaretFollower(
      IViewPart view, Widget owner, BiFunction<Caret, Budget, T> work, Consumer<T> receiver) {
    this.view = view;
    follower =
        new Follower<>(
            "Following the editor",
            PAUSE,
            (text, budget, publisher) -> {
              Caret caret = caret(text, budget);
              publisher.accept(work.apply(caret, budget.within(TIME).withMemory(BYTES)));
            },
            receiver);
    IWorkbenchPage page = view.getSite().getPage();
    page.addPartListener(this);
    page.addPostSelectionListener(moved);
    Parameters.onChange(owner, this::follow);
    owner.addDisposeListener(
        event -> {
          page.removePartListener(this);
          page.removePostSelectionListener(moved);
          watch(null);
          follower.stop();
        });
  }

  /** Computes anew, even if nothing has changed. */
  public void refresh() {
    place = null;
    follow();
  }

  /** Delivers nothing more until the caret, the text or the parameters change. */
  public void rest() {
    follow();
    follower.stop();
  }

  private void follow() {
    IWorkbenchPage page = view.getSite().getPage();
    IEditorPart editor = page.getActiveEditor();
    if (editor == null || !ModelTester.isModel(editor) || !page.isPartVisible(view)) {
      return;
    }
    ModelFile file = new ModelFile(editor.getEditorInput());
    watch(file.document().orElse(null));
    if (document != null) {
      Place now =
          new Place(new Revision(file, document.get()), file.caret(page), Parameters.of(file));
      if (!now.equals(place)) {
        follower.stop();
        place = now;
        follower.follow(now.revision().text());
      }
    }
  }

  @Override
  public void partVisible(IWorkbenchPartReference part) {
    follow();
  }

  @Override
  public void partActivated(IWorkbenchPartReference part) {
    follow();
  }

  @Override
  public void documentAboutToBeChanged(DocumentEvent event) {
    follower.stop();
    place = null;
  }

  @Override
  public void documentChanged(DocumentEvent event) {
    follow();
  }

  private void watch(@Nullable IDocument next) {
    if (document != null) {
      document.removeDocumentListener(this);
    }
    document = next;
    if (next != null) {
      next.addDocumentListener(this);
    }
  }

  private Caret caret(String text, Budget budget) {
    Place at = place;
    budget.check();
    if (at == null) {
      throw new Exhausted(Verdict.Unknown.TIME, "the text has changed");
    }
    ModelFile file = at.revision().file();
    if (read == null || !read.text().equals(text) || !read.parameters().equals(at.parameters())) {
      Optional<Model> model = Models.read(new Source(file.name(), text), budget).system();
      read = new Read(text, at.parameters(), model.flatMap(it -> analysis(it, at.parameters())));
    }
    int offset = Math.min(at.offset(), text.length());
    return new Caret(new Revision(file, text), offset, read.analysis());
  }

  private static Optional<Analysis> analysis(Model model, Map<String, Long> parameters) {
    try {
      return Optional.of(Report.analysis(model, parameters));
    } catch (Misfit misfit) {
      return Optional.empty();
    }
  }
}
