<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.frieze</groupId>
    <artifactId>bundles</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>dev.frieze.analysis</artifactId>
  <description>Picks engines for claims: the one API that every front end calls.</description>

  <dependencies>
    <dependency><groupId>dev.frieze</groupId><artifactId>dev.frieze.synthesis</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>dev.frieze</groupId><artifactId>dev.frieze.explore</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>dev.frieze</groupId><artifactId>dev.frieze.symbolic</artifactId><version>${project.version}</version></dependency>
  </dependencies>
</project>
