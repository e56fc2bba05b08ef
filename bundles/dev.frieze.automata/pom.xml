<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.frieze</groupId>
    <artifactId>bundles</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>dev.frieze.automata</artifactId>
  <description>Automata, transducers and pushdowns, and inclusion with witnesses.</description>

  <dependencies>
    <dependency><groupId>it.unimi.dsi</groupId><artifactId>fastutil-core</artifactId></dependency>
  </dependencies>
</project>
