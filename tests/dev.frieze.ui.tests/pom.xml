<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.frieze</groupId>
    <artifactId>frieze</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>dev.frieze.ui.tests</artifactId>
  <packaging>eclipse-test-plugin</packaging>
  <description>Tests in the real workbench. They need a display.</description>

  <properties>
    <frieze.renderer>SWT</frieze.renderer>
    <frieze.heap>512m</frieze.heap>
    <frieze.options>${frieze.root}/releng/launcher/lib</frieze.options>
  </properties>

  <dependencies>
    <dependency><groupId>dev.frieze</groupId><artifactId>dev.frieze.ui</artifactId><version>${project.version}</version></dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>target-platform-configuration</artifactId>
        <configuration>
          <dependency-resolution>
            <!-- A workbench needs these, though no manifest says so. -->
            <extraRequirements>
              <requirement><type>eclipse-plugin</type><id>org.apache.felix.scr</id><versionRange>0.0.0</versionRange></requirement>
              <requirement><type>eclipse-plugin</type><id>org.eclipse.e4.ui.swt.gtk</id><versionRange>0.0.0</versionRange></requirement>
              <requirement><type>eclipse-plugin</type><id>org.eclipse.equinox.event</id><versionRange>0.0.0</versionRange></requirement>
              <requirement><type>eclipse-plugin</type><id>org.eclipse.swt.gtk.linux.x86_64</id><versionRange>0.0.0</versionRange></requirement>
              <requirement><type>eclipse-plugin</type><id>org.eclipse.swt.svg</id><versionRange>0.0.0</versionRange></requirement>
              <requirement><type>eclipse-plugin</type><id>org.eclipse.ui.ide.application</id><versionRange>0.0.0</versionRange></requirement>
              <requirement><type>eclipse-plugin</type><id>org.eclipse.ui.navigator.resources</id><versionRange>0.0.0</versionRange></requirement>
              <requirement><type>eclipse-plugin</type><id>org.eclipse.ui.themes</id><versionRange>0.0.0</versionRange></requirement>
            </extraRequirements>
          </dependency-resolution>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>tycho-surefire-plugin</artifactId>
        <version>${tycho.version}</version>
        <configuration>
          <useUIHarness>true</useUIHarness>
          <useUIThread>true</useUIThread>
          <product>dev.frieze.ui.product</product>
          <application>org.eclipse.ui.ide.workbench</application>
          <argLine>"@${frieze.options}/jvm.options" "@${frieze.options}/workbench.options" -Xmx${frieze.heap}</argLine>
          <!-- As the launcher has it: under the C locale Java cannot name a file that has accents. -->
          <environmentVariables><LC_ALL>C.UTF-8</LC_ALL></environmentVariables>
          <forkedProcessTimeoutInSeconds>600</forkedProcessTimeoutInSeconds>
          <trimStackTrace>false</trimStackTrace>
          <systemProperties>
            <frieze.examples>${frieze.root}/examples</frieze.examples>
            <frieze.screenshots>${project.build.directory}/screenshots</frieze.screenshots>
            <frieze.renderer>${frieze.renderer}</frieze.renderer>
          </systemProperties>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>editing-benchmark</id>
      <properties>
        <frieze.heap>2g</frieze.heap>
      </properties>
      <build>
        <plugins>
          <plugin>
            <groupId>org.eclipse.tycho</groupId>
            <artifactId>tycho-surefire-plugin</artifactId>
            <configuration>
              <includes><include>**/*Benchmark.class</include></includes>
              <!-- ResponsivenessBenchmark needs a workbench that has done nothing yet. -->
              <runOrder>reversealphabetical</runOrder>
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
      <properties>
        <frieze.renderer>Zest</frieze.renderer>
      </properties>
      <dependencies>
        <dependency><groupId>dev.frieze</groupId><artifactId>dev.frieze.ui.zest</artifactId><version>${project.version}</version></dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <groupId>org.eclipse.tycho</groupId>
            <artifactId>target-platform-configuration</artifactId>
            <configuration>
              <dependency-resolution>
                <extraRequirements combine.children="append">
                  <requirement><type>eclipse-plugin</type><id>dev.frieze.ui.zest</id><versionRange>0.0.0</versionRange></requirement>
                </extraRequirements>
              </dependency-resolution>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
