//===- RunLines.cpp - What a lit test runs on itself ----------------------===//

#include "lib/Cases/RunLines.h"
#include "lib/Cases/LitScript.h"
#include "lib/Core/Pipeline.h"
#include "lib/System/Text.h"
#include "mlir/Pass/PassRegistry.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

using namespace llvm;
using namespace regionfuzz;

/// Whether `flag` is an option of the driver that leaves the result as it is.
/// Any other is taken for a pass, so that none is ever dropped.
static bool isHarmlessOption(StringRef flag) {
  static const Regex harmless(
      "^(mlir-.*|verify-.*|debug.*|emit-bytecode.*|elide-.*|load-.*-plugin|"
      "dump-pass-pipeline|log-.*|output-split-marker|remark.*|print-ir-.*|"
      "disable-i2p-p2i-opt|stats|color|run-reproducer)$");
  return harmless.match(flag) && !mlir::PassInfo::lookup(flag);
}

static bool takesNextWord(StringRef flag) {
  return is_contained({"o", "p", "pass-pipeline", "load-pass-plugin",
                       "load-dialect-plugin", "debug-only", "log-actions-to",
                       "mlir-elide-elementsattrs-if-larger",
                       "emit-bytecode-version"},
                      flag);
}

namespace {

/// Follows the text of the test through pipes and temporary files.
class Tracer {
public:
  Tracer(StringRef path, StringRef program)
      : path(path), program(sys::path::filename(program)) {}

  void trace(const ScriptLine &line);

  RunLines lines;

private:
  bool isOptProgram(StringRef word) const;
  Error traceOpt(ArrayRef<std::string> arguments, ShellCommand &command,
                 bool isNegated);
  std::optional<OptRun> findSource(const ShellCommand &command) const;

  StringRef path, program;
  /// What the last command printed, and what files hold, where that is the test
  /// after some passes.
  std::optional<OptRun> piped;
  StringMap<OptRun> files = {{"%s", OptRun()}};
  /// `piped` is the last of `lines.runs`.
  bool isPipedRunListed = false;
};

} // namespace

bool Tracer::isOptProgram(StringRef word) const {
  StringRef name = sys::path::filename(word);
  static const Regex opt("[-_]opt([-_.][0-9.a-z]+)?$");
  return name == program || opt.match(name.rtrim('}'));
}

std::optional<OptRun> Tracer::findSource(const ShellCommand &command) const {
  if (command.input.empty())
    return command.isPiped ? piped : std::nullopt;
  auto file = files.find(command.input);
  return file == files.end() ? std::nullopt : std::optional(file->second);
}

Error Tracer::traceOpt(ArrayRef<std::string> arguments, ShellCommand &command,
                       bool isNegated) {
  OptRun own;
  own.expectsErrors = isNegated;
  std::vector<std::string> passes;
  for (size_t index = 0; index < arguments.size(); ++index) {
    StringRef word = arguments[index];
    if (word == "-")
      continue;
    if (!word.starts_with("-")) {
      if (!command.input.empty() ||
          (word.starts_with("%") && !word.starts_with("%s") &&
           !word.starts_with("%t")))
        return createStringError("only lit's configuration knows what '" +
                                 word + "' stands for");
      command.input = word;
      continue;
    }
    auto [flag, value] = word.ltrim('-').split('=');
    if (!word.contains('=') && takesNextWord(flag) &&
        index + 1 < arguments.size())
      value = arguments[++index];
    if (flag == "o") {
      command.output = value == "-" ? "" : value;
    } else if (flag == "split-input-file") {
      own.splitMarker = value.empty() ? StringRef(defaultSplitMarker) : value;
    } else if (flag == "allow-unregistered-dialect") {
      own.allowsUnregistered = value != "false" && value != "0";
    } else if (flag == "verify-diagnostics") {
      own.expectsErrors = true;
    } else if (flag == "pass-pipeline" || flag == "p") {
      passes.push_back(value.str());
    } else if (!isHarmlessOption(flag)) {
      bool hasBraces = value.starts_with("{") && value.ends_with("}");
      passes.push_back(
          formatv(hasBraces ? "{0}{1}" : "{0}{{{1}}", flag, value));
    }
  }

  std::optional<OptRun> source = findSource(command);
  if (!source)
    return createStringError("the program does not read this file as it is");
  bool isFirst = source->pipeline.empty();
  // A run that goes on in this program is not checked for itself.
  if (command.input.empty() && isPipedRunListed)
    lines.runs.pop_back();
  std::string text = replaceAll(join(passes, ","), "%s", path);
  // A pass would write to a file that is called "%t".
  if (SmallVector<StringRef> left;
      Regex("%\\{[^}]+}|%/?[A-Za-z_]+").match(text, &left))
    return createStringError("a pass option holds '" + left[0] +
                             "', which only lit can fill in");
  Expected<Pipeline> pipeline = Pipeline::parse(source->pipeline + "," + text);
  if (!pipeline)
    return pipeline.takeError();
  piped = isFirst ? own : *source;
  piped->pipeline = pipeline->str();
  lines.runs.push_back(*piped);
  isPipedRunListed = true;
  return Error::success();
}

void Tracer::trace(const ScriptLine &line) {
  std::string reason = line.error;
  size_t oldCount = lines.runs.size();
  for (ShellCommand command : line.commands) {
    if (!reason.empty())
      break;
    ArrayRef<std::string> words = command.words;
    bool isNegated = false;
    for (;
         !words.empty() && (is_contained({"not", "--crash", "env"}, words[0]) ||
                            StringRef(words[0]).contains('='));
         words = words.drop_front())
      isNegated |= words[0] == "not";
    if (!words.empty() && isOptProgram(words[0])) {
      if (Error error = traceOpt(words.drop_front(), command, isNegated))
        reason = toString(std::move(error));
    } else if (!words.empty() && words[0] == "cat" && words.size() <= 2) {
      if (words.size() == 2)
        command.input = words[1];
      piped = findSource(command);
      isPipedRunListed &= command.input.empty();
    } else {
      piped.reset();
    }
    if (!command.output.empty() && piped && reason.empty())
      files[command.output] = *piped;
    else if (!command.output.empty())
      files.erase(command.output);
  }
  if (reason.empty())
    return;
  // Keeping the passes before the unusable command would test another pipeline
  // than the line's.
  lines.runs.resize(std::min(oldCount, lines.runs.size()));
  lines.skipped.emplace_back(line.number, reason);
}

RunLines regionfuzz::parseRunLines(StringRef text, StringRef path,
                                   StringRef program) {
  SmallString<128> absolute = path;
  (void)sys::fs::make_absolute(absolute);
  std::vector<ScriptLine> script =
      parseLitScript(text, sys::path::parent_path(absolute));
  Tracer tracer(absolute, program);
  for (const ScriptLine &line : script)
    tracer.trace(line);
  if (!script.empty() && tracer.lines.empty())
    tracer.lines.skipped.emplace_back(
        script.front().number,
        "no RUN line calls an *-opt program; name yours with --opt-tool");
  return tracer.lines;
}
