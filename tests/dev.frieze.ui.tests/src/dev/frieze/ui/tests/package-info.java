/** Tests that use the real workbench as a user does. They run on its UI thread. */
package dev.frieze.ui.tests;
