/** Finds patterns. {@link dev.frieze.synthesis.Synthesizer} runs the portfolio, cheapest first. */
package dev.frieze.synthesis;
