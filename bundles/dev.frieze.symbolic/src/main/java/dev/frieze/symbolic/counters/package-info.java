/**
 * Counter abstraction by generic representatives (Emerson and Wahl): a fully symmetric model
 * becomes a program that counts the processes in each local state, and has one state for each
 * orbit.
 */
package dev.frieze.symbolic.counters;
