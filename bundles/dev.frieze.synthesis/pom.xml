<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.frieze</groupId>
    <artifactId>bundles</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>dev.frieze.synthesis</artifactId>
  <description>Synthesis of patterns with SAT4J, and proofs for all sizes.</description>

  <dependencies>
    <dependency><groupId>dev.frieze</groupId><artifactId>dev.frieze.symmetry</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>org.ow2.sat4j</groupId><artifactId>org.ow2.sat4j.core</artifactId></dependency>
  </dependencies>
</project>
