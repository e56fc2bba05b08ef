/**
 * The checked, immutable model that every input format lowers to, and the values that engines take
 * and return. It knows no syntax, no Eclipse and no console.
 */
package dev.frieze.model;
