package dev.frieze.ui.parts;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** A method that the workbench calls before all others. NullAway treats it as a constructor. */
@Target(ElementType.METHOD)
public @interface Initializer {}
