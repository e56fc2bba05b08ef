package dev.frieze.ui.brackets;

import org.eclipse.jface.text.source.DefaultCharacterPairMatcher;

/** Pairs the three kinds of bracket. */
public final class BracketMatcher extends DefaultCharacterPairMatcher {
  public BracketMatcher() {
    super("()[]{}".toCharArray(), CommentPartitions.ID, true);
  }
}
