package dev.frieze.ui.workbench;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.IProgressMonitor;

/** Brings files into the workspace. It writes nothing outside, and overwrites nothing. */
public final class Projects {
  private Projects() {}

  /** The Examples project, with a copy of each model of a folder that it does not have yet. */
  public static IProject examples(Path folder) throws CoreException, IOException {
    IProject project = project("Examples");
    project.refreshLocal(IResource.DEPTH_ONE, null);
    try (DirectoryStream<Path> models = Files.newDirectoryStream(folder, "*.frieze")) {
      for (Path model : models) {
        IFile copy = project.getFile(model.getFileName().toString());
        if (!copy.exists()) {
          copy.create(Files.readAllBytes(model), IResource.NONE, null);
        }
      }
    }
    return project;
  }

  /** A link in the Models project, through which a file or folder is edited in place. */
  public static IResource link(Path target, IProgressMonitor monitor)
      throws CoreException, IOException {
    IPath location = IPath.fromPath(target.toRealPath());
    IProject project = project("Models");
    String name = location.isRoot() ? "root" : location.lastSegment();
    IResource taken = project.findMember(name);
    for (int count = 2; taken != null; count++) {
      if (location.equals(taken.getLocation())) {
        taken.refreshLocal(IResource.DEPTH_INFINITE, monitor);
        return taken;
      }
      // In front, so that the extension still says what the file is.
      name = "(" + count + ") " + location.lastSegment();
      taken = project.findMember(name);
    }
    if (Files.isDirectory(target)) {
      project.getFolder(name).createLink(location, IResource.NONE, monitor);
    } else {
      project.getFile(name).createLink(location, IResource.NONE, monitor);
    }
    return project.findMember(name);
  }

  private static IProject project(String name) throws CoreException {
    IProject project = ResourcesPlugin.getWorkspace().getRoot().getProject(name);
    if (!project.exists()) {
      project.create(null);
    }
    project.open(null);
    return project;
  }
}
