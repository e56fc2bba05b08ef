<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.frieze</groupId>
    <artifactId>frieze</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>dev.frieze.zest.feature</artifactId>
  <packaging>eclipse-feature</packaging>
  <description>The Zest renderer, to install beside Frieze.</description>

  <!-- Only this lets "-pl … -am" find what the module is made of. -->
  <dependencies>
    <dependency><groupId>dev.frieze</groupId><artifactId>dev.frieze.ui.zest</artifactId><version>${project.version}</version></dependency>
  </dependencies>

  <repositories>
    <repository><id>zest</id><layout>p2</layout><url>${zest.site}</url></repository>
  </repositories>
</project>
