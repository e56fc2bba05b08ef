/** Small pieces that several views are made of. */
package dev.frieze.ui.parts;
