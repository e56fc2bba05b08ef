package dev.frieze.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.frieze.ui.workbench.Launch;
import dev.frieze.ui.workbench.Projects;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.ui.IPageLayout;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LaunchTest extends WorkbenchCase {
  private static final String RING = "israeli-jalfon.frieze";

  @TempDir Path folder;

  @AfterEach
  void forgetLinks() throws Exception {
    System.clearProperty("frieze.open");
    page().closeAllEditors(false);
    project("Models").delete(true, null);
  }

  @Test
  void theProductOpensInItsOwnPerspective() {
    assertEquals("dev.frieze.ui.perspective", page().getPerspective().getId());
    assertNotNull(page().findViewReference(IPageLayout.ID_PROBLEM_VIEW));
    assertTrue(page().getWorkbenchWindow().getShell().getText().endsWith("Frieze"));
  }

  @Test
  void aLaterLaunchKeepsEditedExamplesAndRestoresMissingOnes() throws Exception {
    IFile edited = project("Examples").getFile("herman.frieze");
    edited.setContents("mine".getBytes(StandardCharsets.UTF_8), IResource.NONE, null);
    project("Examples").getFile(RING).delete(true, null);
    new Launch().earlyStartup();
    assertTrue(awaitEditorOn(RING).widget().getText().contains("system IsraeliJalfon"));
    assertEquals("mine", edited.readString());
    assertTrue(project("Examples").getFile("sliding-window/service.frieze").exists());
  }

  @Test
  void aFileIsEditedInPlaceAndTheExamplesAreThereToo() throws Exception {
    project("Examples").getFile("herman.frieze").delete(true, null);
    assertEditedInPlace(folder.resolve(RING));
    assertTrue(project("Examples").getFile("herman.frieze").exists());
  }

  @Test
  void aFolderIsEditedInPlace() throws Exception {
    assertEditedInPlace(folder);
  }

  @Test
  void eachFileHasOneLinkEvenIfNamesClash() throws Exception {
    Path one = Files.createFile(folder.resolve(RING));
    Path other = Files.createFile(Files.createDirectory(folder.resolve("other")).resolve(RING));
    assertEquals(RING, link(one).getName());
    assertEquals("(2) " + RING, link(other).getName());
    assertEquals("(2) " + RING, link(other).getName());
    assertEquals(RING, link(one).getName());
  }

  private static IResource link(Path target) throws Exception {
    return Projects.link(target, new NullProgressMonitor());
  }

  private void assertEditedInPlace(Path opened) throws Exception {
    Path model = Files.copy(EXAMPLES.resolve(RING), folder.resolve(RING));
    System.setProperty("frieze.open", opened.toString());
    new Launch().earlyStartup();
    Editor editor = awaitEditorOn(RING);
    editor.retype("reflection", "full");
    IFile file = editor.part().getEditorInput().getAdapter(IFile.class);
    Events.await("a problem", () -> problems(file).size() == 1);
    editor.part().doSave(null);
    assertTrue(Files.readString(model).contains("symmetry full"));
    try (Stream<Path> contents = Files.list(folder)) {
      assertEquals(List.of(model), contents.toList());
    }
  }
}
