/**
 * What one process can be: its local states, which of them it reaches, and which variables are live
 * in each. Everything outside the process is unknown here, so the results hold of every run.
 */
package dev.frieze.symbolic.local;
