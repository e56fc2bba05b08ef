<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.frieze</groupId>
    <artifactId>tests</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>dev.frieze.packages.tests</artifactId>
  <description>Unpacks, installs and runs the archives. It needs a display.</description>

  <!-- These order the reactor. -->
  <dependencies>
    <dependency><groupId>dev.frieze</groupId><artifactId>dev.frieze.archives</artifactId><version>${project.version}</version><type>pom</type><exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions></dependency>
    <dependency><groupId>dev.frieze</groupId><artifactId>dev.frieze.platform</artifactId><version>${project.version}</version><type>pom</type><exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions></dependency>
    <dependency><groupId>dev.frieze</groupId><artifactId>dev.frieze.probe</artifactId><version>${project.version}</version><type>pom</type><exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions></dependency>
  </dependencies>
</project>
