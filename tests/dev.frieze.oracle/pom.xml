<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.frieze</groupId>
    <artifactId>tests</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>dev.frieze.oracle</artifactId>
  <description>Brute force on small instances, and generated models: what the engines are tested against.</description>

  <dependencies>
    <dependency><groupId>dev.frieze</groupId><artifactId>dev.frieze.model</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>net.jqwik</groupId><artifactId>jqwik</artifactId><scope>provided</scope></dependency>
  </dependencies>
</project>
