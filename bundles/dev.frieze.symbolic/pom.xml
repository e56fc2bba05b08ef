<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.frieze</groupId>
    <artifactId>bundles</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>dev.frieze.symbolic</artifactId>
  <description>Counter abstraction and model checking on BDDs.</description>

  <dependencies>
    <dependency><groupId>dev.frieze</groupId><artifactId>dev.frieze.model</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>com.github.com-github-javabdd</groupId><artifactId>com.github.javabdd</artifactId><version>6.0.0</version></dependency>
  </dependencies>
</project>
