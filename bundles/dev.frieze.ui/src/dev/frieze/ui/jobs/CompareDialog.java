package dev.frieze.ui.jobs;

import dev.frieze.model.CompareOptions;
import dev.frieze.model.Model;
import dev.frieze.ui.models.ModelFile;
import java.net.URI;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IWorkbenchPage;

/** The parameters, and the options of {@code frieze compare}. */
final class CompareDialog extends ParametersDialog {
  private final ModelFile file;
  private String service;
  private boolean sweep;
  private boolean oneWay;

  CompareDialog(
      IWorkbenchPage page,
      String command,
      ModelFile file,
      Model model,
      CompareOptions first,
      String service) {
    super(page, command, file, model);
    this.file = file;
    this.service = service;
    sweep = first.sweep();
    oneWay = first.oneWay();
  }

  CompareOptions options() {
    return new CompareOptions(sweep, oneWay);
  }

  /** The path of a second model, from the first one's folder; empty for none. */
  String service() {
    return service;
  }

  @Override
  protected Composite createDialogArea(Composite parent) {
    Composite area = super.createDialogArea(parent);
    separator(area);
    new Label(area, SWT.NONE).setText("Ser&vice");
    Composite row = new Composite(area, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(2).applyTo(row);
    GridDataFactory.fillDefaults().applyTo(row);
    Text path = new Text(row, SWT.BORDER);
    path.setMessage("the 'service' line, or a second model's file");
    path.setText(service);
    path.addListener(SWT.Modify, event -> service = path.getText().strip());
    GridDataFactory.fillDefaults().grab(true, false).applyTo(path);
    Button browse = new Button(row, SWT.PUSH);
    browse.setText("&Browse…");
    browse.addListener(SWT.Selection, event -> browse().ifPresent(path::setText));
    box(area, SWEEP, sweep, on -> sweep = on);
    box(
        area,
        "Ask &only whether the service allows every word of the protocol",
        oneWay,
        on -> oneWay = on);
    return area;
  }

  private Optional<String> browse() {
    FileDialog dialog = new FileDialog(getShell(), SWT.OPEN);
    dialog.setFilterExtensions(new String[] {"*.frieze"});
    dialog.setFilterPath(Path.of(URI.create(file.location())).resolveSibling("").toString());
    return Optional.ofNullable(dialog.open());
  }
}
