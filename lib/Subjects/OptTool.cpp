//===- OptTool.cpp - Pipelines in another program -------------------------===//

#include "lib/Core/CaseText.h"
#include "lib/Subjects/PassSubjects.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/Regex.h"
#include <cmath>
#include <csignal>
#include <sys/resource.h>

using namespace mlir;
using namespace regionfuzz;
namespace sys = llvm::sys;

static constexpr StringLiteral separator = "// -----";

namespace {

/// One run of the program.
struct Run {
  enum Ending { Exited, Crashed, TimedOut } ending = Exited;
  bool succeeded = false;
  /// One for each case, empty where the program gave up.
  SmallVector<std::string> outputs;
  std::string errors;
};

class OptToolRunner : public PassRunner {
public:
  explicit OptToolRunner(std::string program) : program(std::move(program)) {}

  llvm::Expected<std::string> complete(StringRef text) override;
  Verdict run(Trial &trial, StringRef pipeline) override;
  void anticipate(ArrayRef<Trial> trials) override;
  bool isAnotherProgram() const override { return true; }

private:
  Run execute(ArrayRef<std::string> cases, StringRef pipeline, double seconds,
              bool verifies = true) const;
  void runBatch(ArrayRef<std::string> cases, StringRef pipeline,
                double seconds);

  std::string program;
  /// What the last batch gave for each of its cases, or "" where the program
  /// refused one. A case that needs a run of its own is missing.
  llvm::StringMap<std::string> outputs;
  std::string batchPipeline;
};

struct TemporaryFile {
  TemporaryFile() {
    if (std::error_code error =
            sys::fs::createTemporaryFile("regionfuzz", "mlir", path))
      llvm::reportFatalUsageError("cannot create a temporary file: " +
                                  Twine(error.message()));
    remover.setFile(path);
  }
  std::string read() const {
    auto buffer = llvm::MemoryBuffer::getFile(path);
    return buffer ? (*buffer)->getBuffer().str() : "";
  }
  SmallString<64> path;
  llvm::FileRemover remover;
};

} // namespace

Run OptToolRunner::execute(ArrayRef<std::string> cases, StringRef pipeline,
                           double seconds, bool verifies) const {
  TemporaryFile input, output, errors;
  (void)sys::writeFileWithEncoding(input.path,
                                   llvm::join(cases, (separator + "\n").str()));
  std::string pipelineFlag = ("--pass-pipeline=" + pipeline).str();
  sys::ProcessInfo process = sys::ExecuteNoWait(
      program,
      {program, pipelineFlag, "--split-input-file",
       "--allow-unregistered-dialect", "--mlir-disable-threading",
       "--mlir-print-op-generic", "--mlir-print-debuginfo",
       "--mlir-print-local-scope",
       verifies ? "--verify-each=true" : "--verify-each=false"},
      std::nullopt,
      {StringRef(input.path), StringRef(output.path), StringRef(errors.path)});
  Run run;
  if (process.Pid == sys::ProcessInfo::InvalidPid)
    return run;
  // Processor time does not depend on the load, and the limit outlives us.
  rlim_t wholeSeconds = std::ceil(seconds + 0.5);
  rlimit cpu = {wholeSeconds, wholeSeconds}, memory = {2ULL << 30, 2ULL << 30},
         none = {0, 0};
  prlimit(process.Pid, RLIMIT_CPU, &cpu, nullptr);
  prlimit(process.Pid, RLIMIT_DATA, &memory, nullptr);
  prlimit(process.Pid, RLIMIT_CORE, &none, nullptr);
  std::string cause;
  int code = sys::Wait(process, 10 + 4 * wholeSeconds, &cause).ReturnCode;
  run.errors = errors.read();
  run.succeeded = code == 0;
  if (code == -2) {
    bool ranOut = cause == "Child timed out" ||
                  StringRef(cause).starts_with(strsignal(SIGKILL)) ||
                  StringRef(run.errors).contains("out of memory") ||
                  StringRef(run.errors).contains("bad_alloc");
    run.ending = ranOut ? Run::TimedOut : Run::Crashed;
    run.errors = cause + "\n" + run.errors;
  }
  std::string text = output.read();
  for (StringRef part : llvm::split(text, separator))
    run.outputs.push_back(part.trim().str());
  return run;
}

static std::string findFirstError(StringRef errors) {
  return (errors.contains("error: ") ? errors.split("error: ").second : errors)
      .split('\n')
      .first.str();
}

llvm::Expected<std::string> OptToolRunner::complete(StringRef text) {
  llvm::Expected<Pipeline> pipeline = Pipeline::parse(text);
  if (!pipeline)
    return pipeline.takeError();
  // The program alone knows its passes, so it is asked where they can run.
  for (Pipeline::Stage &stage : pipeline->stages) {
    auto probe = [&] {
      return execute({"module {}\n"}, Pipeline{{stage}}.str(), 10);
    };
    Run run = probe();
    if (!run.succeeded && stage.anchors.empty()) {
      SmallVector<StringRef> anchor;
      bool isNamed =
          llvm::Regex("restricted to '([^']+)'").match(run.errors, &anchor);
      stage.anchors = {isNamed ? anchor[1].str() : "func.func"};
      run = probe();
    }
    if (!run.succeeded)
      return llvm::createStringError(program + " cannot run '" + stage.pass +
                                     "': " + findFirstError(run.errors));
  }
  return pipeline->str();
}

void OptToolRunner::runBatch(ArrayRef<std::string> cases, StringRef pipeline,
                             double seconds) {
  if (cases.size() < 2)
    return;
  Run run = execute(cases, pipeline, seconds);
  if (run.ending != Run::Exited || run.outputs.size() != cases.size()) {
    runBatch(cases.take_front(cases.size() / 2), pipeline, seconds);
    runBatch(cases.drop_front(cases.size() / 2), pipeline, seconds);
    return;
  }
  SmallVector<std::string> refused;
  for (auto [text, output] : llvm::zip(cases, run.outputs)) {
    if (output.empty())
      refused.push_back(text);
    else
      outputs[text] = output;
  }
  if (refused.empty())
    return;
  // What fails without the verifier too was unreadable or declined.
  run = execute(refused, pipeline, seconds, /*verifies=*/false);
  if (run.ending == Run::Exited && run.outputs.size() == refused.size())
    for (auto [text, output] : llvm::zip(refused, run.outputs))
      if (output.empty())
        outputs[text] = "";
}

void OptToolRunner::anticipate(ArrayRef<Trial> trials) {
  outputs.clear();
  batchPipeline = trials.front().pipeline;
  runBatch(llvm::map_to_vector(trials,
                               [](const Trial &trial) {
                                 return toCustomText(trial.before,
                                                     /*withLocations=*/true);
                               }),
           batchPipeline, trials.front().timeLimit);
}

/// Returns the first function of MLIR's that a stack dump names, if any.
static std::string findCrashSite(StringRef errors) {
  SmallVector<StringRef> match;
  llvm::Regex frame("(mlir::(affine|arith|scf|cf|memref|tensor|func|dataflow)::"
                    "[A-Za-z0-9_:]+)");
  return frame.match(errors, &match) ? match[1].str() : "";
}

Verdict OptToolRunner::run(Trial &trial, StringRef pipeline) {
  trial.mayKnowOtherOps = true;
  // Custom syntax changes less between versions than generic form does.
  std::string text = toCustomText(trial.after, /*withLocations=*/true), output;
  if (auto known = outputs.find(text);
      known != outputs.end() && pipeline == batchPipeline) {
    output = known->second;
  } else {
    Run run = execute(text, pipeline, trial.timeLimit);
    if (run.ending != Run::Exited) {
      if (!execute(text, Pipeline().str(), 10).succeeded)
        return Verdict::inconclusive("the program cannot read the case");
      trial.faultKind =
          run.ending == Run::Crashed ? FaultKind::Crash : FaultKind::Hang;
      return Verdict::violated(
          run.ending == Run::Crashed ? findCrashSite(run.errors) : "",
          run.ending == Run::Crashed ? run.errors.substr(0, 2000)
                                     : "out of time or memory");
    }
    if (run.succeeded) {
      output = run.outputs.front();
    } else if (Run unverified =
                   execute(text, pipeline, trial.timeLimit, /*verifies=*/false);
               unverified.succeeded || unverified.ending == Run::Crashed) {
      trial.faultKind = FaultKind::InvalidIR;
      return Verdict::violated(normalizeDiagnostic(findFirstError(run.errors)),
                               findFirstError(run.errors));
    }
  }
  if (output.empty())
    return Verdict::inconclusive(
        "the program declined the case or cannot read it");

  FirstError error(trial.after.getContext());
  OwningOpRef<ModuleOp> result =
      parseUnverified(output, trial.after.getContext());
  if (!result || !verifiesQuietly(*result))
    return Verdict::inconclusive(
        "the program's output is not valid in this MLIR", error.message);
  trial.after.getBodyRegion().takeBody(result->getBodyRegion());
  trial.after->setAttrs((*result)->getAttrDictionary());
  return Verdict::holds();
}

llvm::Expected<std::shared_ptr<PassRunner>>
regionfuzz::createOptToolRunner(StringRef program) {
  llvm::ErrorOr<std::string> path = sys::findProgramByName(program);
  if (!path || !sys::fs::can_execute(*path))
    return llvm::createStringError("cannot run the program '" + program + "'");
  // Symbolizing a stack dump takes seconds.
  setenv("LLVM_DISABLE_SYMBOLIZATION", "1", /*replace=*/0);
  return std::make_shared<OptToolRunner>(*path);
}
