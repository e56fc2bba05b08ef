package dev.frieze.language.lowering;

import dev.frieze.language.parsing.Nodes;
import dev.frieze.language.parsing.Validator;
import dev.frieze.language.syntax.ChainText;
import dev.frieze.language.syntax.LibraryPattern;
import dev.frieze.language.syntax.Modified;
import dev.frieze.language.syntax.Modifier;
import dev.frieze.language.syntax.PatternReference;
import dev.frieze.language.syntax.PatternText;
import dev.frieze.language.syntax.RenamingText;
import dev.frieze.language.syntax.SymmetryText;
import dev.frieze.language.text.Limits;
import dev.frieze.language.text.Refusal;
import dev.frieze.model.Pattern;
import dev.frieze.model.SourceRange;
import dev.frieze.model.Symmetry;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/** Lowers the pattern of a {@code symmetry} claim. */
public final class Patterns {
  private final Sides sides;
  private final Map<String, Pattern.Written> written = new HashMap<>();

  public Patterns(Sides sides, List<Pattern.Written> definitions) {
    this.sides = sides;
    definitions.forEach(pattern -> written.put(pattern.name(), pattern));
  }

  public Symmetry claim(SymmetryText claim) {
    SourceRange whole = Nodes.range(claim);
    int offset = Nodes.range(claim.getPattern()).offset();
    String name = Nodes.text(claim).substring("symmetry".length()).strip();
    return new Symmetry(
        name,
        modified(claim.getPattern(), claim.getModifiers()),
        claim.isPerAction(),
        new SourceRange(offset, whole.end() - offset));
  }

  private Pattern pattern(PatternText text, int block) {
    if (text instanceof LibraryPattern library) {
      return new Pattern.Permutation(
          Pattern.Shape.valueOf(library.getShape().toUpperCase(Locale.ROOT)), block);
    }
    if (text instanceof ChainText chain) {
      return new Pattern.Chain(
          chain.getParts().stream().map(part -> pattern(part, block)).toList());
    }
    if (text instanceof Modified modified) {
      if (block != 1) {
        throw new Refusal(
            Nodes.range(modified), "this is inside another 'by'; give each pattern its own");
      }
      return modified(modified.getPattern(), modified.getModifiers());
    }
    if (block != 1) {
      throw new Refusal(
          Nodes.range(text), "'by' applies only to rotation, swap, reflection and full");
    }
    if (text instanceof RenamingText renaming) {
      List<Integer> images =
          new ArrayList<>(IntStream.range(0, sides.alphabet().size()).boxed().toList());
      renaming
          .getRenames()
          .forEach(
              rename -> images.set(sides.letter(rename.getFrom()), sides.letter(rename.getTo())));
      return new Pattern.Renaming(List.copyOf(images));
    }
    String name = ((PatternReference) text).getName();
    Pattern own = written.get(name);
    if (own == null) {
      throw new Refusal(Nodes.range(text), Validator.unknownPattern(name, written.keySet()));
    }
    return own;
  }

  private Pattern modified(PatternText text, List<Modifier> modifiers) {
    int block = 1;
    int fixed = 0;
    for (Modifier modifier : modifiers) {
      SourceRange range = Nodes.range(modifier);
      int count = Limits.count(modifier.getCount(), range);
      if (modifier.isFixing()) {
        fixed = count;
      } else if (count == 0) {
        throw new Refusal(range, "a block has at least one position");
      } else {
        block = count;
      }
    }
    return pattern(text, block).fixing(fixed);
  }
}
