<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.frieze</groupId>
    <artifactId>frieze</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>tests</artifactId>
  <packaging>pom</packaging>
  <description>The parent of the tests that need no workbench.</description>

  <modules>
    <module>dev.frieze.oracle</module>
    <module>dev.frieze.automata.tests</module>
    <module>dev.frieze.language.tests</module>
    <module>dev.frieze.symmetry.tests</module>
    <module>dev.frieze.synthesis.tests</module>
    <module>dev.frieze.channels.tests</module>
    <module>dev.frieze.explore.tests</module>
    <module>dev.frieze.symbolic.tests</module>
    <module>dev.frieze.analysis.tests</module>
    <module>dev.frieze.cli.tests</module>
    <module>dev.frieze.benchmarks</module>
    <module>dev.frieze.diagram.tests</module>
    <module>dev.frieze.ide.tests</module>
    <module>dev.frieze.lsp.tests</module>
  </modules>

  <dependencies>
    <dependency><groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter</artifactId><scope>test</scope></dependency>
    <dependency><groupId>net.jqwik</groupId><artifactId>jqwik</artifactId><scope>test</scope></dependency>
    <dependency><groupId>org.assertj</groupId><artifactId>assertj-core</artifactId><scope>test</scope></dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration><skipIfEmpty>true</skipIfEmpty></configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <properties>
            <configurationParameters>
              jqwik.database =
              jqwik.reporting.onlyfailures = true
            </configurationParameters>
          </properties>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
