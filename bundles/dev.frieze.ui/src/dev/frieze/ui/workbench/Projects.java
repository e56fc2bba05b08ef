package dev.frieze.ui.workbench;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.IProgressMonitor;

/** Brings files into the workspace. It writes nothing outside, and overwrites nothing. */
public final class Projects {
  private Projects() {}

  /** The Examples project, with a copy of whatever a folder has and it does not have yet. */
  public static IProject examples(Path folder) throws CoreException, IOException {
    IProject project = project("Examples");
    project.refreshLocal(IResource.DEPTH_INFINITE, null);
    copy(folder, project);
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

  private static void copy(Path folder, IContainer into) throws CoreException, IOException {
    try (DirectoryStream<Path> members = Files.newDirectoryStream(folder)) {
      for (Path member : members) {
        IPath name = IPath.fromPath(member.getFileName());
        if (Files.isDirectory(member)) {
          if (!into.exists(name)) {
            into.getFolder(name).create(false, true, null);
          }
          copy(member, into.getFolder(name));
        } else if (!into.exists(name)) {
          into.getFile(name).create(Files.readAllBytes(member), IResource.NONE, null);
        }
      }
    }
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
