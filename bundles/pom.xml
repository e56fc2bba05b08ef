<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.frieze</groupId>
    <artifactId>frieze</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>bundles</artifactId>
  <packaging>pom</packaging>
  <description>The parent of the bundles that know no Eclipse: plain jars with a manifest from bnd.</description>

  <modules>
    <module>dev.frieze.automata</module>
    <module>dev.frieze.model</module>
    <module>dev.frieze.symmetry</module>
    <module>dev.frieze.synthesis</module>
    <module>dev.frieze.channels</module>
    <module>dev.frieze.explore</module>
    <module>dev.frieze.symbolic</module>
    <module>dev.frieze.analysis</module>
    <module>dev.frieze.cli</module>
    <module>dev.frieze.language</module>
    <module>dev.frieze.diagram</module>
    <module>dev.frieze.ide</module>
    <module>dev.frieze.lsp</module>
  </modules>

  <dependencies>
    <dependency><groupId>org.jspecify</groupId><artifactId>jspecify</artifactId><scope>provided</scope></dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>biz.aQute.bnd</groupId>
        <artifactId>bnd-maven-plugin</artifactId>
        <version>7.1.0</version>
        <configuration>
          <bnd>
            Export-Package: ${project.artifactId}.*;-noimport:=true
            Import-Package: !org.jspecify.*, !java.*, *
            -noextraheaders: true
          </bnd>
        </configuration>
        <executions><execution><goals><goal>bnd-process</goal></goals></execution></executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive><manifestFile>${project.build.outputDirectory}/META-INF/MANIFEST.MF</manifestFile></archive>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
