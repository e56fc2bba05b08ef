package dev.frieze.explore.sweep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.frieze.analysis.Compared;
import dev.frieze.analysis.Conformance;
import dev.frieze.analysis.Result;
import dev.frieze.model.Budget;
import dev.frieze.model.CompareOptions;
import dev.frieze.model.Verdict;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.ProcessSystem;
import dev.frieze.model.process.Service;
import dev.frieze.oracle.OpenFst;
import dev.frieze.oracle.process.Feature;
import dev.frieze.oracle.process.GeneratedProcesses;
import dev.frieze.oracle.process.GeneratedProtocols;
import dev.frieze.oracle.process.PlainLanguage;
import dev.frieze.oracle.process.StateGraph;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.Assume;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every way of comparing, against the plain subset construction and against OpenFst. */
class ComparisonTest {
  private static final int SUBSETS = 400;
  private static final List<CompareOptions> MODES =
      List.of(
          CompareOptions.DEFAULT,
          new CompareOptions(false, false),
          new CompareOptions(true, true),
          new CompareOptions(false, true));

  @Property(tries = 80, seed = "1", shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
  void agreesWithPlainSubsetsOnWrittenServices(@ForAll long seed) {
    GeneratedProtocols generated = new GeneratedProtocols(seed);
    String text = generated.protocol(generated.service());
    Instance protocol = Sources.instance(text);
    check(
        Conformance.of(protocol),
        plain(protocol),
        PlainLanguage.ofService(protocol.system()),
        text);
  }

  @Property(tries = 80, seed = "2", shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
  void agreesWithPlainSubsetsOnSecondModels(@ForAll long seed) {
    GeneratedProtocols generated = new GeneratedProtocols(seed);
    String first = generated.protocol();
    String second = generated.variant();
    Instance protocol = Sources.instance(first);
    Instance service = Sources.instance(second);
    check(Conformance.of(protocol, service), plain(protocol), plain(service), first + second);
  }

  @Property(tries = 20, seed = "3", shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
  void agreesWithPlainSubsetsUnderSymmetry(@ForAll long seed) {
    String text = GeneratedProcesses.text(seed, Feature.symmetricBut(Feature.FAILURES));
    Instance protocol = Sources.instance(text);
    ProcessSystem system = protocol.system();
    StateGraph.within(protocol, 300)
        .filter(graph -> !system.claims(Service.class).isEmpty())
        .map(PlainLanguage::of)
        .ifPresent(
            words -> check(Conformance.of(protocol), words, PlainLanguage.ofService(system), text));
  }

  @Test
  void agreesWithOpenFst(@TempDir Path folder) {
    assumeTrue(OpenFst.isInstalled());
    Set<Boolean> verdicts = new HashSet<>();
    for (int seed = 0; seed < 8; seed++) {
      GeneratedProtocols generated = new GeneratedProtocols(seed);
      verdicts.add(
          confirm(
              Sources.instance(generated.protocol()),
              Sources.instance(generated.variant()),
              folder));
    }
    assertThat(verdicts).containsExactlyInAnyOrder(true, false);
  }

  @ParameterizedTest
  @CsvSource({"protocol,true", "too-few-numbers,false", "stuck-at-wrap,false"})
  void openFstConfirmsTheCaseStudy(String name, boolean equivalent, @TempDir Path folder) {
    assumeTrue(OpenFst.isInstalled());
    Instance protocol =
        Sources.instance(
            Sources.example("sliding-window/" + name),
            name.equals("too-few-numbers") ? Map.of() : Map.of("numbers", 3L));
    Instance service = Sources.instance(Sources.example("sliding-window/service"));
    assertThat(confirm(protocol, service, folder)).isEqualTo(equivalent);
  }

  private static boolean confirm(Instance protocol, Instance service, Path folder) {
    List<String> events =
        Stream.of(protocol, service)
            .flatMap(instance -> instance.system().events().letters().stream())
            .toList();
    boolean equivalent =
        OpenFst.areEquivalent(
            OpenFst.compile(plain(protocol).inOpenFstText(events), folder.resolve("protocol")),
            OpenFst.compile(plain(service).inOpenFstText(events), folder.resolve("service")));
    List<Result> results =
        Conformance.of(protocol, service).decide(CompareOptions.DEFAULT, Budget.ofMachine());
    assertThat(Sources.last(results).verdict()).isEqualTo(verdict(equivalent));
    return equivalent;
  }

  private static void check(
      Conformance question, PlainLanguage protocol, PlainLanguage service, String text) {
    Assume.that(protocol.hasFewSubsets(SUBSETS) && service.hasFewSubsets(SUBSETS));
    OptionalInt extra = protocol.shortestOutside(service);
    OptionalInt missing = service.shortestOutside(protocol);
    for (CompareOptions mode : MODES) {
      List<Result> results = question.decide(mode, Budget.ofMachine());
      String context = mode + "\n" + text + results;
      assertThat(results).as(context).hasSize(1);
      assertThat(results.get(0).verdict())
          .as(context)
          .isEqualTo(verdict(extra.isEmpty() && (mode.oneWay() || missing.isEmpty())));
      Compared found = (Compared) results.get(0).evidence();
      assertThat(found.protocolInService()).as(context).isEqualTo(verdict(extra.isEmpty()));
      assertThat(found.serviceInProtocol())
          .as(context)
          .isEqualTo(Optional.of(verdict(missing.isEmpty())).filter(any -> !mode.oneWay()));
      for (Compared.Difference difference : found.differences()) {
        boolean ours = difference.onlyInProtocol();
        assertThat(protocol.has(difference.word())).as(context).isEqualTo(ours);
        assertThat(service.has(difference.word())).as(context).isEqualTo(!ours);
        assertThat(difference.word()).as(context).hasSize((ours ? extra : missing).getAsInt());
        assertThat(difference.run().isPresent() || !ours).as(context).isTrue();
      }
    }
  }

  private static PlainLanguage plain(Instance instance) {
    return PlainLanguage.of(StateGraph.of(instance));
  }

  private static Verdict verdict(boolean holds) {
    return holds ? Verdict.HOLDS : Verdict.FAILS;
  }
}
