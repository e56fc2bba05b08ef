package dev.frieze.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.frieze.ui.transducer.TransducerView;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Prove, Find All Symmetries, and proofs in the text. */
class ProofTest extends WorkbenchCase {
  private static final String RING = "israeli-jalfon.frieze";

  @Test
  void proveDrawsTheInvariantOfAPeersFile() throws Exception {
    List<String> headlines = Results.of(select(example("imported/lock.txt")), "Prove");

    assertEquals(List.of("safe holds, for all sizes"), headlines);
    Drawn drawn = Drawn.in(TransducerView.ID);
    drawn.awaitCaption("inductive invariant");
    assertTrue(drawn.caption().contains("of " + drawn.names().size() + " states"));
  }

  @Test
  void aQuickFixInsertsTheProofWhichIsThenRecheckedAsTheUserTypes() throws Exception {
    Editor editor = open(example(RING));
    editor.awaitRemarks("the verdict", () -> editor.minings().contains("invariant"));
    awaitJobs();

    editor.fix("tokenSurvives");
    assertTrue(editor.text().contains("invariant tokenSurvivesProof proves tokenSurvives {"));

    editor.retype("accept q1", "accept q0, q1");
    editor.awaitErrors("tokenSurvivesProof");
    editor.retype("accept q0, q1", "accept q1");
    editor.awaitErrors();
  }

  @Test
  void findAllNamesTheGroupAndDrawsEachPattern() throws Exception {
    List<String> headlines = Results.of(open(example(RING)).widget(), "Find All Symmetries");

    assertEquals(
        List.of(
            "rotation is a symmetry, verified for all sizes",
            "reflection is a symmetry, verified for all sizes",
            "the group is dihedral, from 2 independent patterns"),
        headlines);
    Results.select("rotation");
    Drawn.in(TransducerView.ID).awaitCaption("rotation is a symmetry");
    assertEquals(5, Drawn.in(TransducerView.ID).names().size());
    Results.select("the group");
    assertTrue(Results.details().contains("symmetry rotation\nsymmetry reflection"));
    Widgets.screenshot("group");
  }
}
