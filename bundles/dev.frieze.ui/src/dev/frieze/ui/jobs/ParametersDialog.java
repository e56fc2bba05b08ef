package dev.frieze.ui.jobs;

import static java.util.Objects.requireNonNull;

import dev.frieze.analysis.Analysis;
import dev.frieze.ide.jobs.Report;
import dev.frieze.model.Misfit;
import dev.frieze.model.Model;
import dev.frieze.model.WordSystem;
import dev.frieze.model.process.Instance;
import dev.frieze.ui.models.ModelFile;
import dev.frieze.ui.models.Parameters;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.dialogs.StatusDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IWorkbenchPage;

/** A field for each parameter. It accepts only values that give an instance, and stores them. */
class ParametersDialog extends StatusDialog {
  static final String SWEEP = "Delete the states behind a &sweep-line";

  private static final int WIDTH = 60;

  private final ModelFile file;
  private final Model model;
  private final Map<String, Text> fields = new LinkedHashMap<>();

  ParametersDialog(IWorkbenchPage page, String command, ModelFile file, Model model) {
    super(page.getWorkbenchWindow().getShell());
    this.file = file;
    this.model = model;
    setTitle(command + ": " + file.name());
    setHelpAvailable(false);
    setStatusLineAboveButtons(true);
  }

  @Override
  protected Composite createDialogArea(Composite parent) {
    Composite area = (Composite) super.createDialogArea(parent);
    ((GridLayout) area.getLayout()).numColumns = 2;
    Label advice = new Label(area, SWT.WRAP);
    advice.setText(advice());
    GridDataFactory.fillDefaults()
        .span(2, 1)
        .hint(convertWidthInCharsToPixels(WIDTH), SWT.DEFAULT)
        .applyTo(advice);
    Map<String, Long> chosen = Parameters.of(file);
    for (String name : Report.parameterNames(model)) {
      new Label(area, SWT.NONE).setText(LegacyActionTools.escapeMnemonics(name));
      Text field = new Text(area, SWT.BORDER);
      field.setText(chosen.containsKey(name) ? chosen.get(name).toString() : "");
      field.addListener(SWT.Modify, event -> validate());
      GridDataFactory.fillDefaults().grab(true, false).applyTo(field);
      fields.put(name, field);
    }
    validate();
    return area;
  }

  @Override
  protected void okPressed() {
    Parameters.set(file, values());
    super.okPressed();
  }

  static void separator(Composite area) {
    GridDataFactory.fillDefaults()
        .span(2, 1)
        .applyTo(new Label(area, SWT.SEPARATOR | SWT.HORIZONTAL));
  }

  static void box(Composite area, String text, boolean first, Consumer<Boolean> chosen) {
    Button box = new Button(area, SWT.CHECK);
    box.setText(text);
    box.setSelection(first);
    box.addListener(SWT.Selection, event -> chosen.accept(box.getSelection()));
    GridDataFactory.fillDefaults().span(2, 1).applyTo(box);
  }

  private String advice() {
    if (model instanceof WordSystem) {
      return "Explore and Simulate take the words of one length. The other commands speak of all.";
    }
    return Report.parameterNames(model).isEmpty()
        ? "This model has no parameters."
        : "A parameter that is left empty has its default.";
  }

  private void validate() {
    try {
      new Analysis(model, values())
          .instance()
          .map(Instance::parameters)
          .orElse(Map.of())
          .forEach((name, value) -> field(name).setMessage(value.toString()));
      updateStatus(new Status(IStatus.OK, ParametersDialog.class, ""));
    } catch (Misfit misfit) {
      updateStatus(Status.error(misfit.getMessage()));
    }
  }

  private Map<String, Long> values() {
    Map<String, Long> values = new LinkedHashMap<>();
    for (String name : fields.keySet()) {
      String typed = field(name).getText().strip();
      if (typed.matches("-?[0-9]{1,18}")) {
        values.put(name, Long.valueOf(typed));
      } else if (!typed.isEmpty()) {
        throw new Misfit(model.range(), name + " must be a whole number");
      }
    }
    return values;
  }

  private Text field(String name) {
    return requireNonNull(fields.get(name));
  }
}
