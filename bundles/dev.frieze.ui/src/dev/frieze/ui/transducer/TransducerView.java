package dev.frieze.ui.transducer;

import dev.frieze.diagram.Graph;
import dev.frieze.ide.exhibits.Exhibit;
import dev.frieze.ide.exhibits.Gallery;
import dev.frieze.ide.exhibits.Showing;
import dev.frieze.ide.exhibits.Trial;
import dev.frieze.model.Budget;
import dev.frieze.ui.graph.GraphView;
import dev.frieze.ui.models.Caret;
import dev.frieze.ui.models.CaretFollower;
import dev.frieze.ui.models.Revision;
import dev.frieze.ui.parts.Background;
import dev.frieze.ui.parts.Initializer;
import dev.frieze.ui.parts.Tool;
import dev.frieze.ui.parts.Views;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IWorkbenchPage;

/** Draws the automaton at the caret or that of a result, and runs it on a word. */
public final class TransducerView extends GraphView {
  public static final String ID = "dev.frieze.ui.transducer";

  private record Shown(Revision revision, Showing showing) {}

  private record Sighting(Caret caret, Optional<Showing> showing) {}

  private CaretFollower<Sighting> follower;
  private Tool linked;
  private Text word;
  private Background trials;
  private Optional<Shown> shown = Optional.empty();

  private boolean outdated;
  private Trial trial = Trial.NONE;

  public static TransducerView open(IWorkbenchPage page) {
    return Views.show(page, ID, TransducerView.class);
  }

  @Override
  @Initializer
  protected void create(Composite controls, SashForm stage) {
    word = new Text(controls, SWT.BORDER);
    word.setMessage("Type a word to run");
    GridDataFactory.fillDefaults().grab(true, false).applyTo(word);
    word.addListener(SWT.Modify, event -> run());
    trials = new Background("Running a word", word);
    follower = new CaretFollower<>(this, word, TransducerView::sight, this::follow);
    linked =
        new Tool("Follow the Cursor", IAction.AS_CHECK_BOX, follower::refresh)
            .addedTo(this, "link");
    linked.setChecked(true);
    drawing()
        .onOpen(
            state ->
                shown.ifPresent(
                    it ->
                        it.revision()
                            .reveal(getSite().getPage(), it.showing().rangeOf(state), true)));
    caption(
        "Nothing to draw yet.",
        List.of("Put the cursor on an action or a pattern, or choose Synthesize Symmetry."));
  }

  /** It stays on show until the caret or the text changes. */
  public void show(Revision revision, Showing showing) {
    follower.rest();
    draw(revision, showing);
  }

  private void draw(Revision revision, Showing showing) {
    Optional<Graph> before = shown.flatMap(it -> it.showing().exhibit()).map(Exhibit::graph);
    if (!before.equals(showing.exhibit().map(Exhibit::graph))) {
      trial = Trial.NONE;
    }
    shown = Optional.of(new Shown(revision, showing));
    outdated = false;
    setContentDescription(LegacyActionTools.escapeMnemonics(revision.file().name()));
    showing
        .exhibit()
        .ifPresentOrElse(
            exhibit -> drawing().show(exhibit.graph(), trial.look()), drawing()::clear);
    describe();
    run();
  }

  private static Sighting sight(Caret caret, Budget budget) {
    return new Sighting(
        caret,
        caret.analysis().flatMap(it -> Gallery.at(caret.source(), caret.offset(), it, budget)));
  }

  private void follow(Sighting sighting) {
    if (!linked.isChecked()) {
      return;
    }
    Revision revision = sighting.caret().revision();
    sighting.showing().ifPresent(showing -> draw(revision, showing));
    outdated =
        sighting.caret().analysis().isEmpty()
            && shown.filter(it -> it.revision().file().equals(revision.file())).isPresent();
    describe();
  }

  private void run() {
    String typed = word.getText();
    trials.stop();
    shown
        .flatMap(it -> it.showing().exhibit())
        .ifPresent(
            exhibit -> trials.start(budget -> Trial.of(exhibit, typed, budget), this::light));
  }

  private void light(Trial next) {
    trial = next;
    drawing().look(next.look());
    if (!next.run().isEmpty()) {
      drawing().reveal(next.run());
    }
    describe();
  }

  private void describe() {
    if (shown.isPresent()) {
      Showing showing = shown.get().showing();
      List<String> lines = new ArrayList<>(outdated ? List.of(Caret.OUTDATED) : List.of());
      lines.addAll(showing.details());
      lines.addAll(trial.answer().lines().toList());

      caption(showing.headline(), lines);
    }
  }
}
