<?xml version="1.0" encoding="UTF-8"?>
<feature id="dev.frieze.feature" label="Frieze" version="0.1.0.qualifier" provider-name="Frieze">
  <description>Verifies and synthesises the symmetries of concurrent systems.</description>
  <copyright>Copyright (c) 2027 The Frieze authors</copyright>
  <license>Frieze is under the MIT licence. The libraries that it installs have licences of their own, among them the EPL and the LGPL. See LICENSE and THIRD-PARTY.md in the archive of this site.</license>
  <!-- Eclipse 2025-12 and Xtext 2.42, or any later release before their next major version. -->
  <requires>
    <import plugin="org.eclipse.core.runtime" version="3.34.100" match="compatible"/>
    <import plugin="org.eclipse.ui" version="3.207.400" match="compatible"/>
    <import plugin="org.eclipse.xtext" version="2.42.0" match="compatible"/>
  </requires>
  <plugin id="dev.frieze.automata" version="0.0.0"/>
  <plugin id="dev.frieze.model" version="0.0.0"/>
  <plugin id="dev.frieze.language" version="0.0.0"/>
  <plugin id="dev.frieze.symmetry" version="0.0.0"/>
  <plugin id="dev.frieze.synthesis" version="0.0.0"/>
  <plugin id="dev.frieze.channels" version="0.0.0"/>
  <plugin id="dev.frieze.explore" version="0.0.0"/>
  <plugin id="dev.frieze.symbolic" version="0.0.0"/>
  <plugin id="dev.frieze.analysis" version="0.0.0"/>
  <plugin id="dev.frieze.diagram" version="0.0.0"/>
  <plugin id="dev.frieze.ide" version="0.0.0"/>
  <plugin id="dev.frieze.ui" version="0.0.0"/>
</feature>
