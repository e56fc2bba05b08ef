package dev.frieze.symmetry.groups;

import dev.frieze.model.Permutation;
import java.util.List;

/**
 * One step of a stabiliser chain: what the members that fix all earlier base points do to the next.
 *
 * @param orbit two or more points, the base point first
 * @param transversal for each point of the orbit, such a member that takes the base point there
 */
public record Level(int base, List<Integer> orbit, List<Permutation> transversal) {}
