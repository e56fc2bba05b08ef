package dev.frieze.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.frieze.ide.text.Edit;
import dev.frieze.language.text.Lines;
import dev.frieze.lsp.client.Buffer;
import dev.frieze.lsp.client.Client;
import dev.frieze.model.SourceRange;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.HoverCapabilities;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentClientCapabilities;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** A server on a thread of the test's own process, with a client that takes Markdown. */
abstract class ServerCase {
  Client client;
  private CompletableFuture<Boolean> served;
  private List<Pipe> pipes;

  @BeforeEach
  void connect() throws IOException {
    Pipe up = Pipe.open();
    Pipe down = Pipe.open();
    pipes = List.of(up, down);
    served =
        CompletableFuture.supplyAsync(
            () ->
                Server.serve(
                    Channels.newInputStream(up.source()), Channels.newOutputStream(down.sink())),
            work -> new Thread(work).start());
    ClientCapabilities abilities = new ClientCapabilities();
    abilities.setTextDocument(new TextDocumentClientCapabilities());
    abilities
        .getTextDocument()
        .setHover(new HoverCapabilities(List.of(MarkupKind.MARKDOWN), false));
    declare(abilities);
    client =
        new Client(
            Channels.newInputStream(down.source()), Channels.newOutputStream(up.sink()), abilities);
  }

  @AfterEach
  void disconnect() throws IOException {
    client.close();
    assertThat(Client.await(served)).isTrue();
    for (Pipe pipe : pipes) {
      pipe.sink().close();
    }
  }

  /** A test may add to what the client can do. */
  void declare(ClientCapabilities abilities) {}

  static String applied(Buffer buffer, WorkspaceEdit change) {
    return applied(buffer, change.getChanges().get(buffer.id().getUri()));
  }

  static String applied(Buffer buffer, List<TextEdit> edits) {
    return Edit.apply(
        buffer.text(),
        edits.stream()
            .map(edit -> new Edit(range(buffer, edit.getRange()), edit.getNewText()))
            .toList());
  }

  static String text(Buffer buffer, Range range) {
    SourceRange found = range(buffer, range);
    return buffer.text().substring(found.offset(), found.end());
  }

  private static SourceRange range(Buffer buffer, Range range) {
    Lines lines = new Lines(buffer.text());
    int start = lines.start(range.getStart().getLine()) + range.getStart().getCharacter();
    int end = lines.start(range.getEnd().getLine()) + range.getEnd().getCharacter();
    return new SourceRange(start, end - start);
  }
}
