<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.frieze</groupId>
    <artifactId>frieze</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>dev.frieze.product</artifactId>
  <packaging>eclipse-repository</packaging>
  <description>The workbench, for ./frieze ide and the archives.</description>

  <!-- Only this lets "-pl … -am" find what the module is made of. -->
  <dependencies>
    <dependency><groupId>dev.frieze</groupId><artifactId>dev.frieze.feature</artifactId><version>${project.version}</version><type>pom</type></dependency>
  </dependencies>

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

  <profiles>
    <profile>
      <id>platforms</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.eclipse.tycho</groupId>
            <artifactId>target-platform-configuration</artifactId>
            <configuration>
              <environments combine.children="append">
                <environment><os>linux</os><ws>gtk</ws><arch>aarch64</arch></environment>
                <environment><os>macosx</os><ws>cocoa</ws><arch>aarch64</arch></environment>
                <environment><os>macosx</os><ws>cocoa</ws><arch>x86_64</arch></environment>
                <environment><os>win32</os><ws>win32</ws><arch>x86_64</arch></environment>
              </environments>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <id>zest</id>
      <repositories>
        <repository><id>zest</id><layout>p2</layout><url>${zest.site}</url></repository>
      </repositories>
      <dependencies>
        <dependency><groupId>dev.frieze</groupId><artifactId>dev.frieze.zest.feature</artifactId><version>${project.version}</version><type>pom</type></dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
