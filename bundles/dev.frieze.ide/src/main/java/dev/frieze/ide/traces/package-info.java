/**
 * Runs of a model as tables, with a lane for each process, and the steps that could go on from
 * them.
 */
package dev.frieze.ide.traces;
