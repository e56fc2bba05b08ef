package dev.frieze.automata;

/** Whether the words of a language are plain, or pairs of words such as the two ends of a step. */
public enum Tracks {
  ONE,
  TWO
}
