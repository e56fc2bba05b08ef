package dev.frieze.ui.results;

import dev.frieze.ide.exhibits.Showing;
import dev.frieze.ide.jobs.Finding;
import dev.frieze.ide.text.Insertions;
import dev.frieze.ui.editing.InputTester;
import dev.frieze.ui.editing.TextEdits;
import dev.frieze.ui.jobs.AnalysisJob;
import dev.frieze.ui.models.Changes;
import dev.frieze.ui.models.ModelFile;
import dev.frieze.ui.models.Revision;
import dev.frieze.ui.parts.Background;
import dev.frieze.ui.parts.Caption;
import dev.frieze.ui.parts.Initializer;
import dev.frieze.ui.parts.Tool;
import dev.frieze.ui.parts.Views;
import dev.frieze.ui.trace.TraceView;
import dev.frieze.ui.transducer.TransducerView;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.viewers.DelegatingStyledCellLabelProvider;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.part.ViewPart;
import org.eclipse.ui.progress.IWorkbenchSiteProgressService;
import org.jspecify.annotations.Nullable;

/** The jobs, newest first, each over its findings; beside them, the selected one in full. */
public final class ResultsView extends ViewPart {
  public static final String ID = "dev.frieze.ui.results";

  private static final int POLL_MILLISECONDS = 50;

  private static final int POLLS_PER_CANDIDATE = 10;

  /** Older entries go, since a trace or an automaton can hold much memory. */
  private static final int KEPT = 50;

  private final List<JobEntry> entries = new ArrayList<>();
  private final Map<Tool, BooleanSupplier> tools = new LinkedHashMap<>();
  private TreeViewer tree;
  private Caption details;
  private Changes changes;
  private Background comparing;

  private Background sketching;

  /** Counts the polls of running jobs. */
  private int polls;

  public static ResultsView open(IWorkbenchPage page) {
    return Views.show(page, ID, ResultsView.class);
  }

  @Override
  @Initializer
  public void createPartControl(Composite parent) {
    SashForm sash = new SashForm(parent, SWT.HORIZONTAL);
    tree = new TreeViewer(sash, SWT.SINGLE | SWT.H_SCROLL | SWT.V_SCROLL);
    details = new Caption(sash, SWT.H_SCROLL | SWT.V_SCROLL);
    tree.setContentProvider(new Outline());
    tree.setLabelProvider(new DelegatingStyledCellLabelProvider(new EntryLabels(sash)));
    tree.setInput(entries);
    tree.addSelectionChangedListener(event -> describe());
    tree.getTree().addListener(SWT.Selection, event -> row().ifPresent(this::illustrate));
    tree.addDoubleClickListener(event -> row().ifPresent(this::reveal));
    changes = new Changes(getSite().getPage(), sash, this::compare);
    comparing = new Background("Comparing results with their models", sash);

    sketching = new Background("Drawing a candidate", sash);
    tool("Cancel", "stop", this::cancel, () -> entries.stream().anyMatch(JobEntry::isRunning));
    tool("Run Again", "run", this::again, () -> entry().isPresent());
    tool("Insert into Model", "insert", this::insert, () -> members().isPresent());
    tool("Remove", "remove", () -> remove(entry().stream().toList()), () -> entry().isPresent());
    tool("Remove All", "remove-all", () -> remove(List.copyOf(entries)), () -> !entries.isEmpty());
    MenuManager menu = new MenuManager();
    tools.keySet().forEach(menu::add);
    tree.getTree().setMenu(menu.createContextMenu(tree.getTree()));
    describe();
  }

  /** Runs a job, and cancels any earlier run of the same command on the same file. */
  public void start(AnalysisJob job) {
    entries.stream().map(JobEntry::job).filter(job::repeats).forEach(Job::cancel);
    JobEntry entry = new JobEntry(job);
    entries.add(0, entry);
    remove(entries.stream().skip(KEPT).filter(old -> !old.isRunning()).toList());
    tree.collapseAll();
    tree.setSelection(new StructuredSelection(entry), true);
    getSite().getService(IWorkbenchSiteProgressService.class).schedule(job);
    watch(entry);
  }

  @Override
  public void setFocus() {
    tree.getTree().setFocus();
  }

  @Override
  public void dispose() {
    entries.forEach(entry -> entry.job().cancel());
    super.dispose();
  }

  /** Polls, so that an engine may report as often as it likes without flooding the UI thread. */
  private void watch(JobEntry entry) {
    if (tree.getTree().isDisposed() || !entries.contains(entry)) {
      return;
    }
    if (entry.poll()) {
      tree.refresh(entry);
      tree.expandToLevel(entry, 1);
    } else {
      tree.update(entry, null);
    }
    if (entry.isRunning()) {
      if (++polls % POLLS_PER_CANDIDATE == 0) {
        sketch(entry);
      }
      tree.getTree().getDisplay().timerExec(POLL_MILLISECONDS, () -> watch(entry));
    } else {
      finish(entry);
    }
    describe();
  }

  /** Shows what a synthesis is trying, while its job is the selected one. */
  private void sketch(JobEntry entry) {
    Optional<Revision> revision = entry.job().revision();
    Optional<Supplier<Showing>> candidate = entry.job().report().takeCandidate();
    if (entry().equals(Optional.of(entry)) && revision.isPresent() && candidate.isPresent()) {
      boolean first = entry.beginSketching();
      sketching.start(
          budget -> candidate.get().get(),
          showing -> {
            IWorkbenchPage page = getSite().getPage();
            IViewPart view = first ? TransducerView.open(page) : page.findView(TransducerView.ID);
            if (view instanceof TransducerView open && entry.isRunning()) {
              open.show(revision.get(), showing);
            }
          });
    }
  }

  /** Shows the outcome, unless the user has meanwhile turned to something else. */
  private void finish(JobEntry entry) {
    compare();
    if (entry.equals(tree.getStructuredSelection().getFirstElement())) {
      entry
          .foremost()
          .ifPresent(
              row -> {
                tree.setSelection(new StructuredSelection(row), true);
                illustrate(row);
              });
    }
  }

  private void illustrate(JobEntry.Row row) {
    Finding finding = row.finding();
    IWorkbenchPage page = getSite().getPage();
    row.entry()
        .job()
        .revision()
        .ifPresent(
            revision -> {
              if (finding.exhibit().isPresent()) {
                TransducerView.open(page).show(revision, finding.showing());
              }
              finding
                  .trace()
                  .ifPresent(run -> TraceView.open(page).show(revision, finding.headline(), run));
            });
  }

  private void reveal(JobEntry.Row row) {
    row.entry()
        .job()
        .revision()
        .ifPresent(revision -> revision.reveal(getSite().getPage(), row.finding().range(), true));
  }

  private void describe() {
    tools.forEach((tool, applies) -> tool.setEnabled(applies.getAsBoolean()));
    Optional<JobEntry> entry = entry();
    List<String> lines = new ArrayList<>();
    entry.filter(JobEntry::isStale).ifPresent(it -> lines.add("(" + Revision.OUTDATED + ")"));
    if (row().isPresent()) {
      Finding finding = row().get().finding();
      lines.addAll(finding.details());
      members().ifPresent(text -> lines.addAll(List.of("", "Insert into Model adds:", text)));
      details.show(finding.headline(), lines);
    } else if (entry.isPresent()) {
      lines.add(entry.get().status());
      details.show(entry.get().title(), lines);
    } else {
      details.show("", List.of("Choose Check from the context menu of a model."));
    }
  }

  private void compare() {
    changes.watch(entries.stream().map(entry -> entry.job().file()).distinct().toList());
    List<JobEntry> compared = List.copyOf(entries);
    comparing.start(
        budget ->
            Revision.outdated(
                compared.stream().flatMap(it -> it.job().revision().stream()).toList()),
        outdated -> {
          for (JobEntry entry : compared) {
            boolean stale = entry.job().revision().filter(outdated::contains).isPresent();
            if (entry.isStale() != stale) {
              entry.setStale(stale);
              tree.refresh(entry);
            }
          }
          describe();
        });
  }

  /** The selected job, or all of them if that one has ended. */
  private void cancel() {
    entry()
        .filter(JobEntry::isRunning)
        .map(List::of)
        .orElse(entries)
        .forEach(entry -> entry.job().cancel());
  }

  private void again() {
    entry().ifPresent(entry -> start(entry.job().again(getSite().getPage())));
  }

  private void insert() {
    ModelFile file = entry().orElseThrow().job().file();
    String members = members().orElseThrow();
    file.open(getSite().getPage(), true)
        .ifPresent(
            editor ->
                TextEdits.compute(
                    "Insert into Model",
                    editor,
                    (text, budget) -> List.of(Insertions.member(text, members))));
  }

  private void remove(List<JobEntry> gone) {
    gone.forEach(entry -> entry.job().cancel());
    entries.removeAll(gone);
    tree.refresh();
    compare();
    describe();
  }

  private Optional<JobEntry.Row> row() {
    return tree.getStructuredSelection().getFirstElement() instanceof JobEntry.Row row
        ? Optional.of(row)
        : Optional.empty();
  }

  private Optional<JobEntry> entry() {
    return tree.getStructuredSelection().getFirstElement() instanceof JobEntry entry
        ? Optional.of(entry)
        : row().map(JobEntry.Row::entry);
  }

  /** A file in a peer's format takes none. */
  private Optional<String> members() {
    return row()
        .filter(row -> InputTester.isFrieze(row.entry().job().file().input()))
        .flatMap(row -> row.finding().members());
  }

  private void tool(String name, String icon, Runnable effect, BooleanSupplier applies) {
    tools.put(Tool.add(this, name, icon, effect), applies);
  }

  /** Findings under their jobs. */
  private static final class Outline implements ITreeContentProvider {
    @Override
    public Object[] getElements(Object input) {
      return ((List<?>) input).toArray();
    }

    @Override
    public Object[] getChildren(Object parent) {
      return parent instanceof JobEntry entry ? entry.rows().toArray() : new Object[0];
    }

    @Override
    public @Nullable Object getParent(Object element) {
      return element instanceof JobEntry.Row row ? row.entry() : null;
    }

    @Override
    public boolean hasChildren(Object element) {
      return getChildren(element).length > 0;
    }
  }
}
