/** Help at the caret: proposals, templates and hovers. */
package dev.frieze.ide.assist;
