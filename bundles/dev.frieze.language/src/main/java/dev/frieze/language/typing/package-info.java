/** Checks the types of a process model, and lowers it. Definitions are written out on the way. */
package dev.frieze.language.typing;
