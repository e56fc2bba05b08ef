/** What a goal asks of a pattern, what follows from that on small instances, and its verifier. */
package dev.frieze.synthesis.goal;
