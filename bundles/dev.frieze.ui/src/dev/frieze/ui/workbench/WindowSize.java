package dev.frieze.ui.workbench;

import org.eclipse.jface.dialogs.IDialogSettings;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;
import org.osgi.framework.FrameworkUtil;

/**
 * Makes room for three parts side by side, once for each workspace: then the size is the user's.
 */
final class WindowSize {
  private static final String ENLARGED = "enlarged";
  private static final int WIDTH = 1600;
  private static final int HEIGHT = 1000;

  private WindowSize() {}

  static void enlargeOnce(IWorkbenchWindow window) {
    IDialogSettings settings =
        PlatformUI.getDialogSettingsProvider(FrameworkUtil.getBundle(WindowSize.class))
            .getDialogSettings();
    if (settings.getBoolean(ENLARGED)) {
      return;
    }
    settings.put(ENLARGED, true);
    Shell shell = window.getShell();
    Rectangle screen = shell.getMonitor().getClientArea();
    int width = Math.min(WIDTH, screen.width);
    int height = Math.min(HEIGHT, screen.height);
    shell.setBounds(
        screen.x + (screen.width - width) / 2,
        screen.y + (screen.height - height) / 2,
        width,
        height);
  }
}
