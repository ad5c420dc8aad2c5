//===- LitTest.cpp - A finding as a test for stock tools ------------------===//

#include "lib/Triage/Document/LitTest.h"
#include "lib/Cases/CaseFile.h"
#include "lib/Core/Crash.h"
#include "lib/Core/Pipeline.h"
#include "lib/Runner/Limits.h"
#include "lib/System/Process.h"
#include "lib/System/Text.h"
#include "lib/Triage/Document/TestPayload.h"
#include "llvm/Support/Regex.h"

using namespace mlir;
using namespace regionfuzz;
using Ending = ProgramRun::Ending;
using Words = std::vector<std::string>;

namespace {
/// Programs that each read the output of the one before.
class TestWriter {
public:
  TestWriter(const ExamineOptions &options, Finding &finding,
             TestPayload payload);

  /// Sets the test of the finding, and returns its caveat.
  std::string writeAndRun();

  /// Makes the C library overwrite what is freed, so that a use of it shows.
  bool overwritesFreedMemory = false;
  /// The program was run, and printed what it should.
  bool hidesFault = false;

private:
  /// What came of the commands.
  struct Run {
    /// The first that has failed, if one has.
    std::optional<size_t> failed;
    ProgramRun last;
  };

  void write();
  Run execute(StringRef pipeline) const;
  std::string findWrongLine(StringRef output) const;
  std::string judgeRun();
  std::string judgeTool();

  const ExamineOptions &options;
  Finding &finding;
  TestPayload payload;
  std::vector<Words> commands;
};
} // namespace

static constexpr StringLiteral pipelineFlag = "--pass-pipeline=",
                               runnerLibraries =
                                   "%mlir_runner_utils,%mlir_c_runner_utils";

static constexpr const char *overwritingEnvironment[] = {
    "MALLOC_PERTURB_=165", "GLIBC_TUNABLES=glibc.malloc.tcache_count=0"};
static constexpr const char *timeWasUp = "the time was up before they were run";

/// Otherwise a round trip fails on what a pass has made.
static bool isOfPrinter(const Finding &finding) {
  return finding.subject == roundTripSubjectName &&
         finding.kind == FaultKind::RoundTrip;
}

/// Flags, so that the guilty pipeline is the only one in the test.
static Words spellAsFlags(StringRef passes) {
  Words command = {"mlir-opt"};
  for (const Pipeline::Stage &stage : cantFail(Pipeline::parse(passes)).stages)
    command.push_back("--" + stage.pass + (stage.options.empty() ? "" : "=") +
                      llvm::join(stage.options, " "));
  return command;
}

TestWriter::TestWriter(const ExamineOptions &options, Finding &finding,
                       TestPayload given)
    : options(options), finding(finding), payload(std::move(given)) {
  Words opt = getOptCommand(finding);
  commands = {opt};
  if (!isOfPrinter(finding))
    commands[0].push_back(pipelineFlag.str() + finding.pipeline);
  if (payload.lowering.empty()) {
    // A pass that claims to preserve everything is not verified after.
    if (finding.kind != FaultKind::Hang)
      commands.push_back(opt);
    if (isOfPrinter(finding))
      commands.back().emplace_back("--mlir-print-op-generic");
    return;
  }
  if (!finding.lowering.empty())
    // One dash tells it from the guilty pipeline.
    commands.emplace_back(opt).push_back(pipelineFlag.drop_front().str() +
                                         finding.lowering);
  if (finding.needsNest)
    commands.push_back({"regionfuzz-opt", "--regionfuzz-lower-exits"});
  if (payload.freesOtherMemory)
    commands.push_back({"sed", "/memref.dealloc/d"});
  commands.push_back(spellAsFlags(payload.lowering));
  commands.push_back({"mlir-runner", "-e", "main", "--entry-point-result=void",
                      "--shared-libs=" + runnerLibraries.str()});
}

void TestWriter::write() {
  Words prefix;
  if (finding.kind == FaultKind::Hang)
    prefix = {"timeout", "5"};
  if (overwritesFreedMemory) {
    // A program that has corrupted its heap may hang as it reports the crash.
    prefix = {"timeout", "-s", "KILL", "30", "env"};
    llvm::append_range(prefix, overwritingEnvironment);
  }
  std::vector<std::string> forLit, forShell;
  for (auto [index, command] : llvm::enumerate(commands)) {
    Words words = index == 0 ? prefix : Words();
    llvm::append_range(words, command);
    std::string &line = forLit.emplace_back(), &plain = forShell.emplace_back();
    for (StringRef word : words) {
      bool namesLibraries = word.ends_with(runnerLibraries);
      line +=
          " " + (namesLibraries ? word.str()
                                : replaceAll(quoteForShell(word), "%", "%%"));
      plain += " " + (namesLibraries
                          ? "--shared-libs=$LLVM/lib/libmlir_c_runner_utils.so"
                          : quoteForShell(word));
    }
  }
  forLit[0] += " %s";
  forShell[0] += " test.mlir";
  std::string checks;
  if (!payload.lowering.empty()) {
    forLit.emplace_back(" FileCheck %s --match-full-lines --allow-empty "
                        "--implicit-check-not='{{.}}'");
    for (const ExpectedLine &line : payload.lines)
      checks += line.isPattern ? "// CHECK: {{" + line.text + "}}\n"
                               : "// CHECK: " + line.text + "\n";
    if (checks.empty())
      checks = "// CHECK-NOT: {{.}}\n";
  }
  std::string run = "// RUN:";
  finding.test = run + llvm::join(forLit, " \\\n" + run + " |");
  if (isOfPrinter(finding))
    finding.test += " > %t\n" + run + " " + commands[0][0] +
                    " --mlir-print-op-generic %s | diff - %t";
  // The body of an opaque attribute has no escapes, so lit must stop before it.
  if (StringRef(payload.text).contains("RUN:"))
    finding.test += "\n// END.";
  finding.test += "\n\n" + payload.text + (checks.empty() ? "" : "\n" + checks);
  finding.testCommands = llvm::join(forShell, " \\\n  |").substr(1);
}

TestWriter::Run TestWriter::execute(StringRef pipeline) const {
  Run run;
  std::string input = finding.test;
  for (auto [index, command] : llvm::enumerate(commands)) {
    // Naming the frames of a crash takes far longer than the crash, and the
    // runner would leave a file for profilers in the home folder.
    Words words = {"/usr/bin/env", "LLVM_DISABLE_SYMBOLIZATION=1",
                   "JITDUMPDIR=/dev/null"};
    if (index == 0 && overwritesFreedMemory)
      llvm::append_range(words, overwritingEnvironment);
    StringRef program = command[0];
    words.push_back(program.contains('/') || program == "sed" ? program.str()
                    : program.starts_with("regionfuzz")
                        ? options.ownTools + "/" + program.str()
                        : options.llvmTools + "/" + program.str());
    for (StringRef word : llvm::drop_begin(command))
      words.push_back(word.starts_with(pipelineFlag)
                          ? pipelineFlag.str() + pipeline.str()
                      : word.ends_with(runnerLibraries)
                          ? "--shared-libs=" + options.llvmLibraries +
                                "/libmlir_c_runner_utils.so"
                          : word.str());
    run.last = runProgram(words, input,
                          limits::testCommand + finding.toolchain.startSeconds);
    if (run.last.ending != Ending::Exited || run.last.code != 0) {
      run.failed = index;
      break;
    }
    input = run.last.output;
  }
  return run;
}

/// Returns the first diagnostics of a command that has failed, and its end.
static std::string describeFailure(const ProgramRun &run) {
  SmallVector<StringRef> lines;
  for (StringRef line : llvm::split(StringRef(run.errors).rtrim(), '\n')) {
    if (line.contains("jit cache") || line.contains("initialize debugging"))
      continue;
    if (line.starts_with("PLEASE submit") || line.starts_with("Stack dump") ||
        lines.size() == 12)
      break;
    lines.push_back(line.take_front(300));
  }
  return replaceAll(llvm::join(lines, "\n"), "<stdin>", "test.mlir") +
         (lines.empty() ? "(" : "\n(") +
         (run.ending == Ending::Exited        ? describeExit(run.code)
          : run.ending == Ending::Signalled   ? describeSignal(run.code)
          : run.ending == Ending::OutOfMemory ? "it runs out of memory"
                                              : "it does not end") +
         ")";
}

/// Returns "" if `output` is as expected.
std::string TestWriter::findWrongLine(StringRef output) const {
  SmallVector<StringRef> lines;
  output.split(lines, '\n', -1, /*KeepEmpty=*/false);
  for (auto [index, pair] : llvm::enumerate(llvm::zip(payload.lines, lines)))
    if (auto [meant, line] = pair;
        meant.isPattern ? !llvm::Regex("^" + meant.text + "$").match(line)
                        : meant.text != line)
      return llvm::formatv("Line {0} of the output is {1}, and should be {2}.",
                           index + 1, line, meant.text);
  if (lines.size() == payload.lines.size())
    return "";
  return llvm::formatv("The output has {0} lines, and should have {1}.",
                       lines.size(), payload.lines.size());
}

std::string TestWriter::judgeRun() {
  size_t runner = commands.size() - 1;
  auto findWhyNotRun = [&](const Run &run) -> std::string {
    if (run.last.ending == Ending::Abandoned)
      return timeWasUp;
    // The runner exits with 1 for ops that it cannot translate.
    if (run.failed &&
        (run.failed != runner || run.last.ending == Ending::Exited))
      return "stock passes do not take the program to mlir-runner";
    return "";
  };
  Run guilty = execute(finding.pipeline);
  if (std::string reason = findWhyNotRun(guilty); !reason.empty())
    return reason;
  finding.testOutput = guilty.failed ? describeFailure(guilty.last)
                                     : findWrongLine(guilty.last.output);
  hidesFault = finding.testOutput.empty();
  if (hidesFault)
    return "the machine code happens to print the right values, as it may with "
           "poison, undefined behaviour or a leak";
  Run control = execute(Pipeline().str());
  if (guilty.last.ending == Ending::OutOfTime) {
    commands[runner].insert(commands[runner].begin(), {"timeout", "5"});
    write();
  }
  if (std::string reason = findWhyNotRun(control); !reason.empty()) {
    finding.testOutput.clear();
    return reason;
  }
  if (control.failed || !findWrongLine(control.last.output).empty())
    return "the test fails without the pass too, since the lowering that the "
           "runner needs goes wrong as well";
  return "";
}

std::string TestWriter::judgeTool() {
  Run guilty = execute(finding.pipeline);
  // One command shows that the case is read.
  std::vector<Words> all = std::exchange(commands, {commands.back()});
  Run control = execute(Pipeline().str());
  commands = all;
  if (guilty.last.ending == Ending::Abandoned ||
      control.last.ending == Ending::Abandoned)
    return timeWasUp;
  if (control.failed)
    return "the program cannot read the case";
  if (guilty.failed)
    finding.testOutput = describeFailure(guilty.last);
  else if (isOfPrinter(finding) && guilty.last.output != control.last.output)
    finding.testOutput = "(the IR differs from that of test.mlir)";
  else
    return "the program gets through, as one without assertions may";
  return "";
}

std::string TestWriter::writeAndRun() {
  write();
  if (options.llvmTools.empty())
    return "they were not run, for want of LLVM's programs";
  return payload.lowering.empty() ? judgeTool() : judgeRun();
}

/// Replaces the test of `finding` if runtime verification pins the fault down.
static bool tryRuntimeVerification(const ExamineOptions &options,
                                   Finding &finding, TestPayload payload) {
  Finding verified = finding;
  payload.lowering = payload.verifyingLowering;
  if (!TestWriter(options, verified, std::move(payload)).writeAndRun().empty())
    return false;
  finding = std::move(verified);
  return true;
}

static std::string noteFault(const Finding &finding) {
  return toComment("The fault: " +
                   StringRef(finding.detail).split('\n').first.str());
}

static std::string addTest(Worker &worker, const ExamineOptions &options,
                           Finding &finding, const Check &check) {
  bool isMiscompile = finding.kind == FaultKind::Miscompile;
  if (finding.pipeline.empty() || !finding.againstFlags.empty() ||
      StringRef(finding.pipeline).contains("regionfuzz-") ||
      (finding.kind > FaultKind::Miscompile &&
       finding.kind != FaultKind::RoundTrip))
    return "no stock tool checks this";
  std::optional<TestPayload> payload =
      worker.call(isMiscompile ? printStandalone : printPlainly, check);
  if (!payload || payload->text.empty())
    return "the case cannot be made a program that runs alone";
  TestWriter writer(options, finding, *payload);
  bool mayCorruptHeap = !isMiscompile && finding.kind != FaultKind::Hang &&
                        finding.kind != FaultKind::RoundTrip;
  writer.overwritesFreedMemory =
      mayCorruptHeap && (finding.rule == freedMemoryRule || finding.flaky);
  std::string caveat = writer.writeAndRun();
  if (isMiscompile && (caveat.empty() || writer.hidesFault))
    finding.jit = caveat.empty() ? "confirmed" : "not confirmed";
  if (writer.hidesFault && tryRuntimeVerification(options, finding, *payload)) {
    finding.test += "\n// It takes runtime verification to see the harm.\n" +
                    noteFault(finding);
    return "";
  }
  if (caveat.empty() || !mayCorruptHeap || writer.overwritesFreedMemory)
    return caveat;
  writer.overwritesFreedMemory = true;
  return writer.writeAndRun();
}

void regionfuzz::addLitTest(Worker &worker, const ExamineOptions &options,
                            Finding &finding, const Check &check) {
  if (finding.kind == FaultKind::Miscompile)
    finding.jit = "not run";
  finding.testCaveat = addTest(worker, options, finding, check);
  if (finding.test.empty()) {
    finding.test = finding.reduced;
    finding.testCommands = getCommand(finding, "test.mlir");
  }
  if (finding.testCaveat.empty())
    return;
  finding.test +=
      "\n// Stock tools do not pin the fault down: " + finding.testCaveat +
      ".\n" + noteFault(finding);
}
