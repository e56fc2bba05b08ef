/** The checks on a parsed model that need no automata. */
package dev.frieze.language.validation;
