/**
 * The successor function: rules and expressions compiled to bytecode, run by a {@link
 * dev.frieze.explore.rules.Cursor}. It knows no table of states.
 */
package dev.frieze.explore.rules;
