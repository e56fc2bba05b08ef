/** From a validated syntax tree to the model. */
package dev.frieze.language.lowering;
