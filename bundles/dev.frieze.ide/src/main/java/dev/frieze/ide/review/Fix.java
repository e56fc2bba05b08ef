package dev.frieze.ide.review;

import dev.frieze.ide.text.Edit;
import java.util.List;

/** A change that an editor offers, and makes as one undoable edit. */
public record Fix(String title, List<Edit> edits) {}
