<?xml version="1.0" encoding="UTF-8"?>
<!-- Maven runs this, and supplies the properties. -->
<project name="archives">
  <property name="out" location="${project.build.directory}"/>
  <property name="legal" location="${out}/legal"/>
  <property name="folder" location="${out}/frieze"/>
  <property name="jars" location="${frieze.root}/bundles/dev.frieze.cli/target/lib"/>
  <property name="products" location="${frieze.root}/releng/dev.frieze.product/target/products/dev.frieze.product"/>

  <macrodef name="licence">
    <attribute name="name"/>
    <attribute name="jar"/>
    <attribute name="entry"/>
    <sequential>
      <copy tofile="${legal}/licences/@{name}.txt"><zipentry zipfile="@{jar}" name="@{entry}"/></copy>
    </sequential>
  </macrodef>

  <macrodef name="archive">
    <attribute name="name"/>
    <element name="more" implicit="true" optional="true"/>
    <sequential>
      <zip destfile="${out}/frieze-@{name}.zip" level="1">
        <zipfileset dir="${folder}" prefix="frieze" excludes="bin/frieze"/>
        <zipfileset dir="${folder}" prefix="frieze" includes="bin/frieze" filemode="755"/>
        <more/>
      </zip>
    </sequential>
  </macrodef>

  <macrodef name="workbench">
    <attribute name="name"/>
    <attribute name="product"/>
    <attribute name="launcher" default="none"/>
    <sequential>
      <archive name="workbench-@{name}">
        <zipfileset dir="${products}/@{product}" prefix="frieze/workbench" includes="configuration/ features/ plugins/"/>
        <zipfileset dir="workbench" prefix="frieze" includes="@{launcher}" filemode="755"/>
      </archive>
    </sequential>
  </macrodef>

  <target name="legal">
    <delete includeemptydirs="true"><fileset dir="${out}" includes="legal/ frieze/ *.zip"/></delete>
    <copy todir="${legal}"><fileset dir="${frieze.root}" includes="LICENSE THIRD-PARTY.md CHANGELOG.md"/></copy>
    <licence name="Apache-2.0" jar="${net.java.dev.jna:jna:jar}" entry="META-INF/AL2.0"/>
    <licence name="LGPL-2.1" jar="${net.java.dev.jna:jna:jar}" entry="META-INF/LGPL2.1"/>
    <licence name="EPL-2.0" jar="${org.junit.platform:junit-platform-commons:jar}" entry="META-INF/LICENSE.md"/>
  </target>

  <target name="folder" depends="legal" description="What the command line's archive holds, and each workbench's too.">
    <copy todir="${folder}">
      <fileset dir="${legal}"/>
      <fileset dir="${frieze.root}/releng/launcher"/>
      <fileset dir="${frieze.root}" includes="README.md docs/ examples/"/>
    </copy>
    <copy todir="${folder}/lib"><fileset dir="${jars}"/></copy>
    <javadoc destdir="${folder}/docs/api" windowtitle="Frieze" encoding="UTF-8" access="public" failonerror="true"
        classpath="${jars}/frieze.jar:${org.jspecify:jspecify:jar}" additionalparam="-quiet -notimestamp -Xdoclint:none">
      <fileset dir="${frieze.root}/bundles">
        <include name="dev.frieze.analysis/src/main/java/dev/frieze/analysis/*.java"/>
        <include name="dev.frieze.automata/src/main/java/**/*.java"/>
        <include name="dev.frieze.model/src/main/java/**/*.java"/>
        <include name="dev.frieze.language/src/main/java/dev/frieze/language/Models.java"/>
        <include name="dev.frieze.language/src/main/java/dev/frieze/language/Reading.java"/>
        <include name="dev.frieze.language/src/main/java/dev/frieze/language/text/*.java"/>
      </fileset>
    </javadoc>
  </target>

  <target name="default" depends="folder">
    <archive name="cli"/>
    <workbench name="linux-x86_64" product="linux/gtk/x86_64"/>
    <zip destfile="${out}/frieze-site.zip" level="1">
      <fileset dir="${frieze.root}/releng/dev.frieze.site/target/repository"/>
      <fileset dir="${legal}"/>
    </zip>
  </target>

  <target name="platforms" depends="default">
    <workbench name="linux-aarch64" product="linux/gtk/aarch64"/>
    <workbench name="macos-aarch64" product="macosx/cocoa/aarch64/Eclipse.app/Contents/Eclipse" launcher="Workbench.command"/>
    <workbench name="macos-x86_64" product="macosx/cocoa/x86_64/Eclipse.app/Contents/Eclipse" launcher="Workbench.command"/>
    <workbench name="windows-x86_64" product="win32/win32/x86_64" launcher="Workbench.cmd"/>
  </target>
</project>
