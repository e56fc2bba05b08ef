/** Random process models as text, and the definitions run naively on their instances. */
package dev.frieze.oracle.process;
