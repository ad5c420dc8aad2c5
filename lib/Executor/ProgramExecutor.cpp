//===- ProgramExecutor.cpp - Pipelines in another program -----------------===//
//
// Cases cross in custom syntax, which changes less between versions of MLIR
// than generic form does: there, an enum is a bare number.
//
//===----------------------------------------------------------------------===//

#include "lib/Core/CaseText.h"
#include "lib/Core/Snapshot.h"
#include "lib/Executor/Executor.h"
#include "lib/Executor/OptProgram.h"
#include "mlir/IR/Verifier.h"
#include "llvm/Support/Regex.h"

using namespace mlir;
using namespace regionfuzz;
using Reply = OptProgram::Reply;
using Request = OptProgram::Request;

namespace {

/// What the program makes of one case.
struct Outputs {
  Reply whole;
  /// With the greedy driver left out, and with only its patterns left out. They
  /// are missing where the pipeline has no such driver, or nobody asked.
  std::optional<Reply> withoutDriver = {}, withoutPatterns = {};
};

class ProgramExecutor : public Executor {
public:
  explicit ProgramExecutor(const Toolchain &toolchain) : program(toolchain) {}

  llvm::Expected<std::string> complete(StringRef text) override;
  Verdict run(Trial &trial, StringRef pipeline) override;
  void anticipate(ArrayRef<Trial> trials, StringRef pipeline) override;

private:
  void runWithoutDriver(ArrayRef<std::string> cases, Request request,
                        ArrayRef<Outputs *> outputs);
  Outputs runAlone(const Trial &trial, const std::string &text,
                   const Request &request);
  Verdict readResult(Trial &trial, const std::string &text, Request request,
                     StringRef output, OwningOpRef<ModuleOp> &result);

  OptProgram program;
  /// Of the last batch, by pipeline and case. A case that needs a run of its
  /// own is missing.
  llvm::StringMap<Outputs> anticipated;
  llvm::StringMap<std::string> complaints;
  /// By pipeline: how many cases met no greedy driver, or -1 if one ever did.
  llvm::StringMap<int> casesWithoutDriver;
};

} // namespace

llvm::Expected<std::string> ProgramExecutor::complete(StringRef text) {
  llvm::Expected<Pipeline> pipeline = Pipeline::parse(text);
  if (!pipeline)
    return pipeline.takeError();
  auto tryPipeline = [&](const std::string &whole) {
    auto [entry, isNew] = complaints.try_emplace(whole);
    if (isNew)
      entry->second = program.tryPipeline(whole);
    return entry->second;
  };
  // Each question costs a start, and stock passes mostly nest as ours do.
  static const std::unique_ptr<Executor> local = createInProcessExecutor();
  if (std::optional<std::string> guess =
          llvm::expectedToOptional(local->complete(text));
      guess && tryPipeline(*guess).empty())
    return *guess;
  for (Pipeline::Stage &stage : pipeline->stages) {
    std::string complaint = tryPipeline(Pipeline{{stage}}.str());
    if (!complaint.empty() && stage.anchors.empty()) {
      SmallVector<StringRef> anchor;
      bool isNamed =
          llvm::Regex("restricted to '([^']+)'").match(complaint, &anchor);
      stage.anchors = {isNamed ? anchor[1].str() : "func.func"};
      complaint = tryPipeline(Pipeline{{stage}}.str());
    }
    if (!complaint.empty())
      return llvm::createStringError(program.toolchain.program +
                                     " cannot run '" + stage.pass +
                                     "': " + complaint);
  }
  return pipeline->str();
}

static std::string toText(ModuleOp module) {
  return toCustomText(module, /*withLocations=*/true);
}

static OwningOpRef<ModuleOp> parseValid(StringRef text, MLIRContext *context) {
  OwningOpRef<ModuleOp> module = parseUnverified(text, context);
  if (!module || !verifiesQuietly(*module))
    return nullptr;
  // Custom syntax leaves out some terminators and bodies, which the parser then
  // places at a line of this text. That would make equal modules look
  // different.
  module->walk<WalkOrder::PreOrder>([](Operation *op) {
    bool isImplied = op->hasTrait<OpTrait::IsTerminator>() &&
                     op->getNumOperands() == 0 && op->getNumSuccessors() == 0;
    if (op->getParentOp() && (isImplied || isFromParser(op->getLoc())))
      op->setLoc(NameLoc::get(op->getName().getIdentifier(),
                              op->getParentOp()->getLoc()));
  });
  return module;
}

static bool needsWorkMeasured(const Trial &trial) {
  return trial.execution->measuresWork && !trial.execution->ownsFolds;
}

void ProgramExecutor::runWithoutDriver(ArrayRef<std::string> cases,
                                       Request request,
                                       ArrayRef<Outputs *> outputs) {
  // A pass that has a driver runs it on nearly every case.
  constexpr int enoughCases = 32;
  int &count = casesWithoutDriver[request.pipeline];
  if (count >= enoughCases || cases.empty())
    return;
  request.skippedAction = "GreedyPatternRewriteIteration";
  std::vector<std::optional<Reply>> replies = program.runAll(cases, request);
  // A program may lack the option, or its pass may need the driver.
  if (llvm::none_of(replies, [](const std::optional<Reply> &reply) {
        return reply && reply->hasSkipped;
      })) {
    count += count < 0 ? 0 : cases.size();
    return;
  }
  count = -1;
  request.skippedAction = "apply-pattern";
  for (auto [output, withoutDriver, withoutPatterns] :
       llvm::zip(outputs, replies, program.runAll(cases, request))) {
    output->withoutDriver = withoutDriver;
    output->withoutPatterns = withoutPatterns;
  }
}

/// We cannot read the custom syntax of a dialect that only the program has.
static Request makeRequest(ArrayRef<Trial> trials, StringRef pipeline) {
  return {pipeline.str(), trials.front().timeLimit,
          llvm::any_of(trials, [](const Trial &trial) {
            return holdsUnregisteredOp(trial.before);
          })};
}

void ProgramExecutor::anticipate(ArrayRef<Trial> trials, StringRef pipeline) {
  if (!trials.front().execution->looksAhead)
    anticipated.clear();
  auto cases = llvm::map_to_vector(
      trials, [](const Trial &trial) { return toText(trial.before); });
  Request request = makeRequest(trials, pipeline);
  std::vector<std::string> printed;
  std::vector<Outputs *> outputs;
  for (auto [text, reply] : llvm::zip(cases, program.runAll(cases, request))) {
    if (!reply)
      continue;
    Outputs &kept = anticipated[pipeline.str() + text] = {*reply};
    if (reply->kind == Reply::Printed) {
      printed.push_back(text);
      outputs.push_back(&kept);
    }
  }
  if (needsWorkMeasured(trials.front()))
    runWithoutDriver(printed, request, outputs);
}

Outputs ProgramExecutor::runAlone(const Trial &trial, const std::string &text,
                                  const Request &request) {
  // Each copy meets another heap, for one start of the program.
  if (unsigned copies = trial.execution->copies)
    for (std::optional<Reply> &reply :
         program.runAll(std::vector(copies, text), request))
      if (reply && reply->kind == Reply::Crashed)
        return {*reply};
  Outputs outputs = {program.run(text, request)};
  if (outputs.whole.kind == Reply::Printed && needsWorkMeasured(trial))
    runWithoutDriver(text, request, &outputs);
  return outputs;
}

static Verdict rejectAsInvalid(Trial &trial, StringRef diagnostic) {
  trial.faultKind = FaultKind::InvalidIR;
  return Verdict::violated(normalizeDiagnostic(diagnostic), diagnostic.str());
}

Verdict ProgramExecutor::readResult(Trial &trial, const std::string &text,
                                    Request request, StringRef output,
                                    OwningOpRef<ModuleOp> &result) {
  MLIRContext *context = trial.after.getContext();
  bool isOurVersion = program.toolchain.version == Toolchain().version;
  if ((result = parseValid(output, context)) &&
      (!request.printsGeneric || isOurVersion))
    return Verdict::holds();

  request.printsGeneric = true;
  Reply generic = program.run(text, request);
  if (generic.kind != Reply::Printed)
    return Verdict::inconclusive("the program's output varies", generic.text);
  FirstError error(context);
  request.pipeline = Pipeline().str();
  result = parseUnverified(generic.text, context);
  if (!result || failed(verify(*result))) {
    // A pass that claims to preserve everything is not verified after.
    Reply reread = program.run(generic.text, request);
    return reread.kind == Reply::Refused && !reread.text.empty()
               ? rejectAsInvalid(trial, reread.text)
               : Verdict::inconclusive(
                     "the program's output is not valid in this MLIR",
                     error.message);
  }
  if (isOurVersion)
    return Verdict::holds();
  // It must take what we have read for what it has written.
  Reply echo = program.run(toText(*result), request);
  OwningOpRef<ModuleOp> echoed =
      echo.kind == Reply::Printed ? parseValid(echo.text, context) : nullptr;
  return echoed && toCustomText(*echoed) == toCustomText(*result)
             ? Verdict::holds()
             : Verdict::inconclusive(
                   "the program's output means something else in this MLIR");
}

/// Sets what the Workbench cannot see for itself.
static void measureWork(Trial &trial, StringRef text, const Outputs &outputs,
                        ModuleOp result) {
  MLIRContext *context = result.getContext();
  // Parsing simplifies affine maps, and the result has been parsed twice.
  OwningOpRef<ModuleOp> given = parseValid(text, context);
  if (given)
    given = parseValid(toText(*given), context);
  ModuleOp before = given ? *given : trial.after;
  bool changed = !isSameIR(before, result), fired = changed;
  auto parseOutput = [&](const std::optional<Reply> &reply) {
    return reply && reply->kind == Reply::Printed
               ? parseValid(reply->text, context)
               : nullptr;
  };
  OwningOpRef<ModuleOp> withoutDriver = parseOutput(outputs.withoutDriver),
                        withoutPatterns = parseOutput(outputs.withoutPatterns);
  if (changed && withoutDriver && withoutPatterns) {
    Snapshot(before).addDifferences(Snapshot(*withoutDriver), trial.rewritten);
    Snapshot(*withoutPatterns)
        .addDifferences(Snapshot(result), trial.rewritten);
    fired = !trial.rewritten.empty();
  } else if (changed && trial.execution->measuresWork) {
    Snapshot(before).addDifferences(Snapshot(result), trial.rewritten);
  }
  trial.changed |= changed;
  trial.execution->fired = fired || trial.execution->fired.value_or(false);
}

Verdict ProgramExecutor::run(Trial &trial, StringRef pipeline) {
  std::string text = toText(trial.after);
  Request request = makeRequest(trial, pipeline);
  auto known = anticipated.find(pipeline.str() + text);
  Outputs outputs;
  if (trial.execution->looksAhead) {
    if (known == anticipated.end() ||
        known->second.whole.kind != Reply::Printed)
      return Verdict::inconclusive("the result is not known yet");
    outputs = known->second;
  } else if (known == anticipated.end() || trial.execution->copies != 0) {
    outputs = runAlone(trial, text, request);
  } else {
    // Whoever asks again wants to know whether it repeats.
    outputs = std::move(known->second);
    anticipated.erase(known);
  }
  const Reply &reply = outputs.whole;
  if (reply.kind == Reply::Refused)
    return Verdict::inconclusive(
        "the program declined the case or cannot read it", reply.text);
  if (reply.kind == Reply::Invalid)
    return rejectAsInvalid(trial, reply.text);
  if (reply.kind != Reply::Printed) {
    if (program.run(text, {Pipeline().str()}).kind != Reply::Printed)
      return Verdict::inconclusive("the program cannot read the case");
    trial.execution->crashSite = reply.crash.site;
    trial.faultKind =
        reply.kind == Reply::Crashed ? FaultKind::Crash : FaultKind::Hang;
    return Verdict::violated(reply.crash.symptom,
                             reply.text + reply.crash.detail);
  }

  OwningOpRef<ModuleOp> result;
  Verdict verdict = readResult(trial, text, request, reply.text, result);
  if (verdict.status != Verdict::Status::Holds)
    return verdict;
  measureWork(trial, text, outputs, *result);
  trial.before.walk([&](Operation *op) {
    trial.mayKnowOtherOps |=
        !op->isRegistered() &&
        program.mayHaveDialect(op->getName().getDialectNamespace());
  });
  trial.after.getBodyRegion().takeBody(result->getBodyRegion());
  trial.after->setAttrs((*result)->getAttrDictionary());
  return verdict;
}

std::unique_ptr<Executor>
regionfuzz::createProgramExecutor(const Toolchain &toolchain) {
  return std::make_unique<ProgramExecutor>(toolchain);
}
