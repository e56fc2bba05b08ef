/**
 * What the engines say of a text as it is typed: marks, verdicts, hovers and fixes. To add one,
 * write a {@link dev.frieze.ide.review.Reviewer} and list it in {@code Reviewers}.
 */
package dev.frieze.ide.review;
