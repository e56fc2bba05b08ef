package dev.frieze.oracle;

import java.util.Random;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropagationMode;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;

/**
 * With {@code -Dfrieze.tries=5000}, every property runs so many times from a new seed, in place of
 * the few that it names. A failure reports the seed.
 */
public final class FreshSeeds implements AroundPropertyHook {
  @Override
  public PropagationMode propagateTo() {
    return PropagationMode.ALL_DESCENDANTS;
  }

  @Override
  public PropertyExecutionResult aroundProperty(
      PropertyLifecycleContext context, PropertyExecutor property) throws Throwable {
    Integer tries = Integer.getInteger("frieze.tries");
    if (tries != null) {
      context.attributes().setTries(tries);
      context.attributes().setSeed(Long.toString(new Random().nextLong()));
    }
    return property.execute();
  }
}
