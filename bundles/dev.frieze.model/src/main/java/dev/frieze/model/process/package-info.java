/**
 * The process level: families, variables, channels and rules for every size; one {@link
 * dev.frieze.model.process.Instance} of them; and the {@link dev.frieze.model.process.Interpreter}
 * that says what they mean.
 */
package dev.frieze.model.process;
