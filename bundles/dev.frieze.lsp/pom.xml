<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.frieze</groupId>
    <artifactId>bundles</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>dev.frieze.lsp</artifactId>
  <description>The editor services, over the Language Server Protocol.</description>

  <dependencies>
    <dependency><groupId>dev.frieze</groupId><artifactId>dev.frieze.ide</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>org.eclipse.lsp4j</groupId><artifactId>org.eclipse.lsp4j</artifactId><version>1.0.0</version></dependency>
  </dependencies>
</project>
