<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.frieze</groupId>
    <artifactId>bundles</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>dev.frieze.language</artifactId>
  <description>The Xtext grammar and its checks, the importers, and lowering to the model.</description>

  <dependencies>
    <dependency><groupId>dev.frieze</groupId><artifactId>dev.frieze.model</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>org.eclipse.xtext</groupId><artifactId>org.eclipse.xtext</artifactId><version>${xtext.version}</version></dependency>
    <dependency><groupId>org.eclipse.xtext</groupId><artifactId>org.eclipse.xtext.xtext.generator</artifactId><version>${xtext.version}</version><scope>test</scope></dependency>
    <dependency><groupId>org.eclipse.xtext</groupId><artifactId>org.eclipse.xtext.common.types</artifactId><version>${xtext.version}</version><scope>test</scope></dependency>
    <dependency><groupId>org.eclipse.xtext</groupId><artifactId>org.eclipse.xtext.xbase</artifactId><version>${xtext.version}</version><scope>test</scope></dependency>
    <dependency><groupId>org.eclipse.xtext</groupId><artifactId>xtext-antlr-generator</artifactId><scope>test</scope></dependency>
    <dependency><groupId>org.eclipse.emf</groupId><artifactId>org.eclipse.emf.mwe2.launch</artifactId><scope>test</scope></dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>target/xtext-gen</directory>
        <excludes><exclude>**/*.java</exclude><exclude>**/*.g</exclude></excludes>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>generate-parser</id>
            <phase>generate-sources</phase>
            <goals><goal>exec</goal></goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <!-- The generator is in test scope so that nothing which uses this bundle inherits it. -->
              <classpathScope>test</classpathScope>
              <arguments>
                <argument>-XX:TieredStopAtLevel=1</argument>
                <argument>-cp</argument><classpath/>
                <argument>org.eclipse.emf.mwe2.launch.runtime.Mwe2Launcher</argument>
                <argument>src/main/xtext/GenerateFrieze.mwe2</argument>
                <argument>--param</argument><argument>dir=${project.basedir}</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>build-helper-maven-plugin</artifactId>
        <version>3.6.1</version>
        <executions>
          <execution>
            <goals><goal>add-source</goal></goals>
            <configuration><sources><source>target/xtext-gen</source></sources></configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
