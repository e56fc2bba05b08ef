/**
 * Adaptive symmetry reduction (Wahl, CAV 2007), with annotations from the text (Power and Miller).
 * A state is stored with a partition of the processes, and stands for all its permutations within
 * the cells. It decides reachability only.
 */
package dev.frieze.explore.adaptive;
