<?xml version="1.0" encoding="UTF-8"?>
<site>
  <category-def name="frieze" label="Frieze"/>
  <feature id="dev.frieze.feature"><category name="frieze"/></feature>
  <bundle id="org.eclipse.xtext"/>
  <bundle id="org.eclipse.xtext.util"/>
  <bundle id="org.eclipse.xtext.xbase.lib"/>
  <bundle id="org.eclipse.xtend.lib"/>
  <bundle id="org.eclipse.xtend.lib.macro"/>
  <bundle id="org.eclipse.elk.core"/>
  <bundle id="org.eclipse.elk.graph"/>
  <bundle id="org.eclipse.elk.alg.common"/>
  <bundle id="org.eclipse.elk.alg.layered"/>
  <bundle id="com.github.com-github-javabdd.com.github.javabdd"/>
  <bundle id="com.google.guava"/>
  <bundle id="com.google.guava.failureaccess"/>
  <bundle id="com.google.inject"/>
  <bundle id="it.unimi.dsi.fastutil.core"/>
  <bundle id="org.antlr.runtime"/>
  <bundle id="org.aopalliance"/>
  <bundle id="org.apache.log4j"/>
  <bundle id="org.objectweb.asm"/>
  <bundle id="org.objectweb.asm.commons"/>
  <bundle id="org.objectweb.asm.tree"/>
  <bundle id="org.sat4j.core"/>
</site>
