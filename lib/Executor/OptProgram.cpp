//===- OptProgram.cpp - Talking to an *-opt program -----------------------===//

#include "lib/Executor/OptProgram.h"
#include "lib/Core/CaseText.h"
#include "lib/Core/Pipeline.h"
#include "lib/System/Text.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/Regex.h"
#include <csignal>

using namespace llvm;
using namespace regionfuzz;
using Ending = ProgramRun::Ending;

static constexpr StringLiteral separator = "// -----\n";
/// What --dump-pass-pipeline prints, unbuffered, as each case starts.
static constexpr StringLiteral startMark = "Pass Manager with ";
/// A last part that does not parse. A program that comes to it did not call
/// `exit`, which with a code of 1 looks like a refusal.
static constexpr StringLiteral sentinel = "?\n";
static constexpr StringLiteral emptyModule = "module {}\n";

static std::string findError(StringRef messages) {
  return (messages.contains("error: ") ? messages.split("error: ").second
                                       : messages)
      .split('\n')
      .first.str();
}

struct OptProgram::Run : ProgramRun {
  /// A wrapper turns a signal into an exit code, and a sanitizer may go on.
  bool hasCrashed() const {
    return ending == Ending::Signalled ||
           (ending == Ending::Exited &&
            (code > 1 || holdsSanitizerReport(errors)));
  }
  bool hasFinished() const { return ending == Ending::Exited && !hasCrashed(); }

  /// Standard error since the last case started, without the pipeline.
  StringRef getLastMessages() const {
    size_t start = StringRef(errors).rfind(startMark);
    return start == StringRef::npos
               ? errors
               : StringRef(errors).substr(start).split("\n\n").second;
  }
  std::string getFirstError() const { return findError(getLastMessages()); }
  /// Returns the first error of each case that started.
  std::vector<std::string> listErrors() const {
    std::vector<std::string> list;
    for (StringRef part : drop_begin(split(errors, startMark)))
      list.push_back(findError(part.split("\n\n").second));
    return list;
  }
  Reply getFailure() const;
  Reply getOutput(const std::string &part, const Invocation &invocation) const {
    // This is how --mlir-print-debug-counter shows a count above zero.
    return {Reply::Printed,
            part,
            {},
            !invocation.skippedAction.empty() &&
                Regex(invocation.skippedAction + " *: \\{[1-9]").match(errors)};
  }

  /// One for each case that it came to, empty where it gave up.
  std::vector<std::string> parts = {};
  size_t startedCount = 0;
};

OptProgram::Reply OptProgram::Run::getFailure() const {
  if (ending == Ending::Abandoned)
    return {};
  if (ending == Ending::OutOfTime || ending == Ending::OutOfMemory)
    return {Reply::Hung, ending == Ending::OutOfTime ? "ran out of time"
                                                     : "ran out of memory"};
  StringRef messages =
      holdsSanitizerReport(errors) ? errors : getLastMessages();
  if (messages.contains("LLVM ERROR: out of memory") ||
      messages.contains("std::bad_alloc"))
    return {Reply::Hung, "ran out of memory"};
  int number = ending == Ending::Signalled ? code : code - 128;
  return {Reply::Crashed, "",
          describeCrash(number > 0 && number < NSIG ? describeSignal(number)
                                                    : describeExit(code),
                        parseStackDump(messages), messages)};
}

static std::vector<std::string> getCommand(const Toolchain &toolchain,
                                           const std::string &flag) {
  std::vector<std::string> command = {toolchain.program};
  append_range(command, toolchain.arguments);
  command.push_back(flag);
  return command;
}

/// Returns the last module in `output`, with its aliases and resources. A pass
/// or a wrapper may print more to standard output.
static std::string extractIR(StringRef output) {
  static const Regex start(
      "^(module( [@a].*)? |\"builtin\\.module\"\\(.*)\\{$"),
      alias("^[#!][A-Za-z0-9_.$]+ = ");
  std::string aliases, module, resources, *open = nullptr;
  for (StringRef line : split(output, '\n')) {
    line = line.rtrim();
    if (!open && start.match(line))
      open = &(module = "");
    else if (!open && line == "{-#")
      open = &(resources = "");
    if (open || alias.match(line))
      (open ? *open : aliases).append(line).push_back('\n');
    if (line.starts_with("}") || line == "#-}")
      open = nullptr;
  }
  return module.empty() ? "" : aliases + module + resources;
}

OptProgram::Run OptProgram::execute(ArrayRef<std::string> cases,
                                    const Invocation &invocation,
                                    bool verifies) const {
  std::vector<std::string> command =
      getCommand(toolchain, "--pass-pipeline=" + invocation.pipeline);
  command.insert(command.end(),
                 {"--split-input-file", "--allow-unregistered-dialect",
                  "--mlir-disable-threading", "--dump-pass-pipeline",
                  verifies ? "--verify-each=true" : "--verify-each=false"});
  if (invocation.printsLocations)
    command.insert(command.end(),
                   {"--mlir-print-debuginfo", "--mlir-print-local-scope"});
  if (invocation.printsGeneric)
    command.emplace_back("--mlir-print-op-generic");
  if (!invocation.skippedAction.empty())
    command.insert(command.end(),
                   {formatv("--mlir-debug-counter={0}-skip=0,{0}-count=0",
                            invocation.skippedAction),
                    "--mlir-print-debug-counter"});
  Run run = {runProgram(command,
                        join(map_range(cases, escapeDirectives), separator),
                        invocation.seconds + 0.2 + 3 * toolchain.startSeconds)};
  for (StringRef part : split(run.output, separator))
    run.parts.push_back(extractIR(part));
  run.startedCount = StringRef(run.errors).count(startMark);
  return run;
}

std::vector<std::string>
OptProgram::listPatternTries(const std::string &text,
                             StringRef pipeline) const {
  std::vector<std::string> command = getCommand(toolchain, "--pass-pipeline=" +
                                                               pipeline.str()),
                           names;
  command.insert(command.end(),
                 {"--allow-unregistered-dialect", "--mlir-disable-threading",
                  "--log-actions-to=-"});
  ProgramRun run = runProgram(command, text, Invocation().seconds);
  for (StringRef line : split(run.output, '\n'))
    if (line.contains("Action `apply-pattern")) {
      std::string rest =
          dropAnonymousNamespaces(line.split("pattern: ").second);
      // The op follows in brackets.
      names.push_back(StringRef(rest).split(" (").first.str());
    }
  return names;
}

Toolchain OptProgram::limitPatternTries(size_t count) const {
  Toolchain limited = toolchain;
  limited.arguments.push_back(formatv(
      "--mlir-debug-counter=apply-pattern-skip=0,apply-pattern-count={0}",
      count));
  return limited;
}

/// A wrapper may print nothing once its program has reported an error.
bool OptProgram::goesOnAfterErrors() {
  if (!knownToGoOn)
    knownToGoOn =
        execute({emptyModule.str(), sentinel.str()}, {Pipeline().str()})
            .parts.size() == 2;
  return *knownToGoOn;
}

OptProgram::Reply OptProgram::run(const std::string &text,
                                  const Invocation &invocation) {
  Run run = execute(text, invocation);
  if (!run.hasFinished())
    return run.getFailure();
  if (run.code == 0 && !run.parts.front().empty())
    return run.getOutput(run.parts.front(), invocation);
  std::vector<std::string> cases = {text};
  if (goesOnAfterErrors())
    cases.push_back(sentinel.str());
  Run unverified = execute(cases, invocation, /*verifies=*/false);
  // The printer need not survive invalid IR.
  if (!unverified.parts.front().empty() || unverified.hasCrashed())
    return {Reply::Invalid, run.getFirstError()};
  if (unverified.hasFinished() && unverified.parts.size() < cases.size())
    return run.getFailure();
  return {Reply::Refused, run.getFirstError()};
}

/// A batch has a short time limit, so a timeout is no hang yet. It is one if
/// the last case is quick alone, and times out in the batch again.
bool OptProgram::hangsOnlyInBatch(ArrayRef<std::string> cases,
                                  Invocation invocation) {
  double seconds = std::exchange(invocation.seconds, invocation.seconds / 8);
  if (!execute(cases.back(), invocation).hasFinished())
    return false;
  invocation.seconds = 5 * seconds;
  Run run = execute(cases, invocation);
  return !run.hasFinished() && run.getFailure().kind == Reply::Hung &&
         run.startedCount == cases.size();
}

bool OptProgram::runBatch(ArrayRef<std::string> cases,
                          const Invocation &invocation, Replies replies) {
  if (cases.empty())
    return true;
  Run run = execute(cases, invocation);
  if (run.hasFinished() && run.parts.size() == cases.size()) {
    for (auto [part, reply] : zip(run.parts, replies))
      if (!part.empty())
        reply = run.getOutput(part, invocation);
    return run.startedCount == cases.size();
  }
  if (cases.size() == 1 || run.ending == Ending::Abandoned) {
    if (run.hasCrashed())
      replies.front() = run.getFailure();
    return false;
  }
  // The last case that started is the one that crashed, unless an earlier one
  // did not parse. The crash counts even if it would not repeat alone.
  bool isMarked = run.startedCount != 0 && run.startedCount <= cases.size() &&
                  !(run.ending == Ending::Exited && run.code == 0);
  size_t next = isMarked ? run.startedCount - 1 : cases.size() / 2;
  if (runBatch(cases.take_front(next), invocation, replies.take_front(next)) &&
      isMarked &&
      (run.hasCrashed() ||
       hangsOnlyInBatch(cases.take_front(next + 1), invocation)))
    replies[next] = run.getFailure();
  // Each of the others may hang too, and alone it gets a shorter limit.
  if (isMarked && !run.hasCrashed() && !run.hasFinished()) {
    hasTimedOut = true;
    return false;
  }
  next += isMarked;
  runBatch(cases.drop_front(next), invocation, replies.drop_front(next));
  return false;
}

std::vector<std::optional<OptProgram::Reply>>
OptProgram::runAll(ArrayRef<std::string> cases, const Invocation &invocation) {
  std::vector<std::optional<Reply>> replies(cases.size());
  hasTimedOut = false;
  runBatch(cases, invocation, replies);
  if (hasTimedOut)
    return replies;
  std::vector<std::string> open;
  std::vector<std::optional<Reply> *> openReplies;
  for (auto [text, reply] : zip(cases, replies))
    if (!reply) {
      open.push_back(text);
      openReplies.push_back(&reply);
    }
  if (open.size() < 2)
    return replies;
  // What fails without the verifier too was unreadable or declined.
  open.push_back(sentinel.str());
  Run unverified = execute(open, invocation, /*verifies=*/false);
  if (!unverified.hasFinished() || unverified.parts.size() != open.size())
    return replies;
  std::vector<std::string> suspects;
  std::vector<std::optional<Reply> *> suspectReplies;
  for (auto [text, part, reply] : zip(open, unverified.parts, openReplies)) {
    if (part.empty()) {
      *reply = Reply();
      continue;
    }
    suspects.push_back(text);
    suspectReplies.push_back(reply);
  }
  if (suspects.size() < 2)
    return replies;
  // These all parse, so each error can be told from the next.
  Run run = execute(suspects, invocation);
  if (run.hasFinished() && run.startedCount == suspects.size() &&
      run.parts.size() == suspects.size())
    for (auto [part, error, reply] :
         zip(run.parts, run.listErrors(), suspectReplies))
      if (part.empty() && !error.empty())
        *reply = Reply{Reply::Invalid, error};
  return replies;
}

std::vector<std::string> OptProgram::convert(ArrayRef<std::string> cases,
                                             Syntax syntax) {
  return transform(cases, {.pipeline = Pipeline().str(),
                           .printsGeneric = syntax == Syntax::Generic,
                           .printsLocations = false});
}

std::vector<std::string> OptProgram::transform(ArrayRef<std::string> cases,
                                               const Invocation &invocation) {
  // A case that was not split may hold the separator as a comment.
  auto parts = map_to_vector(cases, [](StringRef text) {
    return replaceAll(escapeDirectives(text), separator.rtrim(), "// ") + "\n";
  });
  std::vector<std::optional<Reply>> replies(cases.size());
  runBatch(parts, invocation, replies);
  std::vector<std::string> printed;
  for (const std::optional<Reply> &reply : replies)
    printed.push_back(reply && reply->kind == Reply::Printed ? reply->text
                                                             : "");
  return printed;
}

std::string OptProgram::collectDiagnostics(ArrayRef<std::string> cases) const {
  return execute(cases, {Pipeline().str()}).errors;
}

bool OptProgram::hasPassesOf(StringRef pipeline) {
  if (toolchain.version != Toolchain().version)
    return false;
  if (!passes)
    passes = runProgram(getCommand(toolchain, "--list-passes"), "",
                        Invocation().seconds)
                 .output;
  return all_of(cantFail(Pipeline::parse(pipeline)).stages,
                [&](const Pipeline::Stage &stage) {
                  // An option may be newer than the version says.
                  return stage.options.empty() &&
                         StringRef(*passes).contains(" --" + stage.pass + " ");
                });
}

bool OptProgram::mayHaveDialect(StringRef name) {
  if (!dialects)
    dialects = runProgram(getCommand(toolchain, "--show-dialects"), "",
                          Invocation().seconds)
                   .output;
  SmallVector<StringRef> words;
  SplitString(*dialects, words, ", \n");
  return is_contained(words, name) || !is_contained(words, "builtin");
}

std::string OptProgram::tryPipeline(StringRef pipeline) {
  Run run = execute(emptyModule.str(), {pipeline.str()});
  // That a pass fails or crashes on an empty module does not make it unknown.
  if ((run.hasFinished() && run.code == 0) ||
      (run.startedCount != 0 && !StringRef(run.errors).contains("schedule")))
    return "";
  if (run.ending != Ending::Exited && run.ending != Ending::Signalled)
    return "it does not end";
  std::string complaint = run.getFirstError();
  return complaint.empty() ? run.getFailure().crash.symptom : complaint;
}

Expected<Toolchain>
regionfuzz::probeProgram(StringRef program,
                         std::vector<std::string> arguments) {
  ErrorOr<std::string> found = sys::findProgramByName(program);
  SmallString<128> path(found ? *found : "");
  if (!found || !sys::fs::can_execute(path) || sys::fs::make_absolute(path))
    return createStringError("cannot run the program '" + program + "'");
  // Symbolizing a stack dump takes seconds, and MLIR's passes leak by design.
  setenv("LLVM_DISABLE_SYMBOLIZATION", "1", /*replace=*/0);
  setenv("ASAN_OPTIONS", "detect_leaks=0", /*replace=*/0);
  setenv("UBSAN_OPTIONS", "halt_on_error=1:print_stacktrace=1", /*replace=*/0);

  Toolchain toolchain = {path.str().str(), std::move(arguments)};
  toolchain.startSeconds = 10;
  if (std::string complaint =
          OptProgram(toolchain).tryPipeline(Pipeline().str());
      !complaint.empty())
    return createStringError("cannot run the program '" + program +
                             "' on an empty module: " + complaint);
  ProgramRun run = runProgram(getCommand(toolchain, "--version"), "",
                              toolchain.startSeconds);
  SmallVector<StringRef> version;
  toolchain.version =
      Regex("LLVM version ([0-9][^[:space:]]*)").match(run.output, &version)
          ? version[1]
          : "";
  toolchain.startSeconds = run.seconds;
  return toolchain;
}
