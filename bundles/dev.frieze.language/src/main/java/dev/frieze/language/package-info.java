/** Reads models in every format. {@link dev.frieze.language.Models} is the way in. */
package dev.frieze.language;
