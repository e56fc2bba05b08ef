package dev.frieze.ui.trace;

import dev.frieze.ide.traces.Outlook;
import dev.frieze.ide.traces.Trace;
import dev.frieze.model.Budget;
import dev.frieze.ui.models.Changes;
import dev.frieze.ui.models.Revision;
import dev.frieze.ui.parts.Background;
import dev.frieze.ui.parts.Caption;
import dev.frieze.ui.parts.Initializer;
import dev.frieze.ui.parts.Tool;
import dev.frieze.ui.parts.Views;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.part.ViewPart;

/** A run with a lane for each process, over the steps that could follow its selected row. */
public final class TraceView extends ViewPart {
  public static final String ID = "dev.frieze.ui.trace";

  /**
   * What the view was given, and what the user has made of it.
   *
   * @param row the selected one
   */
  public record Position(Revision revision, String headline, Trace given, Trace trace, int row) {
    Position at(Trace next, int selected) {
      return new Position(revision, headline, given, next, selected);
    }

    boolean isOwn() {
      return trace.frames() != given.frames();
    }
  }

  private static final int EFFECT_COLUMNS = 200;

  private final Random dice = new Random();
  private final Map<Tool, Predicate<Position>> tools = new LinkedHashMap<>();
  private Composite body;
  private Caption caption;
  private SashForm sash;
  private TraceTable table;
  private Label remark;
  private Table choices;
  private Background tabulating;
  private Background looking;
  private Background comparing;
  private Changes changes;
  private Optional<Position> position = Optional.empty();
  private List<Outlook.Choice> offered = List.of();

  public static TraceView open(IWorkbenchPage page) {
    return Views.show(page, ID, TraceView.class);
  }

  @Override
  @Initializer
  public void createPartControl(Composite parent) {
    body = parent;
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(body);
    caption = new Caption(body, SWT.WRAP);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(caption.control());
    sash = new SashForm(body, SWT.VERTICAL);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(sash);
    table = new TraceTable(sash, row -> pick(row, false), row -> pick(row, true));
    createChoices();
    sash.setWeights(3, 2);
    sash.setVisible(false);
    tabulating = new Background("Tabulating a trace", body);
    looking = new Background("Finding the enabled steps", body);
    comparing = new Background("Comparing a trace with its model", body);
    changes = new Changes(getSite().getPage(), body, this::compare);
    tool("Restart", "restart", at -> go(at.at(at.given(), 0)), at -> at.row() > 0 || at.isOwn());
    tool("Step Back", "back", at -> pick(at.row() - 1, false), at -> at.row() > 0);
    tool("Random Step", "dice", at -> roll(), at -> !steps().isEmpty());
    caption.show(
        "No trace yet.", List.of("Select a counterexample in Results, or choose Simulate."));
    enable();
  }

  /** Selects the last row. */
  public void show(Revision revision, String headline, Function<Budget, Trace> source) {
    tabulating.start(
        source,
        trace -> {
          setContentDescription(LegacyActionTools.escapeMnemonics(revision.file().name()));
          go(new Position(revision, headline, trace, trace, trace.frames().size() - 1));
          compare();
        });
  }

  public Optional<Position> position() {
    return position;
  }

  @Override
  public void setFocus() {
    (sash.isVisible() ? table.control() : caption.control()).setFocus();
  }

  private void createChoices() {
    Composite below = new Composite(sash, SWT.NONE);
    GridLayoutFactory.fillDefaults().extendedMargins(0, 0, 3, 0).spacing(0, 3).applyTo(below);
    remark = new Label(below, SWT.WRAP);
    GridDataFactory.fillDefaults().grab(true, false).indent(6, 0).applyTo(remark);
    choices = new Table(below, SWT.SINGLE | SWT.FULL_SELECTION);
    choices.setFont(JFaceResources.getTextFont());
    GridDataFactory.fillDefaults().grab(true, true).applyTo(choices);
    choices.addListener(SWT.DefaultSelection, event -> take(choices.getSelectionIndex()));
  }

  private void pick(int row, boolean activate) {
    Position at = position.orElseThrow();
    go(at.at(at.trace(), row));
    at.revision().reveal(getSite().getPage(), at.trace().frames().get(row).range(), activate);
  }

  private void take(int index) {
    if (index >= 0) {
      Position at = position.orElseThrow();
      Outlook.Choice choice = offered.get(index);
      position = Optional.of(at.at(at.trace().with(choice.row(), choice.frame()), choice.row()));
      pick(choice.row(), false);
    }
  }

  private void roll() {
    take(dice.nextInt(steps().size()));
  }

  /** The choices that are steps, which come before the other starts. */
  private List<Outlook.Choice> steps() {
    return offered.stream().filter(choice -> choice.row() > 0).toList();
  }

  private void go(Position at) {
    position = Optional.of(at);

    caption.show(at.isOwn() ? "Your own run" : at.headline(), ending(at.trace()));
    sash.setVisible(true);
    body.layout();
    table.show(at.trace(), at.row());
    list(List.of());
    looking.start(budget -> Outlook.of(at.trace(), at.row(), budget), this::offer);
  }

  private void compare() {
    position
        .map(Position::revision)
        .ifPresent(
            revision -> {
              String name = LegacyActionTools.escapeMnemonics(revision.file().name());
              changes.watch(List.of(revision.file()));
              comparing.start(
                  budget -> Revision.outdated(List.of(revision)).isEmpty(),
                  same ->
                      setContentDescription(same ? name : name + " (" + Revision.OUTDATED + ")"));
            });
  }

  private void offer(Outlook outlook) {
    remark.setText(LegacyActionTools.escapeMnemonics(outlook.remark()));
    remark.requestLayout();
    list(outlook.choices());
  }

  private void list(List<Outlook.Choice> next) {
    choices.removeAll();
    offered = next;
    int width = offered.stream().mapToInt(choice -> choice.step().length()).max().orElse(0);
    for (Outlook.Choice choice : offered) {
      String gap = " ".repeat(width - choice.step().length() + 3);
      new TableItem(choices, SWT.NONE)
          .setText(choice.step() + gap + Elision.of(choice.effect(), EFFECT_COLUMNS));
    }
    choices.setSelection(
        IntStream.range(0, offered.size())
            .filter(i -> offered.get(i).taken())
            .findFirst()
            .orElse(0));

    enable();
  }

  private static List<String> ending(Trace trace) {
    int last = trace.frames().size() - 1;
    return trace.loop().stream()
        .mapToObj(
            loop ->
                loop == last
                    ? "The last state is a deadlock, and lasts for ever."
                    : "Step %d returns to the state of row %d, for ever.".formatted(last, loop))
        .toList();
  }

  private void tool(
      String name, String icon, Consumer<Position> effect, Predicate<Position> applies) {
    tools.put(
        Tool.add(this, name, icon, () -> position.filter(applies).ifPresent(effect)), applies);
  }

  private void enable() {
    tools.forEach((tool, applies) -> tool.setEnabled(position.filter(applies).isPresent()));
  }
}
