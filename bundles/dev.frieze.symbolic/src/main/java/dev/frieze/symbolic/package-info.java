/** Counter abstraction and model checking on BDDs. */
package dev.frieze.symbolic;
