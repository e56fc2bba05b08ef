package dev.frieze.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.frieze.ide.review.Review;
import dev.frieze.ide.review.Reviewers;
import dev.frieze.language.text.Source;
import dev.frieze.model.Budget;
import dev.frieze.ui.jobs.AnalysisJob;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILogListener;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Platform;
import org.eclipse.core.runtime.jobs.IJobChangeEvent;
import org.eclipse.core.runtime.jobs.IJobChangeListener;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.core.runtime.jobs.JobChangeAdapter;
import org.eclipse.core.runtime.preferences.IEclipsePreferences;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.navigator.CommonNavigator;
import org.eclipse.ui.texteditor.ITextEditor;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;

/** Gives each test an empty project, and fails it if anything logs an error. */
abstract class WorkbenchCase {
  static final Path EXAMPLES = Path.of(System.getProperty("frieze.examples"));

  private final List<IStatus> errors = new CopyOnWriteArrayList<>();
  private final ILogListener log =
      (status, plugin) -> {
        if (status.matches(IStatus.ERROR)) {
          errors.add(status);
        }
      };
  private final IProject project = project("Test");
  private static boolean launched;

  @BeforeAll
  static void awaitLaunch() throws Exception {
    if (!launched) {
      launched = true;
      // Checking all the examples would only keep the tests waiting.
      settings().putBoolean("closedFiles", false);
      awaitEditorOn("israeli-jalfon.frieze");
      // Each check of the editor has a second or two, which loading its classes can use up.
      Review.run(
          new Source("", EditingTest.MODEL), Reviewers.ALL, Budget.ofMachine(), remarks -> {});
    }
  }

  @BeforeEach
  void createProject() throws CoreException {
    Platform.addLogListener(log);
    page().closeAllEditors(false);
    project.create(null);
    project.open(null);
  }

  @AfterEach
  void deleteProject() throws Exception {
    Job.getJobManager().cancel(AnalysisJob.class);
    page().closeAllEditors(false);
    project.delete(true, null);
    awaitJobs();
    Platform.removeLogListener(log);
    assertEquals(List.of(), errors);
  }

  static IWorkbenchPage page() {
    return PlatformUI.getWorkbench().getWorkbenchWindows()[0].getActivePage();
  }

  static IEclipsePreferences settings() {
    return InstanceScope.INSTANCE.getNode("dev.frieze.ui");
  }

  static IProject project(String name) {
    return ResourcesPlugin.getWorkspace().getRoot().getProject(name);
  }

  IFile file(String name, String text) throws CoreException {
    IFile file = project.getFile(name);
    file.create(text.getBytes(StandardCharsets.UTF_8), IResource.NONE, null);
    return file;
  }

  IFile example(String path) throws Exception {
    Path model = EXAMPLES.resolve(path);
    return file(model.getFileName().toString(), Files.readString(model));
  }

  static Editor open(IFile file) throws CoreException {
    return new Editor((ITextEditor) IDE.openEditor(page(), file));
  }

  /** Selects a file in the explorer, and returns the control that has the context menu. */
  static Control select(IFile file) throws Exception {
    CommonNavigator explorer = (CommonNavigator) page().showView(IPageLayout.ID_PROJECT_EXPLORER);
    StructuredSelection selection = new StructuredSelection(file);
    Events.await(
        "the file in the explorer",
        () -> {
          explorer.selectReveal(selection);
          return selection.equals(explorer.getCommonViewer().getSelection());
        });
    return explorer.getCommonViewer().getControl();
  }

  static Editor awaitEditorOn(String name) throws Exception {
    Events.await(
        "an editor on " + name,
        () -> page().getActiveEditor() != null && page().getActiveEditor().getTitle().equals(name));
    return new Editor((ITextEditor) page().getActiveEditor());
  }

  /** The messages that the Problems view lists for a file. */
  static List<String> problems(IFile file) throws CoreException {
    return Arrays.stream(file.findMarkers(IMarker.PROBLEM, true, IResource.DEPTH_ZERO))
        .map(marker -> marker.getAttribute(IMarker.MESSAGE, ""))
        .toList();
  }

  /** Waits until Frieze has no job left, and the UI thread has taken their results. */
  static void awaitJobs() throws Exception {
    AtomicBoolean again = new AtomicBoolean(true);
    IJobChangeListener listener =
        new JobChangeAdapter() {
          @Override
          public void scheduled(IJobChangeEvent event) {
            again.compareAndSet(false, isFriezes(event.getJob()));
          }
        };
    Job.getJobManager().addJobChangeListener(listener);
    // A result may start another job.
    while (again.getAndSet(false)) {
      Events.await("the jobs to end", () -> jobs().isEmpty());
      Events.drain();
    }
    Job.getJobManager().removeJobChangeListener(listener);
  }

  private static boolean isFriezes(Job job) {
    return job.getClass().getName().startsWith("dev.frieze.");
  }

  static List<Job> jobs() {
    return Arrays.stream(Job.getJobManager().find(null)).filter(WorkbenchCase::isFriezes).toList();
  }
}
