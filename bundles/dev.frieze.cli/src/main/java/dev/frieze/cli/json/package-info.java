/** Results, automata and diagrams in the form that {@code --json} and {@code export} promise. */
package dev.frieze.cli.json;
