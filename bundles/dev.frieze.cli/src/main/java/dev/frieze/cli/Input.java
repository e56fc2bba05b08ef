package dev.frieze.cli;

import static java.util.stream.Collectors.joining;

import dev.frieze.analysis.Analysis;
import dev.frieze.language.Models;
import dev.frieze.language.Reading;
import dev.frieze.language.text.Diagnostic;
import dev.frieze.language.text.Refusal;
import dev.frieze.language.text.Source;
import dev.frieze.model.Budget;
import dev.frieze.model.Claim;
import dev.frieze.model.Misfit;
import dev.frieze.model.Model;
import dev.frieze.model.SourceRange;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Parameter;
import dev.frieze.model.process.ProcessSystem;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A model that was read without errors, at the parameters that were asked for. */
record Input(Source source, Analysis analysis) {
  /** How many errors, or warnings, are printed for one file. */
  private static final int SHOWN = 20;

  /** Reads a file and prints its warnings. Errors end the command. */
  static Input read(String file, Map<String, Long> parameters, Budget budget, Console console) {
    Source source = source(file);
    return at(source, model(source, budget, console), parameters);
  }

  /** Each parameter is set in the models that have it. One that none has is an error. */
  static List<Input> readTogether(
      List<String> files, Map<String, Long> parameters, Budget budget, Console console) {
    List<Source> sources = files.stream().map(Input::source).toList();
    List<Model> models = sources.stream().map(source -> model(source, budget, console)).toList();
    List<Input> inputs = new ArrayList<>();
    for (int i = 0; i < files.size(); i++) {
      Model model = models.get(i);
      Map<String, Long> own = new LinkedHashMap<>(parameters);
      own.keySet()
          .removeIf(name -> !has(model, name) && models.stream().anyMatch(any -> has(any, name)));
      inputs.add(at(sources.get(i), model, own));
    }
    return inputs;
  }

  /** To throw where a command does not apply. */
  BadInput refusal(Misfit misfit) {
    return refusal(source, misfit);
  }

  /** To throw where a method does not apply. */
  Ending undecided(SourceRange range, String message) {
    return new Ending(Status.UNDECIDED, Excerpt.of(source, Diagnostic.error(range, message)));
  }

  /** The instance of a process model. The message is for a model of words. */
  Instance instance(String refusal) {
    return analysis.instance().orElseThrow(() -> new BadInput(source.name() + ": " + refusal));
  }

  private static BadInput refusal(Source source, Misfit misfit) {
    return new BadInput(Excerpt.of(source, Diagnostic.error(misfit.range(), misfit.getMessage())));
  }

  private static boolean has(Model model, String parameter) {
    return model instanceof ProcessSystem system
        && system.parameters().stream().map(Parameter::name).anyMatch(parameter::equals);
  }

  private static Model model(Source source, Budget budget, Console console) {
    Reading reading = Models.read(source, budget);
    List<Diagnostic> shown =
        reading.system().isPresent() ? reading.diagnostics() : reading.errors();
    String messages =
        shown.stream()
                .limit(SHOWN)
                .map(diagnostic -> Excerpt.of(source, diagnostic))
                .collect(joining("\n"))
            + (shown.size() > SHOWN
                ? "\n" + source.name() + ": and " + (shown.size() - SHOWN) + " more"
                : "");
    Model model = reading.system().orElseThrow(() -> new BadInput(messages));
    if (!shown.isEmpty()) {
      console.complain(messages);
    }
    return model;
  }

  private static Input at(Source source, Model model, Map<String, Long> parameters) {
    try {
      return new Input(source, new Analysis(model, parameters));
    } catch (Misfit misfit) {
      throw refusal(source, misfit);
    }
  }

  Model model() {
    return analysis.model();
  }

  /** A claim given on the command line. */
  Claim claim(String text, Budget budget) {
    try {
      return Models.claim(text, model(), budget);
    } catch (Refusal refusal) {
      throw new BadInput(Excerpt.of(new Source("--pattern", text), refusal.errors().get(0)));
    }
  }

  static Source source(String file) {
    try {
      return Source.read(Path.of(file));
    } catch (NoSuchFileException missing) {
      throw new BadInput(file + ": no such file");
    } catch (IOException | InvalidPathException unreadable) {
      throw new BadInput(file + ": cannot be read: " + reason(unreadable));
    }
  }

  /** Why a file could not be used, without its name. */
  static String reason(Exception failure) {
    if (failure instanceof AccessDeniedException) {
      return "permission denied";
    }
    String reason =
        failure instanceof FileSystemException named ? named.getReason() : failure.getMessage();
    return Objects.requireNonNullElse(reason, "no such file");
  }
}
