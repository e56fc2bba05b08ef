/**
 * Picks an engine for each claim and words its answer. Every front end calls {@link
 * dev.frieze.analysis.Analysis}.
 */
package dev.frieze.analysis;
