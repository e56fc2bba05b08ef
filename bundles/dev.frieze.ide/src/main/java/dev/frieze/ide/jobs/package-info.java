/** What the workbench's jobs do, from a text to findings, without any widget. */
package dev.frieze.ide.jobs;
