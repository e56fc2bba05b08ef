/**
 * The commands that analyse a model, and their jobs. A new command is a {@link
 * dev.frieze.ui.jobs.JobHandler}, and a line in the category {@code dev.frieze.ui.jobs} of {@code
 * plugin.xml}.
 */
package dev.frieze.ui.jobs;
