/** The graph views' renderer on Zest, which they prefer wherever it is installed. */
package dev.frieze.ui.zest;
