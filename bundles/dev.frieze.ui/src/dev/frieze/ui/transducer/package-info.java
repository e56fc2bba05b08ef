/** The Transducer view, and the renderers that draw for it. */
package dev.frieze.ui.transducer;
