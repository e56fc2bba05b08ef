<?xml version="1.0" encoding="UTF-8"?>
<feature id="dev.frieze.feature" label="Frieze" version="0.1.0.qualifier" provider-name="Frieze">
  <description>Verifies and synthesises the symmetries of concurrent systems.</description>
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
