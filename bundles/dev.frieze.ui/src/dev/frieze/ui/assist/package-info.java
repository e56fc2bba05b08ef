/** Content assist, with templates. */
package dev.frieze.ui.assist;
