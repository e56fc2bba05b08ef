<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.frieze</groupId>
    <artifactId>frieze</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>dev.frieze.archives</artifactId>
  <packaging>pom</packaging>
  <description>The archives that users unpack. build.xml makes them.</description>

  <dependencies>
    <!-- These order the reactor. -->
    <dependency><groupId>dev.frieze</groupId><artifactId>dev.frieze.cli</artifactId><version>${project.version}</version><exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions></dependency>
    <dependency><groupId>dev.frieze</groupId><artifactId>dev.frieze.site</artifactId><version>${project.version}</version><type>pom</type><exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions></dependency>
    <dependency><groupId>dev.frieze</groupId><artifactId>dev.frieze.product</artifactId><version>${project.version}</version><type>pom</type><exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions></dependency>
    <!-- The Javadoc needs the annotations; the licence texts are taken from the other two. -->
    <dependency><groupId>org.jspecify</groupId><artifactId>jspecify</artifactId></dependency>
    <dependency><groupId>net.java.dev.jna</groupId><artifactId>jna</artifactId><version>5.18.1</version></dependency>
    <dependency><groupId>org.junit.platform</groupId><artifactId>junit-platform-commons</artifactId></dependency>
  </dependencies>

  <properties>
    <frieze.archives>default</frieze.archives>
  </properties>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.1.0</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals><goal>run</goal></goals>
            <configuration><target><ant target="${frieze.archives}"/></target></configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>platforms</id>
      <properties>
        <frieze.archives>platforms</frieze.archives>
      </properties>
    </profile>
  </profiles>
</project>
