package dev.frieze.model.process;

import dev.frieze.model.SourceRange;
import java.util.List;

/** A condition that holds infinitely often on a fair path, for each value of the binders. */
public record Fairness(List<Binder> binders, Expr condition, SourceRange range) {}
