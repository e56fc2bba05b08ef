/**
 * Exact canonical forms: one representative for each orbit of states, without listing the group.
 */
package dev.frieze.explore.canon;
