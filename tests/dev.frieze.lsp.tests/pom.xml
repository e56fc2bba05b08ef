<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.frieze</groupId>
    <artifactId>tests</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>dev.frieze.lsp.tests</artifactId>
  <description>The language server's tests, and a client that its benchmark also uses.</description>

  <dependencies>
    <dependency><groupId>dev.frieze</groupId><artifactId>dev.frieze.lsp</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>dev.frieze</groupId><artifactId>dev.frieze.oracle</artifactId><version>${project.version}</version><scope>test</scope></dependency>
  </dependencies>
</project>
