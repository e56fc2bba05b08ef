package dev.frieze.ui.jobs;

import dev.frieze.model.ExploreOptions;
import dev.frieze.model.Model;
import dev.frieze.ui.models.ModelFile;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.IWorkbenchPage;

/** The parameters, and the options of {@code frieze explore}. */
final class ExploreDialog extends ParametersDialog {
  private ExploreOptions.Reduction reduction;
  private ExploreOptions.Engine engine;
  private boolean sweep;

  ExploreDialog(
      IWorkbenchPage page, String command, ModelFile file, Model model, ExploreOptions first) {
    super(page, command, file, model);
    reduction = first.reduction();
    engine = first.engine();
    sweep = first.sweep();
  }

  ExploreOptions options() {
    return new ExploreOptions(reduction, engine, sweep);
  }

  @Override
  protected Composite createDialogArea(Composite parent) {
    Composite area = super.createDialogArea(parent);
    separator(area);
    choice(area, "&Reduction", reduction, chosen -> reduction = chosen);
    choice(area, "&Engine", engine, chosen -> engine = chosen);
    box(area, SWEEP, sweep, on -> sweep = on);
    return area;
  }

  /** The entries are the words of the command line. */
  private static <E extends Enum<E>> void choice(
      Composite area, String label, E first, Consumer<E> chosen) {
    new Label(area, SWT.NONE).setText(label);
    List<E> all = List.of(first.getDeclaringClass().getEnumConstants());
    Combo combo = new Combo(area, SWT.READ_ONLY);
    all.forEach(constant -> combo.add(constant.name().toLowerCase(Locale.ROOT)));
    combo.select(all.indexOf(first));
    combo.addListener(SWT.Selection, event -> chosen.accept(all.get(combo.getSelectionIndex())));
    GridDataFactory.fillDefaults().applyTo(combo);
  }
}
