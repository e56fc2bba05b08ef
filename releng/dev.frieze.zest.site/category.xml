<?xml version="1.0" encoding="UTF-8"?>
<site>
  <category-def name="frieze" label="Frieze"/>
  <feature id="dev.frieze.zest.feature"><category name="frieze"/></feature>
  <bundle id="org.eclipse.draw2d"/>
  <bundle id="org.eclipse.zest.core"/>
  <bundle id="org.eclipse.zest.layouts"/>
</site>
