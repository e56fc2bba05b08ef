package dev.frieze.ui.graph;

import dev.frieze.diagram.Arrangement;
import dev.frieze.ui.parts.Caption;
import dev.frieze.ui.parts.Initializer;
import dev.frieze.ui.parts.Tool;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.actions.ActionFactory;
import org.eclipse.ui.part.ViewPart;

/**
 * A caption over a {@link Drawing}, with zoom, search, layouts and export. A subclass says what to
 * draw.
 */
public abstract class GraphView extends ViewPart {
  private static final int CAPTION_LINES = 9;
  private static final int SEARCH_WIDTH = 150;

  private final List<Tool> tools = new ArrayList<>();
  private final List<Tool> layouts = new ArrayList<>();
  private Composite body;
  private Caption caption;
  private Composite bar;
  private SashForm stage;
  private Drawing drawing;
  private Finder finder;
  private Label status;
  private Tool unfold;

  /**
   * Called once, when the drawing exists.
   *
   * @param controls a row beside the search box, with a grid layout of one column
   * @param stage it holds the drawing; what is added to it stands to the right
   */
  protected abstract void create(Composite controls, SashForm stage);

  @Override
  @Initializer
  public final void createPartControl(Composite parent) {
    body = parent;
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(body);
    caption = new Caption(body, SWT.WRAP | SWT.V_SCROLL);
    bar = new Composite(body, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(2).margins(4, 2).applyTo(bar);
    Composite controls = new Composite(bar, SWT.NONE);
    GridLayoutFactory.fillDefaults().applyTo(controls);
    GridDataFactory.fillDefaults().grab(true, false).hint(0, SWT.DEFAULT).applyTo(controls);
    finder = new Finder(bar, this::drawing, this::tell);
    GridDataFactory.swtDefaults()
        .align(SWT.END, SWT.BEGINNING)
        .hint(SEARCH_WIDTH, SWT.DEFAULT)
        .applyTo(finder.control());
    stage = new SashForm(body, SWT.HORIZONTAL);
    drawing = new Drawing(stage, this::refresh);
    status = new Label(body, SWT.NONE);
    create(controls, stage);
    body.addListener(SWT.Resize, event -> layOut());
    addTools();
    refresh();
  }

  public final Drawing drawing() {
    return drawing;
  }

  /** Sets the words above the drawing. Without a drawing they fill the view. */
  public final void caption(String headline, List<String> details) {
    if (caption.show(headline, details)) {
      layOut();
    }
  }

  @Override
  public void setFocus() {
    (drawing.picture().isPresent() ? drawing.control() : caption.control()).setFocus();
  }

  private void addTools() {
    Camera camera = drawing.camera();
    tools.add(Tool.add(this, "Zoom In", "zoom-in", () -> camera.zoom(Camera.STEP)));
    tools.add(Tool.add(this, "Zoom Out", "zoom-out", () -> camera.zoom(1 / Camera.STEP)));
    tools.add(Tool.add(this, "Fit to View", "fit", camera::fit));
    unfold = Tool.add(this, "Unfold All", "unfold", drawing::unfold);
    for (Arrangement way : Arrangement.values()) {
      layouts.add(new Tool(way.title(), IAction.AS_RADIO_BUTTON, () -> arrange(way)));
    }
    layouts.get(0).setChecked(true);
    List<Tool> exports =
        Arrays.stream(Export.values())
            .map(
                as ->
                    new Tool(
                        "Export as " + as + "…", IAction.AS_PUSH_BUTTON, () -> as.ask(drawing)))
            .toList();
    tools.addAll(exports);
    MenuManager context = new MenuManager();
    for (IMenuManager menu : List.of(getViewSite().getActionBars().getMenuManager(), context)) {
      layouts.forEach(menu::add);
      menu.add(new Separator());
      exports.forEach(menu::add);
    }
    drawing.control().setMenu(context.createContextMenu(drawing.control()));
    getViewSite()
        .getActionBars()
        .setGlobalActionHandler(
            ActionFactory.FIND.getId(),
            new Tool("Search", IAction.AS_PUSH_BUTTON, finder.control()::setFocus));
  }

  /** A radio button also runs when it is switched off. */
  private void arrange(Arrangement way) {
    if (layouts.get(List.of(Arrangement.values()).indexOf(way)).isChecked()) {
      drawing.arrange(way);
    }
  }

  private void refresh() {
    boolean drawn = drawing.picture().isPresent();
    tools.forEach(tool -> tool.setEnabled(drawn));
    layouts.forEach(tool -> tool.setEnabled(drawn && drawing.isArranged()));
    unfold.setEnabled(drawing.picture().filter(shown -> shown.folding().canUnfold()).isPresent());

    place(bar, drawn, false);
    place(stage, drawn, true);
    finder.search(() -> {});
    tell();
  }

  private void tell() {
    String folded =
        drawing
            .picture()
            .map(Picture::folding)
            .filter(folding -> !folding.isWhole())
            .map(
                folding ->
                    "%,d of %,d shown%s; click a + for more. "
                        .formatted(
                            folding.size(),
                            folding.whole().vertices().size(),
                            folding.canUnfold() ? "" : ", and too many to draw at once"))
            .orElse("");
    status.setText(" " + folded + finder.status());
    place(status, drawing.picture().isPresent() && !status.getText().isBlank(), false);
    layOut();
  }

  private void layOut() {
    GridDataFactory.fillDefaults()
        .grab(true, drawing.picture().isEmpty())
        .hint(SWT.DEFAULT, caption.height(Math.max(SEARCH_WIDTH, body.getSize().x), CAPTION_LINES))
        .applyTo(caption.control());
    body.layout();
  }

  private static void place(Control control, boolean visible, boolean grows) {
    control.setVisible(visible);
    GridDataFactory.fillDefaults().grab(true, grows).exclude(!visible).applyTo(control);
  }
}
