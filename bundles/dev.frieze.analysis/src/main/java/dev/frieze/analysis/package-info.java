/**
 * Picks an engine for each claim and words its answer. Every front end calls {@link
 * dev.frieze.analysis.Analysis}.
 *
 * <p>To use it, read a model with {@code dev.frieze.language.Models}, make an {@code Analysis} of
 * it, and call {@code checkAll} with a {@link dev.frieze.model.Budget}. Each {@link
 * dev.frieze.analysis.Result} has a verdict, its wording and its evidence.
 */
package dev.frieze.analysis;
