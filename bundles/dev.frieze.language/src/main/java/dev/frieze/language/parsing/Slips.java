package dev.frieze.language.parsing;

import dev.frieze.language.text.Lines;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What to write in place of the habits that people bring from other languages. */
final class Slips {
  /** How much of a line is looked at, on each side of an error. */
  private static final int CONTEXT = 100;

  /** Stands before the offending token in a line, and as "@" in the patterns below. */
  private static final String HERE = "\0";

  private static final String STATEMENT = "(^|[{;}])\\s*";

  private record Slip(String pattern, String advice) {
    boolean matches(String line) {
      return Pattern.compile(pattern.replace("@", HERE), Pattern.UNICODE_CHARACTER_CLASS)
          .matcher(line)
          .find();
    }
  }

  private static final List<Slip> ANYWHERE =
      List.of(
          new Slip("@#|^\\s*@(--|%)", "a comment begins with '//'"),
          new Slip("@[\"“‘]|\\s@'", "a name takes no quotes; an unusual one goes in backticks"),
          new Slip(
              "\\b(system|process|rule|action|transducer|var|letters) \\w+@-\\w",
              "write a name with '-' in backticks"),
          new Slip(
              "\\binvariant \\w+\\s*@:|\\b(property|action|transducer) \\w+\\s*@:",
              "write '=' after the name"));

  private static final List<Slip> WORD_LEVEL =
      List.of(
          new Slip(
              "\\bletters @\\{|\\bletters [\\w, ]*\\w @\\w",
              "list the letters with commas, as in 'letters a, b'"),
          new Slip("\\baction \\w+ =[^{]*@->", "a step that reads a and writes b is 'a/b'"),
          new Slip(
              "->\\s*\\w+\\s+\\w+\\s*@/",
              "a ':' comes before an edge's labels, as in 'q -> r : a/b'"),
          new Slip(
              "\\b(init|accepting|start|accept)\\s*@:", "a block says 'start q' and 'accept q'"),
          new Slip("@\\.", "any letter is 'any'"),
          new Slip(
              "\\b(initial|valid) [^{]*@,",
              "put spaces between a word's letters, and '|' between alternatives"),
          new Slip(
              "\\binvariant\\s+(\\w+\\s*)?@",
              "an invariant has a name, as in 'invariant safe = …'"));

  private static final List<Slip> PROCESS_LEVEL =
      List.of(
          new Slip("@(and\\b|&(?!&)|∧|/\\\\)", "'and' is '&&'"),
          new Slip(
              "\\b(forall|exists|count) \\w+\\s*@,", "give each name its type, as in 'p: P, q: P'"),
          new Slip(
              "\\b(forall|exists|count) \\w+\\s*(:\\s*\\w+\\s*@[.:,({]|@)",
              "a quantifier reads 'forall p: P | …'"),
          new Slip(
              ":=[^;]*@(\\||∨)\\s*\\d", "a rule chooses with a parameter, as in 'rule r(v: 1..2)'"),
          new Slip("@(or\\b|\\|(?!\\|)|∨|\\\\/)", "'or' is '||'"),
          new Slip("\\bnot\\s*@|@[¬~]", "'not' is '!'"),
          new Slip("@(=>|implies\\b|→|⇒)", "'implies' is '->'"),
          new Slip("<@->|<=@>|@(iff\\b|↔)", "compare two conditions with '=='"),
          new Slip(
              "\\bproperty\\b.*(\\b([GFX]|([AE][GFX]){2,})\\s+@|@(\\[]|<>))",
              "a property is CTL: write 'AG AF p' for 'G F p'"),
          new Slip("@U\\b", "until is 'A[p U q]' or 'E[p U q]'"),
          new Slip("<@>|@(=<|[≤≥≠])", "the comparisons are '==', '!=', '<', '<=', '>' and '>='"),
          new Slip("@mod\\b", "the remainder is '%'"),
          new Slip("@(\\+\\+|--|[-+*/]=)|[-+*/]@=", "write it out, as in 'x := x + 1'"),
          new Slip("@\\?.*:", "a choice of values is 'if c then a else b'"),
          new Slip("\\b(elif|elsif|elseif)\\s*@", "write 'else if'"),
          new Slip(
              STATEMENT + "(for|foreach|while)\\s*@|\\beach \\w+\\s*@",
              "the one loop is 'each p: P { … }'"),
          new Slip("\\bskip\\s*@", "a block that does nothing is '{}'"),
          new Slip(
              STATEMENT + "@(const|constant)\\b", "a constant is 'param n = 3' or 'define n = 3'"),
          new Slip(
              "\\bvar \\w+\\s*:\\s*(\\w+@\\[|array\\s*\\[@)", "an array is 'array [0..2] of bool'"),
          new Slip("\\benum\\s*@\\{", "an enumeration is just '{a, b}'"),
          new Slip(
              "\\bvar \\w+\\s*(@|:\\s*@|:[^=]*@:=)|" + STATEMENT + "@(bool|int|byte) \\w",
              "a variable reads 'var x: 0..3 = 0'"),
          new Slip(
              STATEMENT + "(var\\s+@|@let\\b)", "declare a variable outside the rule, with 'var'"),
          new Slip("\\bparam \\w+[^=]*@", "a parameter has a default, as in 'param n: 2.. = 3'"),
          new Slip("\\bchannel \\w+[^{}]*@", "a channel reads 'channel c: 0..3 capacity 2'"),
          new Slip("\\bprocess \\w+\\s*@\\(", "a family is 'process P[3] { … }'"),
          new Slip(
              "\\b(invariant|property)\\s+(\\w+\\s*)?@",
              "a claim has a name and '=', as in 'invariant safe = …'"),
          new Slip(
              "\\b(when|if) [^{]*@:?=(?!=)(?<!->.{1,40})|\\b(invariant|property) \\w+\\s*=.*@=",
              "compare with '=='"),
          new Slip(STATEMENT + "[\\w.\\[\\]]+\\s*@(==|<-|: =|')", "assign with ':='"),
          new Slip(
              STATEMENT + "(else )?if [^{]*@",
              "the branches take braces, as in 'if c { … } else { … }'"),
          new Slip(
              "\\brule\\b[^{]*@(?!=)",
              "a rule reads 'rule name when condition { … }', or 'rule name(v: 0..3) …'"));

  private Slips() {}

  /** Advice on the syntax error at an offset, if it is a usual one. */
  static Optional<String> advice(String text, int offset, boolean processLevel) {
    Lines lines = new Lines(text);
    int number = lines.of(offset);
    String line =
        text.substring(Math.max(lines.start(number), offset - CONTEXT), offset)
            + HERE
            + text.substring(
                offset, Math.max(offset, Math.min(lines.end(number), offset + CONTEXT)));
    return Stream.concat(ANYWHERE.stream(), (processLevel ? PROCESS_LEVEL : WORD_LEVEL).stream())
        .filter(slip -> slip.matches(line))
        .map(Slip::advice)
        .findFirst();
  }
}
