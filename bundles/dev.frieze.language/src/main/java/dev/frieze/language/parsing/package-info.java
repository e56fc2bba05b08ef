/** From the text of a {@code .frieze} file to a validated syntax tree. */
package dev.frieze.language.parsing;
