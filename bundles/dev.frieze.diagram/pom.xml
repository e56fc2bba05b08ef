<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.frieze</groupId>
    <artifactId>bundles</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>dev.frieze.diagram</artifactId>
  <description>Lays out transducers with ELK, and writes them as SVG and DOT.</description>

  <dependencies>
    <dependency><groupId>dev.frieze</groupId><artifactId>dev.frieze.model</artifactId><version>${project.version}</version></dependency>
    <dependency>
      <groupId>org.eclipse.elk</groupId><artifactId>org.eclipse.elk.alg.layered</artifactId><version>0.12.1</version>
      <!-- ELK asks for any Guava at all; the one that comes with Xtext's library is pinned. -->
      <exclusions><exclusion><groupId>com.google.guava</groupId><artifactId>guava</artifactId></exclusion></exclusions>
    </dependency>
    <!-- ELK uses this without declaring it. -->
    <dependency><groupId>org.eclipse.xtext</groupId><artifactId>org.eclipse.xtext.xbase.lib</artifactId><version>${xtext.version}</version></dependency>
  </dependencies>
</project>
