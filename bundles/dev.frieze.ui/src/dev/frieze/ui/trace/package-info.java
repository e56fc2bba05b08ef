/** The Trace view, which shows counterexamples and simulates. */
package dev.frieze.ui.trace;
