/** CTL with fairness on the quotient of an instance, and real runs that explain its verdicts. */
package dev.frieze.explore.ctl;
