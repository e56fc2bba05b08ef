package dev.frieze.ui.workbench;

import dev.frieze.ui.channels.ChannelView;
import dev.frieze.ui.results.ResultsView;
import dev.frieze.ui.sweep.SweepView;
import dev.frieze.ui.trace.TraceView;
import dev.frieze.ui.transducer.TransducerView;
import java.util.Arrays;
import org.eclipse.core.runtime.Platform;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.ui.IFolderLayout;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IPerspectiveFactory;
import org.eclipse.ui.PlatformUI;

/** The explorer, the editor and the drawing side by side, over views whose lines are long. */
public final class Perspective implements IPerspectiveFactory {
  /** As the Problems view comes, a closed group and a narrow column would hide a witness. */
  private static final String PROBLEMS_STATE =
      """
      <view categoryGroup="none">
        <columnWidths org.eclipse.ui.ide.severityAndDescriptionField="1300"
            org.eclipse.ui.ide.resourceField="180"/>
      </view>
      """;

  @Override
  public void createInitialLayout(IPageLayout layout) {
    PlatformUI.getWorkbench().getService(MApplication.class).getDescriptors().stream()
        .filter(view -> IPageLayout.ID_PROBLEM_VIEW.equals(view.getElementId()))
        .forEach(view -> view.getPersistedState().putIfAbsent("memento", PROBLEMS_STATE));
    String editor = layout.getEditorArea();
    IFolderLayout below = layout.createFolder("below", IPageLayout.BOTTOM, 0.74f, editor);
    below.addView(IPageLayout.ID_PROBLEM_VIEW);
    below.addView(ResultsView.ID);
    below.addPlaceholder(IPageLayout.ID_PROGRESS_VIEW);
    layout.addView(IPageLayout.ID_PROJECT_EXPLORER, IPageLayout.LEFT, 0.16f, editor);
    layout.addView(
        IPageLayout.ID_OUTLINE, IPageLayout.BOTTOM, 0.55f, IPageLayout.ID_PROJECT_EXPLORER);
    IFolderLayout right = layout.createFolder("right", IPageLayout.RIGHT, 0.52f, editor);
    right.addView(TransducerView.ID);
    right.addView(TraceView.ID);
    right.addPlaceholder(ChannelView.ID);
    right.addPlaceholder(SweepView.ID);
    right.addPlaceholder("dev.frieze.ui.*");
    Arrays.stream(
            Platform.getExtensionRegistry().getConfigurationElementsFor("org.eclipse.ui.views"))
        .filter(view -> "dev.frieze.ui.views".equals(view.getAttribute("category")))
        .forEach(view -> layout.addShowViewShortcut(view.getAttribute("id")));
    layout.addShowViewShortcut(IPageLayout.ID_OUTLINE);
    layout.addShowViewShortcut(IPageLayout.ID_PROJECT_EXPLORER);
    layout.addShowViewShortcut(IPageLayout.ID_PROBLEM_VIEW);
    layout.addShowViewShortcut(IPageLayout.ID_PROGRESS_VIEW);
    layout.addNewWizardShortcut("dev.frieze.ui.newModel");
    layout.addNewWizardShortcut("dev.frieze.ui.examples");
    layout.addNewWizardShortcut("org.eclipse.ui.wizards.new.file");
    layout.addNewWizardShortcut("org.eclipse.ui.wizards.new.folder");
  }
}
