/**
 * Drawings: a {@link dev.frieze.diagram.Graph} says what to draw, a {@link
 * dev.frieze.diagram.Diagram} says where, and a {@link dev.frieze.diagram.Look} in which colours.
 * It knows no widget toolkit, so every renderer and export shares it.
 */
package dev.frieze.diagram;
