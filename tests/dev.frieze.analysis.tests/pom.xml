<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.frieze</groupId>
    <artifactId>tests</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>dev.frieze.analysis.tests</artifactId>
  <description>All engines against the naive checker, through the API that front ends call.</description>

  <dependencies>
    <dependency><groupId>dev.frieze</groupId><artifactId>dev.frieze.oracle</artifactId><version>${project.version}</version><scope>test</scope></dependency>
    <dependency><groupId>dev.frieze</groupId><artifactId>dev.frieze.language</artifactId><version>${project.version}</version><scope>test</scope></dependency>
    <dependency><groupId>dev.frieze</groupId><artifactId>dev.frieze.analysis</artifactId><version>${project.version}</version><scope>test</scope></dependency>
  </dependencies>
</project>
