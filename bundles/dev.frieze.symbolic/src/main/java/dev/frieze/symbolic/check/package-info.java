/**
 * A symbolic model checker for any instance: its rules as partitioned relations, reachability,
 * invariants, deadlocks, failures and fair CTL, with counterexamples. It runs either a model itself
 * or an {@link dev.frieze.symbolic.check.Abstraction} of it.
 */
package dev.frieze.symbolic.check;
