<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.frieze</groupId>
    <artifactId>frieze</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>dev.frieze.ui</artifactId>
  <packaging>eclipse-plugin</packaging>
  <description>The editor, the jobs and the views.</description>

  <!-- These order the reactor. Their libraries come from the target platform, hence the exclusions. -->
  <dependencies>
    <dependency><groupId>dev.frieze</groupId><artifactId>dev.frieze.automata</artifactId><version>${project.version}</version><exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions></dependency>
    <dependency><groupId>dev.frieze</groupId><artifactId>dev.frieze.model</artifactId><version>${project.version}</version><exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions></dependency>
    <dependency><groupId>dev.frieze</groupId><artifactId>dev.frieze.language</artifactId><version>${project.version}</version><exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions></dependency>
    <dependency><groupId>dev.frieze</groupId><artifactId>dev.frieze.symmetry</artifactId><version>${project.version}</version><exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions></dependency>
    <dependency><groupId>dev.frieze</groupId><artifactId>dev.frieze.synthesis</artifactId><version>${project.version}</version><exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions></dependency>
    <dependency><groupId>dev.frieze</groupId><artifactId>dev.frieze.channels</artifactId><version>${project.version}</version><exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions></dependency>
    <dependency><groupId>dev.frieze</groupId><artifactId>dev.frieze.explore</artifactId><version>${project.version}</version><exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions></dependency>
    <dependency><groupId>dev.frieze</groupId><artifactId>dev.frieze.symbolic</artifactId><version>${project.version}</version><exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions></dependency>
    <dependency><groupId>dev.frieze</groupId><artifactId>dev.frieze.analysis</artifactId><version>${project.version}</version><exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions></dependency>
    <dependency><groupId>dev.frieze</groupId><artifactId>dev.frieze.diagram</artifactId><version>${project.version}</version><exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions></dependency>
    <dependency><groupId>dev.frieze</groupId><artifactId>dev.frieze.ide</artifactId><version>${project.version}</version><exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions></dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>tycho-packaging-plugin</artifactId>
        <version>${tycho.version}</version>
        <configuration>
          <!-- For the Examples wizard, which must also work in a stock Eclipse. -->
          <additionalFileSets>
            <fileSet>
              <directory>${frieze.root}</directory>
              <includes><include>examples/**</include></includes>
            </fileSet>
          </additionalFileSets>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- Tycho compiles with ECJ, so Error Prone and NullAway need a second pass, by javac. -->
      <id>checks</id>
      <activation><property><name>!quick</name></property></activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <executions>
              <execution>
                <!-- The root configures the checks under this id. -->
                <id>default-compile</id>
                <phase>process-classes</phase>
                <goals><goal>compile</goal></goals>
                <configuration>
                  <compileSourceRoots><root>${project.basedir}/src</root></compileSourceRoots>
                  <outputDirectory>${project.build.directory}/error-prone</outputDirectory>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
