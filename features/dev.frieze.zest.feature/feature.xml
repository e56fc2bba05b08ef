<?xml version="1.0" encoding="UTF-8"?>
<feature id="dev.frieze.zest.feature" label="Frieze on Zest" version="0.1.0.qualifier" provider-name="Frieze">
  <description>Draws Frieze's graphs with Zest.</description>
  <plugin id="dev.frieze.ui.zest" version="0.0.0"/>
</feature>
