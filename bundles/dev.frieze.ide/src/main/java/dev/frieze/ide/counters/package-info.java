/** The counter program, as a finding. */
package dev.frieze.ide.counters;
