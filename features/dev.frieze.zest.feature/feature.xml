<?xml version="1.0" encoding="UTF-8"?>
<feature id="dev.frieze.zest.feature" label="Frieze on Zest" version="0.1.0.qualifier" provider-name="Frieze">
  <description>Draws Frieze's graphs with Zest.</description>
  <copyright>Copyright (c) 2027 The Frieze authors</copyright>
  <license>Frieze is under the MIT licence. Zest and Draw2d are under the Eclipse Public License 2.0.</license>
  <plugin id="dev.frieze.ui.zest" version="0.0.0"/>
</feature>
