<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.frieze</groupId>
    <artifactId>frieze</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>dev.frieze.platform</artifactId>
  <packaging>eclipse-repository</packaging>
  <description>An Eclipse without Frieze, for the update site to be installed into.</description>

  <build>
    <plugins>
      <plugin>
        <!-- The director cannot install over the product of an earlier build. -->
        <artifactId>maven-clean-plugin</artifactId>
        <version>3.2.0</version>
        <executions><execution><phase>initialize</phase><goals><goal>clean</goal></goals></execution></executions>
      </plugin>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>tycho-p2-repository-plugin</artifactId>
        <version>${tycho.version}</version>
        <configuration>
          <includeAllDependencies>true</includeAllDependencies>
          <skipArchive>true</skipArchive>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>tycho-p2-director-plugin</artifactId>
        <version>${tycho.version}</version>
        <executions><execution><goals><goal>materialize-products</goal></goals></execution></executions>
      </plugin>
    </plugins>
  </build>
</project>
