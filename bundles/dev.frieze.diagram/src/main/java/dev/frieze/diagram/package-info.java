/**
 * Drawings of transducers: a {@link dev.frieze.diagram.Graph} says what to draw, and a {@link
 * dev.frieze.diagram.Diagram} says where. It knows no widget toolkit, so every renderer shares it.
 */
package dev.frieze.diagram;
