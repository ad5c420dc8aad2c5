//===- TwoBuilds.cpp - A check beside an older build ----------------------===//

#include "lib/Runner/TwoBuilds.h"
#include "lib/Core/CaseText.h"
#include "lib/Core/Compare.h"
#include "lib/Runner/Limits.h"
#include "lib/System/Deadline.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;
using namespace regionfuzz;
using Refusal = Execution::Refusal;

namespace {
class BuildComparison {
public:
  BuildComparison(Workbench &bench, const Check &check, Trial &trial,
                  double seconds)
      : bench(bench), check(check), trial(trial), seconds(seconds) {}

  Result run(const Verdict &own);

private:
  Verdict runOld();
  bool isIdentical();
  Result judgeRefusal(const Verdict &own);
  Result judgeDifference();
  Result refine(ModuleOp original, ModuleOp result, unsigned inputs);
  Result compareOutputs(ModuleOp reference, uint64_t seed);
  std::optional<Result> findLoss(const Result &compared);
  std::optional<Result> searchOtherInputs(const Result *sharedFault);

  Workbench &bench;
  const Check &check;
  Trial &trial;
  double seconds;
  Execution oldExecution = {{*check.against}};
  OwningOpRef<ModuleOp> old;
  /// The ops on which the two outputs differ.
  llvm::DenseSet<Location> differences;
  /// Of `compareOutputs`.
  bool wasExercised = false, failsToLower = false;
  /// Of `refine`.
  bool probeLacksMeaning = false;
};
} // namespace

static Result makeRegression(FaultKind kind, StringRef property,
                             std::string rule, std::string detail) {
  Result result = toResult(
      Verdict::violated(std::move(rule), std::move(detail)), kind, property);
  result.needsOldBuild = true;
  return result;
}

Verdict BuildComparison::runOld() {
  old = trial.before.clone();
  Trial oldTrial = makeTrial(check, oldExecution, trial.before, *old);
  bench.shared.watchdog.enter(Watchdog::Phase::Harness,
                              limits::forProperty(check, check.timeLimit));
  // A slow old build must leave time to judge the new one alone.
  llvm::SaveAndRestore hurry(workGrace, reductionGrace / 2);
  return bench.registry.findSubject(check.subject)->run(oldTrial);
}

bool BuildComparison::isIdentical() {
  bench.shared.watchdog.enter(Watchdog::Phase::ResultWalk,
                              limits::forResultWalk(check, seconds));
  if (!trial.execution->fired)
    trial.changed = !isSameIR(trial.before, trial.after);
  if (isSameIR(*old, trial.after))
    return true;
  if (check.toolchain.isProgram())
    return false;
  // The old output has been printed and parsed, which simplifies affine maps.
  Execution execution = {.request = {check.toolchain},
                         .exemption = "only valid IR is asked for"};
  Trial probe = makeTrial(check, execution, trial.before, trial.after);
  if (bench.judge(check, probe, seconds).isViolated())
    return false;
  OwningOpRef<ModuleOp> parsed =
      parseUnverified(toCustomText(trial.after), &bench.context);
  return parsed && verifiesQuietly(*parsed) &&
         toCustomText(*parsed) == toCustomText(*old);
}

Result BuildComparison::judgeRefusal(const Verdict &own) {
  Refusal refusal = trial.execution->refusal;
  // Refusing a case that the old build miscompiles is a fix, and no regression.
  Execution execution = {{*check.against}};
  OwningOpRef<ModuleOp> original = trial.before.clone();
  Trial accepted = makeTrial(check, execution, *original, *old);
  if (refusal == Refusal::None || (refusal == Refusal::Declined &&
                                   bench.judge(check, accepted).isViolated()))
    return toResult(own, trial.faultKind, "subject");
  if (refusal == Refusal::DiedReading)
    return makeRegression(FaultKind::Crash, "survives",
                          "it dies while it reads or prints the case",
                          own.detail);
  // A batch does not tell whose diagnostic is whose.
  std::string detail = own.detail;
  if (detail.empty())
    detail = bench.registry.findSubject(check.subject)->run(trial).detail;
  std::string diagnostic = normalizeDiagnostic(detail);
  return makeRegression(FaultKind::WrongAnswer, acceptanceProperty,
                        "it refuses what the old build accepts" +
                            (diagnostic.empty() ? "" : ": " + diagnostic),
                        detail);
}

/// Applies the refinement property alone, with no lowering and no shim.
Result BuildComparison::refine(ModuleOp original, ModuleOp result,
                               unsigned inputs) {
  Execution execution = {{check.toolchain}};
  Trial probe = makeTrial(check, execution, original, result);
  probe.changed = true;
  probe.inputs = inputs;
  probe.mayKnowOtherOps = trial.mayKnowOtherOps;
  const Property &property = bench.getRefinement();
  Result judged = toResult(property.check(probe), property.kind, property.name);
  probeLacksMeaning = execution.lacksMeaning;
  return judged;
}

/// Takes `reference`, the old output, for the original. Where need be, each
/// build lowers its own.
Result BuildComparison::compareOutputs(ModuleOp reference, uint64_t seed) {
  Check oldCheck = check;
  oldCheck.toolchain = *check.against;
  Execution execution = {{check.toolchain, check.lowering}};
  if (!check.lowering.empty())
    execution.request.lower = [&](ModuleOp module, StringRef role,
                                  Verdict &whyNot) {
      bool hasDied = false, isOld = module == reference;
      OwningOpRef<ModuleOp> lowered =
          bench.lower(isOld ? oldCheck : check, module,
                      isOld ? "the old build's result" : role, whyNot, hasDied);
      failsToLower = !lowered && !isOld && !mustAbandonWork();
      return lowered;
    };
  Trial probe = makeTrial(check, execution, reference, trial.after);
  probe.seed = seed;
  probe.changed = true;
  probe.rewritten = differences;
  probe.mayKnowOtherOps = trial.mayKnowOtherOps;
  // One input means the pinned one, which a lowered signature may have lost.
  constexpr unsigned inputsForOnePinned = 32;
  probe.inputs = check.inputs == 1 ? inputsForOnePinned : check.inputs;
  const Property &property = bench.getRefinement();
  Result result = toResult(property.check(probe), property.kind, property.name);
  trial.executed |= probe.executed;
  wasExercised |= probe.exercised || (differences.empty() && probe.executed);
  trial.execution->decisions += execution.decisions;
  trial.execution->decisionsBothWays += execution.decisionsBothWays;
  result.isLowered = execution.isLowered;
  return result;
}

/// Returns the first op of `module`, beside those of `llvm` and modules.
static Operation *findUnlowered(ModuleOp module) {
  Operation *found = nullptr;
  module.walk([&](Operation *op) {
    if (!found && !isa<ModuleOp>(op) &&
        op->getName().getDialectNamespace() != "llvm" &&
        !isa<UnrealizedConversionCastOp>(op))
      found = op;
  });
  return found;
}

/// Returns the violation if the old output lowers and runs, and the new one
/// does not.
std::optional<Result> BuildComparison::findLoss(const Result &compared) {
  if (failsToLower)
    return makeRegression(FaultKind::InvalidIR, "lowers",
                          "the result no longer lowers", compared.detail);
  StringRef unknown = compared.rule;
  if (!compared.isInconclusive() ||
      !unknown.consume_front("in the result: unknown op '"))
    return std::nullopt;
  // An op of another dialect may be a sound one that we lack a meaning for.
  StringRef dialect = unknown.split('.').first;
  WalkResult search = trial.before.walk([&](Operation *op) {
    return WalkResult(failure(op->getName().getDialectNamespace() == dialect));
  });
  if (!search.wasInterrupted() || dialect == "llvm")
    return std::nullopt;
  return makeRegression(
      FaultKind::InvalidIR, "lowers", "the result no longer lowers",
      ("'" + unknown + " is left, where the old build's result runs").str());
}

/// Copies the inputs that `from` pins to those entries of `to` that take the
/// same. Returns whether there is one.
static bool copyInputs(ModuleOp from, ModuleOp to) {
  bool hasCopied = false;
  for (auto entry : from.getOps<FunctionOpInterface>()) {
    auto own = to.lookupSymbol<FunctionOpInterface>(entry.getName());
    if (!own || own.isExternal() ||
        own.getArgumentTypes() != entry.getArgumentTypes())
      continue;
    for (unsigned index : llvm::seq(entry.getNumArguments()))
      for (NamedAttribute pin :
           function_interface_impl::getArgAttrs(entry, index))
        if (pin.getName().getValue().starts_with("regionfuzz."))
          own.setArgAttr(index, pin.getName(), pin.getValue());
    for (NamedAttribute pin : entry->getDiscardableAttrs())
      if (pin.getName().getValue().starts_with("regionfuzz."))
        own->setAttr(pin.getName(), pin.getValue());
    hasCopied = true;
  }
  return hasCopied;
}

/// Looks for an input on which the outputs differ, and the new one is not shown
/// to be right. `sharedFault` is a miscompile that both builds have.
std::optional<Result>
BuildComparison::searchOtherInputs(const Result *sharedFault) {
  bool hasMeaning =
      !trial.execution->lacksMeaning && trial.execution->exemption.empty();
  constexpr unsigned rounds = 3;
  for (unsigned round : llvm::seq(rounds)) {
    OwningOpRef<ModuleOp> reference = old->clone(),
                          original = trial.before.clone();
    Result compared = compareOutputs(*reference, check.seed + round);
    if (!compared.isViolated())
      return sharedFault ? std::nullopt
                         : std::optional(findLoss(compared).value_or(compared));
    if (copyInputs(*reference, *original)) {
      Result own = refine(*original, trial.after, /*inputs=*/1);
      // The new build may have mended this input, or it is undefined.
      if (!own.isViolated() && !probeLacksMeaning)
        continue;
      if (sharedFault && own.detail == sharedFault->detail)
        continue;
      copyInputs(*reference, trial.before);
      if (own.isViolated() && trial.execution->exemption.empty())
        return own;
    } else if (hasMeaning) {
      continue;
    }
    trial.execution->isLowered = compared.isLowered;
    return makeRegression(
        FaultKind::Miscompile, compared.property,
        "beside the old build's, " + compared.rule,
        compared.detail + "\nThe old build's result was taken for the right "
                          "one, so either build may be wrong.");
  }
  return std::nullopt;
}

Result BuildComparison::judgeDifference() {
  Snapshot(*old).addChanges(Snapshot(trial.after), differences);
  if (trial.before
          .walk([&](Operation *op) {
            return WalkResult(failure(differences.contains(op->getLoc())));
          })
          .wasInterrupted())
    trial.rewritten = differences;
  // Lowered by one build, the original could be compared with itself.
  auto lower = std::exchange(trial.execution->request.lower, nullptr);
  Result result = bench.judge(check, trial, seconds);
  trial.execution->request.lower = lower;
  if (result.is(FaultKind::Miscompile)) {
    OwningOpRef<ModuleOp> pinned = trial.before.clone();
    Result earlier = refine(*pinned, *old, /*inputs=*/1);
    return earlier.isViolated() && earlier.detail == result.detail
               ? searchOtherInputs(&result).value_or(result)
               : result;
  }
  if (result.isViolated())
    return result;
  if (Operation *left = findUnlowered(trial.after);
      left && !findUnlowered(*old) && !old->getBody()->empty())
    return makeRegression(FaultKind::InvalidIR, "lowers",
                          "the result no longer lowers",
                          "'" + left->getName().getStringRef().str() +
                              "' is left, where the old build leaves only the "
                              "llvm dialect");
  for (auto entry : trial.before.getOps<FunctionOpInterface>())
    if (result.isInconclusive() && entry.isPublic() &&
        old->lookupSymbol(entry.getName()) &&
        !trial.after.lookupSymbol(entry.getName()))
      return makeRegression(
          FaultKind::Miscompile, "refinement", "a public function is gone",
          "@" + entry.getName().str() + " is only in the old build's result");
  // The original is a correct result. Where a constant stands is ignored.
  trial.exercised |= (!trial.changed || differences.empty()) && trial.executed;
  if (!trial.execution->lacksMeaning && !result.owesOnlyValidity &&
      (result.holds() || check.lowering.empty()))
    return result;
  std::optional<Result> compared = searchOtherInputs(nullptr);
  if (!compared)
    return result;
  trial.exercised |= wasExercised;
  compared->owesOnlyValidity = result.owesOnlyValidity;
  return *compared;
}

Result BuildComparison::run(const Verdict &own) {
  Verdict accepted = runOld();
  bool hasOwn = own.status == Verdict::Status::Holds,
       hasOld = accepted.status == Verdict::Status::Holds;
  if (!hasOwn && hasOld)
    return judgeRefusal(own);
  Result result;
  if (!hasOwn) {
    result = toResult(own, trial.faultKind, "subject");
  } else if (!hasOld) {
    result = bench.judge(check, trial, seconds);
  } else if (isIdentical()) {
    result.identical = trial.exercised = true;
  } else {
    result = judgeDifference();
  }
  result.differs = hasOwn && hasOld && !result.identical;
  if (hasOwn)
    result.stage = Result::Stage::Judged;
  if (oldExecution.refusal == Refusal::LacksPipeline)
    result.oldBuildLacks = accepted.detail;
  return result;
}

Result regionfuzz::compareBuilds(Workbench &bench, const Check &check,
                                 Trial &trial, const Verdict &verdict,
                                 double subjectSeconds) {
  return BuildComparison(bench, check, trial, subjectSeconds).run(verdict);
}
