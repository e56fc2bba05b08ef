package dev.frieze.ui.brackets;

import org.eclipse.core.filebuffers.IDocumentSetupParticipant;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentExtension3;
import org.eclipse.jface.text.rules.EndOfLineRule;
import org.eclipse.jface.text.rules.FastPartitioner;
import org.eclipse.jface.text.rules.IPredicateRule;
import org.eclipse.jface.text.rules.MultiLineRule;
import org.eclipse.jface.text.rules.RuleBasedPartitionScanner;
import org.eclipse.jface.text.rules.SingleLineRule;
import org.eclipse.jface.text.rules.Token;

/**
 * Sets comments and backticks apart, so that brackets in them match nothing outside. Matching runs
 * on each keystroke, and cannot wait for a parse.
 */
public final class CommentPartitions implements IDocumentSetupParticipant {
  static final String ID = "dev.frieze.ui.partitions";

  private static final String TEXT = "dev.frieze.ui.freeText";

  @Override
  public void setup(IDocument document) {
    Token text = new Token(TEXT);
    RuleBasedPartitionScanner scanner = new RuleBasedPartitionScanner();
    scanner.setPredicateRules(
        new IPredicateRule[] {
          new EndOfLineRule("//", text),
          new MultiLineRule("/*", "*/", text, '\0', true),
          new SingleLineRule("`", "`", text)
        });
    FastPartitioner partitioner = new FastPartitioner(scanner, new String[] {TEXT});
    partitioner.connect(document);
    ((IDocumentExtension3) document).setDocumentPartitioner(ID, partitioner);
  }
}
