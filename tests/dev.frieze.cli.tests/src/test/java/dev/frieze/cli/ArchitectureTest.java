package dev.frieze.cli;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.equivalentTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.Serializable;
import org.junit.jupiter.api.Test;

/** Data flows one way: text, model, engine, verdict, presentation. */
class ArchitectureTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("dev.frieze");
  private static final String[] ENGINES = {
    "dev.frieze.automata..",
    "dev.frieze.model..",
    "dev.frieze.symmetry..",
    "dev.frieze.synthesis..",
    "dev.frieze.channels..",
    "dev.frieze.explore..",
    "dev.frieze.symbolic..",
    "dev.frieze.analysis.."
  };

  @Test
  void enginesKnowNeitherSyntaxNorEclipseNorTheConsole() {
    noClasses()
        .that()
        .resideInAnyPackage(ENGINES)
        .and()
        .doNotHaveFullyQualifiedName("dev.frieze.analysis.search.ScratchFile")
        .should()
        .dependOnClassesThat(
            resideInAnyPackage(
                    "org.eclipse..",
                    "dev.frieze.language..",
                    "dev.frieze.diagram..",
                    "dev.frieze.cli..",
                    "java.io..",
                    "java.nio.file..")
                .and(not(equivalentTo(Serializable.class))))
        .check(CLASSES);
  }

  @Test
  void theCommandLineReachesEnginesOnlyThroughAnalysis() {
    noClasses()
        .that()
        .resideInAPackage("dev.frieze.cli..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "dev.frieze.symmetry..",
            "dev.frieze.synthesis..",
            "dev.frieze.channels..",
            "dev.frieze.explore..",
            "dev.frieze.symbolic..")
        .check(CLASSES);
  }

  @Test
  void onlyOnePackageKnowsTheSolver() {
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.frieze.synthesis.sat")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("org.sat4j..")
        .check(CLASSES);
  }

  @Test
  void onlyOnePackageKnowsTheBddLibrary() {
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.frieze.symbolic.bdd")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("com.github.javabdd..")
        .check(CLASSES);
  }

  @Test
  void bundlesFormNoCycle() {
    slices().matching("dev.frieze.(*)..").should().beFreeOfCycles().check(CLASSES);
  }
}
