/** The tables, runs and sentences that the results of several engines share. */
package dev.frieze.analysis.wording;
