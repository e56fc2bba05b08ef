/** The measurements behind docs/benchmarks.md. */
package dev.frieze.benchmarks;
