/** Binary decision diagrams: sets, relations and integers. Only this package knows JavaBDD. */
package dev.frieze.symbolic.bdd;
