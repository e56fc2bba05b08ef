/** The Transducer view. */
package dev.frieze.ui.transducer;
