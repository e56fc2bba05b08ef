<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.frieze</groupId>
    <artifactId>bundles</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>dev.frieze.ide</artifactId>
  <description>Editor services that know no editor: colours, live diagnostics and synthesis.</description>

  <dependencies>
    <dependency><groupId>dev.frieze</groupId><artifactId>dev.frieze.analysis</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>dev.frieze</groupId><artifactId>dev.frieze.diagram</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>dev.frieze</groupId><artifactId>dev.frieze.language</artifactId><version>${project.version}</version></dependency>
  </dependencies>
</project>
