//===- ProgramExecutor.cpp - Pipelines in another program -----------------===//
//
// Cases cross in custom syntax, which changes less between versions of MLIR
// than generic form does: there, an enum is a bare number.
//
//===----------------------------------------------------------------------===//

#include "lib/Core/CaseText.h"
#include "lib/Core/Compare.h"
#include "lib/Executor/Executor.h"
#include "lib/Executor/OptProgram.h"
#include "lib/System/Deadline.h"
#include "mlir/IR/Verifier.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Regex.h"

using namespace mlir;
using namespace regionfuzz;
using Reply = OptProgram::Reply;
using Invocation = OptProgram::Invocation;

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
  Answer run(ModuleOp module, const Request &request) override;
  /// A start costs about as much as this many small cases.
  unsigned getBatchSize() const override { return 64; }
  void prefetch(ArrayRef<ModuleOp> modules, const Request &request,
                StringRef lowering) override;

private:
  /// See OptProgram::tryPipeline.
  std::string complain(const std::string &pipeline);
  /// Returns the outputs that are IR.
  std::vector<std::string> fetch(ArrayRef<ModuleOp> modules,
                                 const Request &request);
  void runWithoutDriver(ArrayRef<std::string> cases, Invocation invocation,
                        ArrayRef<Outputs *> outputs);
  Outputs takeOutputs(const std::string &text, const Request &request,
                      const Invocation &invocation);
  Answer readResult(const std::string &text, Invocation invocation,
                    StringRef output, MLIRContext *context,
                    OwningOpRef<ModuleOp> &result);

  OptProgram program;
  /// Of the last batch, by pipeline and case. A case that needs a run of its
  /// own is missing.
  llvm::StringMap<Outputs> prefetched;
  llvm::StringMap<std::string> complaints;
  /// The pipelines that have given a result.
  llvm::StringSet<> hasAccepted;
  /// By pipeline: how many cases met no greedy driver, or -1 if one ever did.
  llvm::StringMap<int> casesWithoutDriver;
};

} // namespace

std::string ProgramExecutor::complain(const std::string &pipeline) {
  auto [entry, isNew] = complaints.try_emplace(pipeline);
  if (isNew)
    entry->second = program.tryPipeline(pipeline);
  return entry->second;
}

llvm::Expected<std::string> ProgramExecutor::complete(StringRef text) {
  llvm::Expected<Pipeline> pipeline = Pipeline::parse(text);
  if (!pipeline)
    return pipeline.takeError();
  // Each question costs a start, and stock passes mostly nest as ours do.
  if (std::optional<std::string> guess =
          llvm::expectedToOptional(get({}).complete(text));
      guess && (program.hasPassesOf(*guess) || complain(*guess).empty()))
    return *guess;
  for (Pipeline::Stage &stage : pipeline->stages) {
    std::string complaint = complain(Pipeline{{stage}}.str());
    if (!complaint.empty() && stage.anchors.empty()) {
      SmallVector<StringRef> anchor;
      bool isNamed =
          llvm::Regex("restricted to '([^']+)'").match(complaint, &anchor);
      stage.anchors = {isNamed ? anchor[1].str() : "func.func"};
      complaint = complain(Pipeline{{stage}}.str());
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

void ProgramExecutor::runWithoutDriver(ArrayRef<std::string> cases,
                                       Invocation invocation,
                                       ArrayRef<Outputs *> outputs) {
  // A pass that has a driver runs it on nearly every case.
  constexpr int enoughCases = 32;
  int &count = casesWithoutDriver[invocation.pipeline];
  if (count >= enoughCases || cases.empty())
    return;
  invocation.skippedAction = "GreedyPatternRewriteIteration";
  std::vector<std::optional<Reply>> replies = program.runAll(cases, invocation);
  // A program may lack the option, or its pass may need the driver.
  if (llvm::none_of(replies, [](const std::optional<Reply> &reply) {
        return reply && reply->hasSkipped;
      })) {
    count += count < 0 ? 0 : cases.size();
    return;
  }
  count = -1;
  invocation.skippedAction = "apply-pattern";
  for (auto [output, withoutDriver, withoutPatterns] :
       llvm::zip(outputs, replies, program.runAll(cases, invocation))) {
    output->withoutDriver = withoutDriver;
    output->withoutPatterns = withoutPatterns;
  }
}

/// We cannot read the custom syntax of a dialect that only the program has.
static Invocation makeInvocation(ArrayRef<ModuleOp> modules,
                                 const Executor::Request &request) {
  return {request.pipeline.str(), request.seconds,
          llvm::any_of(modules, holdsUnregisteredOp)};
}

std::vector<std::string> ProgramExecutor::fetch(ArrayRef<ModuleOp> modules,
                                                const Request &request) {
  auto cases = llvm::map_to_vector(modules, toText);
  Invocation invocation = makeInvocation(modules, request);
  std::vector<std::string> accepted, results;
  std::vector<Outputs *> outputs;
  for (auto [text, reply] :
       llvm::zip(cases, program.runAll(cases, invocation))) {
    if (!reply)
      continue;
    Outputs &kept = prefetched[invocation.pipeline + text] = {*reply};
    if (reply->kind == Reply::Printed) {
      hasAccepted.insert(request.pipeline);
      accepted.push_back(text);
      results.push_back(reply->text);
      outputs.push_back(&kept);
    }
  }
  if (request.separatesFolds)
    runWithoutDriver(accepted, invocation, outputs);
  return results;
}

void ProgramExecutor::prefetch(ArrayRef<ModuleOp> modules,
                               const Request &request, StringRef lowering) {
  prefetched.clear();
  std::vector<std::string> outputs = fetch(modules, request);
  if (lowering.empty())
    return;
  std::vector<OwningOpRef<ModuleOp>> results;
  std::vector<ModuleOp> all = modules;
  for (const std::string &output : outputs)
    if (*results.emplace_back(parseValid(output, all.front().getContext())))
      all.push_back(*results.back());
  fetch(all, {lowering, request.seconds});
}

Outputs ProgramExecutor::takeOutputs(const std::string &text,
                                     const Request &request,
                                     const Invocation &invocation) {
  // Each copy meets another heap, for one start of the program.
  for (std::optional<Reply> &reply :
       program.runAll(std::vector(request.copies, text), invocation))
    if (reply && reply->kind == Reply::Crashed)
      return {*reply};
  // A second request for a case asks whether it repeats, so the answer is not
  // cached.
  if (auto known = prefetched.find(invocation.pipeline + text);
      known != prefetched.end() && request.copies == 0) {
    Outputs outputs = std::move(known->second);
    prefetched.erase(known);
    return outputs;
  }
  Outputs outputs = {program.run(text, invocation)};
  if (outputs.whole.kind == Reply::Printed && request.separatesFolds)
    runWithoutDriver(text, invocation, &outputs);
  return outputs;
}

static Executor::Failed rejectAsInvalid(const std::string &diagnostic) {
  return {FaultKind::InvalidIR, normalizeDiagnostic(diagnostic), diagnostic};
}

Executor::Answer ProgramExecutor::readResult(const std::string &text,
                                             Invocation invocation,
                                             StringRef output,
                                             MLIRContext *context,
                                             OwningOpRef<ModuleOp> &result) {
  bool isOurVersion = program.toolchain.version == Toolchain().version;
  if ((result = parseValid(output, context)) &&
      (!invocation.printsGeneric || isOurVersion))
    return Finished();
  invocation.printsGeneric = true;
  Reply generic = program.run(text, invocation);
  if (generic.kind != Reply::Printed)
    return Declined{"the program's output varies", generic.text};
  FirstError error(context);
  invocation.pipeline = Pipeline().str();
  result = parseUnverified(generic.text, context);
  if (!result || failed(verify(*result))) {
    // A pass that claims to preserve everything is not verified after.
    Reply reread = program.run(generic.text, invocation);
    if (reread.kind == Reply::Refused && !reread.text.empty())
      return rejectAsInvalid(reread.text);
    return Declined{"the program's output is not valid in this MLIR",
                    error.message};
  }
  if (isOurVersion)
    return Finished();
  // Another version may number its enums otherwise, so it must print what we
  // have read as it printed its own result.
  Reply echo = program.run(toText(*result), invocation);
  OwningOpRef<ModuleOp> echoed =
      echo.kind == Reply::Printed ? parseValid(echo.text, context) : nullptr;
  if (echoed && toCustomText(*echoed) == toCustomText(*result))
    return Finished();
  return Declined{"the program's output means something else in this MLIR"};
}

static Executor::Work measureWork(ModuleOp module, StringRef text,
                                  const Outputs &outputs, ModuleOp result,
                                  bool listsOps) {
  MLIRContext *context = result.getContext();
  // Parsing simplifies affine maps, and the result has been parsed twice.
  OwningOpRef<ModuleOp> given = parseValid(text, context);
  if (given)
    given = parseValid(toText(*given), context);
  ModuleOp before = given ? *given : module;
  Executor::Work work;
  work.changed = work.fired = !isSameIR(before, result);
  if (!work.changed || !listsOps)
    return work;
  auto parseOutput = [&](const std::optional<Reply> &reply) {
    return reply && reply->kind == Reply::Printed
               ? parseValid(reply->text, context)
               : nullptr;
  };
  OwningOpRef<ModuleOp> withoutDriver = parseOutput(outputs.withoutDriver),
                        withoutPatterns = parseOutput(outputs.withoutPatterns);
  if (withoutDriver && withoutPatterns) {
    Snapshot(before).addChanges(Snapshot(*withoutDriver), work.rewritten);
    Snapshot(*withoutPatterns).addChanges(Snapshot(result), work.rewritten);
    work.fired = !work.rewritten.empty();
  } else {
    Snapshot(before).addChanges(Snapshot(result), work.rewritten);
  }
  return work;
}

Executor::Answer ProgramExecutor::run(ModuleOp module, const Request &request) {
  std::string text = toText(module);
  Invocation invocation = makeInvocation(module, request);
  Outputs outputs = takeOutputs(text, request, invocation);
  const Reply &reply = outputs.whole;
  if (reply.kind == Reply::Refused && mustAbandonWork())
    return Declined{"the time was up"};
  if (reply.kind == Reply::Refused && !hasAccepted.contains(request.pipeline) &&
      !complain(invocation.pipeline).empty())
    return Declined{"the program cannot set the pipeline up",
                    complain(invocation.pipeline),
                    Execution::Refusal::LacksPipeline};
  if (reply.kind == Reply::Refused)
    return Declined{"the program declined the case or cannot read it",
                    reply.text, Execution::Refusal::Declined};
  if (reply.kind == Reply::Invalid)
    return rejectAsInvalid(reply.text);
  if (reply.kind != Reply::Printed) {
    // At the deadline no program starts, which must not hide the failure.
    if (program.run(text, {Pipeline().str()}).kind != Reply::Printed &&
        !mustAbandonWork())
      return Declined{"the program cannot read the case",
                      reply.text + reply.crash.detail,
                      Execution::Refusal::DiedReading};
    return Failed{
        reply.kind == Reply::Crashed ? FaultKind::Crash : FaultKind::Hang,
        reply.crash.symptom, reply.text + reply.crash.detail, reply.crash.site};
  }

  hasAccepted.insert(request.pipeline);
  OwningOpRef<ModuleOp> result;
  if (Answer answer =
          readResult(text, invocation, reply.text, module.getContext(), result);
      !std::holds_alternative<Finished>(answer))
    return answer;
  Work work = measureWork(module, text, outputs, *result, request.measuresWork);
  module.walk([&](Operation *op) {
    work.mayKnowOtherOps |=
        !op->isRegistered() &&
        program.mayHaveDialect(op->getName().getDialectNamespace());
  });
  module.getBodyRegion().takeBody(result->getBodyRegion());
  module->setAttrs((*result)->getAttrDictionary());
  return Finished{std::move(work)};
}

std::unique_ptr<Executor>
regionfuzz::createProgramExecutor(const Toolchain &toolchain) {
  return std::make_unique<ProgramExecutor>(toolchain);
}
