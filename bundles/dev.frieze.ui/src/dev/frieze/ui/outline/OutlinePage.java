package dev.frieze.ui.outline;

import dev.frieze.ide.draft.Entry;
import dev.frieze.ide.draft.Role;
import dev.frieze.ui.editing.Drafts;
import dev.frieze.ui.editing.Palette;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.viewers.IPostSelectionProvider;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.eclipse.jface.viewers.SelectionChangedEvent;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.StyledCellLabelProvider;
import org.eclipse.jface.viewers.StyledString;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.jface.viewers.ViewerCell;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IWorkbenchActionConstants;
import org.eclipse.ui.texteditor.ITextEditor;
import org.eclipse.ui.views.contentoutline.ContentOutlinePage;
import org.jspecify.annotations.Nullable;

/** The members of a model. Choosing one moves the caret, and moving the caret chooses one. */
final class OutlinePage extends ContentOutlinePage {
  private static final String MENU = "dev.frieze.ui.outline";

  private final ITextEditor editor;
  private final ITextViewer text;
  private Optional<Entry> system = Optional.empty();
  private boolean following;

  /** An entry, by its numbers from the root, so that the tree keeps its state as the text moves. */
  private record Node(List<Integer> path) {
    Node child(int number) {
      return new Node(Stream.concat(path.stream(), Stream.of(number)).toList());
    }
  }

  OutlinePage(ITextEditor editor) {
    super();
    this.editor = editor;
    text = editor.getAdapter(ITextViewer.class);
  }

  @Override
  protected int getTreeStyle() {
    return SWT.SINGLE | SWT.H_SCROLL | SWT.V_SCROLL;
  }

  @Override
  public void createControl(Composite parent) {
    super.createControl(parent);
    TreeViewer tree = getTreeViewer();
    tree.setUseHashlookup(true);
    tree.setContentProvider(new Children());
    tree.setLabelProvider(new Labels());
    tree.setInput(this);
    MenuManager menu = new MenuManager();
    menu.add(new Separator(IWorkbenchActionConstants.MB_ADDITIONS));
    tree.getControl().setMenu(menu.createContextMenu(tree.getControl()));
    getSite().registerContextMenu(MENU, menu, tree);
    Drafts.follow(text, draft -> draft.outline().map(Pages::of), this::show);
    ((IPostSelectionProvider) text).addPostSelectionChangedListener(event -> followCaret());
    Palette.onChange(tree.getControl(), tree::refresh);
  }

  @Override
  public void selectionChanged(SelectionChangedEvent event) {
    super.selectionChanged(event);
    if (!following && event.getStructuredSelection().getFirstElement() instanceof Node node) {
      entry(node)
          .map(Entry::selection)
          .ifPresent(range -> editor.selectAndReveal(range.offset(), range.length()));
    }
  }

  private void show(Optional<Entry> next) {
    if (getControl().isDisposed()) {
      return;
    }
    Optional<Entry> before = system;
    system = next;
    if (!labels(before).equals(labels(system))) {
      following = true;
      getTreeViewer().refresh();
      following = false;
      int room = Pages.ROWS;
      for (Node node : children(new Node(List.of()))) {
        room -= children(node).size();
        if (room >= 0 && !children(node).isEmpty()) {
          getTreeViewer().setExpandedState(node, true);
        }
      }
    }
  }

  private void followCaret() {
    if (getControl().isDisposed() || system.isEmpty() || text.getTextWidget() == null) {
      return;
    }
    List<Entry> path = system.get().pathTo(text.getSelectedRange().x);
    Node node = new Node(List.of());
    for (int i = 1; i < path.size(); i++) {
      node = node.child(path.get(i - 1).children().indexOf(path.get(i)));
    }
    following = true;
    getTreeViewer()
        .setSelection(
            path.size() > 1 ? new StructuredSelection(node) : StructuredSelection.EMPTY, true);
    following = false;
  }

  private Optional<Entry> entry(Node node) {
    Optional<Entry> entry = system;
    for (int number : node.path()) {
      entry = entry.filter(e -> number < e.children().size()).map(e -> e.children().get(number));
    }
    return entry;
  }

  private List<Node> children(Node node) {
    int count = entry(node).map(entry -> entry.children().size()).orElse(0);
    return IntStream.range(0, count).mapToObj(node::child).toList();
  }

  private static List<String> labels(Optional<Entry> root) {
    List<String> labels = new ArrayList<>();
    root.ifPresent(entry -> labels.add(entry.keyword() + " " + entry.name() + entry.detail()));
    root.ifPresent(e -> e.children().forEach(child -> labels.addAll(labels(Optional.of(child)))));
    return labels;
  }

  private final class Children implements ITreeContentProvider {
    @Override
    public Object[] getElements(Object input) {
      return getChildren(new Node(List.of()));
    }

    @Override
    public Object[] getChildren(Object parent) {
      return children((Node) parent).toArray();
    }

    @Override
    public @Nullable Object getParent(Object child) {
      List<Integer> path = ((Node) child).path();
      return path.size() < 2 ? null : new Node(path.subList(0, path.size() - 1));
    }

    @Override
    public boolean hasChildren(Object parent) {
      return getChildren(parent).length > 0;
    }
  }

  private final class Labels extends StyledCellLabelProvider {
    @Override
    public void update(ViewerCell cell) {
      StyledString label = new StyledString();
      entry((Node) cell.getElement())
          .ifPresent(
              entry ->
                  label
                      .append(entry.keyword() + " ", Palette.styler(Role.KEYWORD))
                      .append(entry.name())
                      .append(entry.detail(), StyledString.QUALIFIER_STYLER));
      cell.setText(label.getString());
      cell.setStyleRanges(label.getStyleRanges());
    }
  }
}
