package dev.frieze.lsp;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.frieze.language.text.Limits;
import dev.frieze.lsp.client.Buffer;
import dev.frieze.lsp.client.Client;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.eclipse.lsp4j.CodeLensParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.SignatureHelpParams;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.junit.jupiter.api.Test;

class ServerTest extends ServerCase {
  private static final String URI = "untitled:1";

  /** No proof of its invariants is found, so each takes all the time that it is given. */
  static final String SLOW =
      IntStream.range(0, 40)
          .mapToObj(i -> "invariant even%d never a a* c* | c* b b*\n".formatted(i))
          .collect(
              joining(
                  "",
                  "system Slow {\nletters a, b, c\ninitial c*\n"
                      + "action both = any* c/a any* c/b any* | any* a/c any* b/c any* | any* c/b any* c/a any*\n",
                  "}"));

  @Test
  void aLongReviewHoldsUpNoOtherRequestAndAChangeEndsIt() {
    Buffer slow = client.open(URI, SLOW);
    slow.diagnostics(0);
    CompletableFuture<?> lenses = service().codeLens(new CodeLensParams(slow.id()));
    assertThat(slow.references(SLOW.indexOf("a,"))).hasSizeGreaterThan(40);
    assertThat(slow.hover(SLOW.indexOf("both"))).isPresent();
    assertThat(lenses).isNotDone();

    slow.change("system Quick { letters a action wait = a symmetry swap }");
    assertThat(code(() -> Client.await(lenses)))
        .isEqualTo(ResponseErrorCode.ContentModified.getValue());
    assertThat(slow.lenses().get(0).getCommand().getTitle()).startsWith("✓");
  }

  @Test
  void aClickMakesTheFixOfItsOwnLens() {
    String goal = "synthesize %s { map (a a b b) -> (b b b b)  waive injective, surjective }\n";
    Buffer goals =
        client.open(
            URI,
            "system S { letters a, b  valid (a a | b b)*  action wait = any*\n"
                + goal.formatted("One")
                + goal.formatted("Two")
                + "}");
    Command click =
        goals.lenses().stream()
            .filter(lens -> text(goals, lens.getRange()).equals("Two"))
            .findFirst()
            .orElseThrow()
            .getCommand();
    assertThat(execute(click)).isEqualTo(true);
    assertThat(applied(goals, client.applied())).contains("transducer Two2 {");

    goals.change(goals.text() + " ");
    assertThat(execute(click)).isEqualTo(false);
  }

  @Test
  void aTextPastALimitGetsOneDiagnosticAndEmptyAnswers() {
    Map.of(
            " ".repeat(Limits.CHARACTERS) + "system", "too large",
            "system S { letters a initial " + "(".repeat(100_000), "nested too deeply",
            "system S { invariant i = " + "!".repeat(100_000) + " var x: bool }",
                "nested too deeply")
        .forEach(
            (text, message) -> {
              Buffer buffer = client.open("untitled:" + text.length(), text);
              assertThat(buffer.diagnostics(1))
                  .singleElement()
                  .extracting(found -> found.getMessage().getLeft())
                  .asString()
                  .contains(message);
              assertThat(buffer.folds()).isEmpty();
              assertThat(buffer.definition(text.length() - 20)).isEmpty();
            });
  }

  @Test
  void aRequestThatCannotBeServedIsToldWhy() {
    Buffer broken = client.open(URI, "system S {\n  letters ,\n}");
    assertThatThrownBy(broken::formatting).hasMessageContaining("cannot format; line 2: ");
    assertThat(Client.await(service().hover(new HoverParams(broken.id(), new Position(99, 99)))))
        .isNull();
    assertThat(
            code(
                () ->
                    Client.await(
                        service()
                            .signatureHelp(new SignatureHelpParams(broken.id(), new Position())))))
        .isEqualTo(ResponseErrorCode.MethodNotFound.getValue());

    service().didClose(new DidCloseTextDocumentParams(broken.id()));
    assertThatThrownBy(broken::symbols).hasMessageContaining("is not open");
  }

  private TextDocumentService service() {
    return client.server().getTextDocumentService();
  }

  private Object execute(Command click) {
    return Client.await(
        client
            .server()
            .getWorkspaceService()
            .executeCommand(new ExecuteCommandParams(click.getCommand(), click.getArguments())));
  }

  private static int code(ThrowingCallable request) {
    return ((ResponseErrorException) catchThrowable(request).getCause())
        .getResponseError()
        .getCode();
  }
}
