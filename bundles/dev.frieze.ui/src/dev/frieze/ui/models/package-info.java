/**
 * Models as the workbench holds them: in files and editors, with the parameters chosen for them.
 */
package dev.frieze.ui.models;
