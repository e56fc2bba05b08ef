/**
 * What the graph views share. Geometry, zoom, selection, folding and export belong to the view; a
 * {@link dev.frieze.ui.graph.Renderer} only paints.
 */
package dev.frieze.ui.graph;
