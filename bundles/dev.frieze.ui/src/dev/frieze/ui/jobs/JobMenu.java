package dev.frieze.ui.jobs;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.IExecutableExtension;
import org.eclipse.core.runtime.Platform;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.actions.CompoundContributionItem;
import org.eclipse.ui.menus.CommandContributionItem;
import org.eclipse.ui.menus.CommandContributionItemParameter;
import org.jspecify.annotations.Nullable;

/** The commands of the category {@code dev.frieze.ui.jobs}, in the order of {@code plugin.xml}. */
public final class JobMenu extends CompoundContributionItem implements IExecutableExtension {
  private static final String CATEGORY = "dev.frieze.ui.jobs";

  /** A context menu has this many commands, and the others in a submenu. */
  private static final int FIRST = 5;

  private boolean whole;

  /** With the data "whole" there is no submenu. */
  @Override
  public void setInitializationData(
      IConfigurationElement element, String property, @Nullable Object data) {
    whole = "whole".equals(data);
  }

  @Override
  protected IContributionItem[] getContributionItems() {
    List<IContributionItem> items =
        Arrays.stream(
                Platform.getExtensionRegistry()
                    .getConfigurationElementsFor("org.eclipse.ui.commands"))
            .filter(command -> CATEGORY.equals(command.getAttribute("categoryId")))
            .map(command -> item(command.getAttribute("id")))
            .toList();
    if (whole || items.size() <= FIRST) {
      return items.toArray(IContributionItem[]::new);
    }
    MenuManager more = new MenuManager("More Analyses");
    items.subList(FIRST, items.size()).forEach(more::add);
    return Stream.concat(items.stream().limit(FIRST), Stream.of(more))
        .toArray(IContributionItem[]::new);
  }

  private static IContributionItem item(String command) {
    return new CommandContributionItem(
        new CommandContributionItemParameter(
            PlatformUI.getWorkbench().getActiveWorkbenchWindow() == null
                ? PlatformUI.getWorkbench()
                : PlatformUI.getWorkbench().getActiveWorkbenchWindow(),
            command,
            command,
            CommandContributionItem.STYLE_PUSH));
  }
}
