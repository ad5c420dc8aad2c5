//===- Identify.cpp - The signature and the facts of a fault --------------===//

#include "lib/Core/Pipeline.h"
#include "lib/Reduce/Blame.h"
#include "lib/Reduce/Changes.h"
#include "lib/Triage/Stages.h"

using namespace mlir;
using namespace regionfuzz;

/// A user's code inherits the folds of MLIR's drivers, and may borrow
/// canonicalization patterns. Returns the fault under such stock code alone.
static std::optional<Fault> findInStandIn(Worker &worker,
                                          const ExamineOptions &options,
                                          const Fault &fault) {
  bool isPattern = fault.blame.kind == Blame::Kind::Pattern;
  auto tryStandIn = [&](StringRef subject, std::string pipeline) {
    Check check = fault.check;
    check.toolchain = options.local;
    check.subject = subject;
    check.pipeline = std::move(pipeline);
    std::optional<Fault> found = findAlike(worker, check, fault);
    return found && (!isPattern || found->blame == fault.blame) ? found
                                                                : std::nullopt;
  };
  auto isUsers = [&] { return options.isStock && !options.isStock(fault); };
  if (fault.result.needsOldBuild || (isPattern && !isUsers()))
    return std::nullopt;
  if (isPattern)
    if (auto found =
            tryStandIn(pipelineSubjectName,
                       Pipeline{{{{}, canonicalizerName.str(), {}}}}.str()))
      return found;
  if (isPattern || StringRef(fault.check.subject).starts_with("core/"))
    return std::nullopt;
  for (const std::string &driver : options.bareDrivers)
    if (std::optional<Fault> found = tryStandIn(pipelineSubjectName, driver))
      return found;
  return isUsers() ? tryStandIn(foldSubjectName, "") : std::nullopt;
}

/// Leaves out the changes to ops that only carry a value to an output.
static std::vector<std::string> keepNeeded(std::vector<std::string> changes,
                                           const Trigger &trigger) {
  auto isNeeded = [&](StringRef change) {
    return llvm::any_of(trigger, [&](const Fact &fact) {
      return change.split(": ").first == fact.name;
    });
  };
  if (llvm::any_of(changes, [&](StringRef change) {
        return isNeeded(change) && !change.contains(formMark);
      }))
    std::erase_if(changes, std::not_fn(isNeeded));
  return changes;
}

/// Returns the most ops with regions around an op of a function.
static unsigned measureNesting(Workbench &bench, const Check &check) {
  int depth = -2, deepest = 0;
  if (OwningOpRef<ModuleOp> module = bench.load(check))
    module->walk([&](Operation *op, const WalkStage &stage) {
      if (op->getNumRegions() != 0)
        depth += stage.isBeforeAllRegions() - stage.isAfterAllRegions();
      deepest = std::max(deepest, depth);
    });
  return deepest;
}

static void addFacts(const Registry &registry, Examined &examined) {
  Finding &finding = examined.finding;
  Fault &fault = examined.fault;
  const Fault &plainest = examined.plainest;
  finding.id = finding.signature.getId();
  finding.toolchain = fault.check.toolchain;
  finding.kind = plainest.result.kind;
  if (fault.check.subject != pipelineSubjectName &&
      registry.findSubject("mlir/" + finding.pass))
    fault.check.subject = "mlir/" + finding.pass;
  finding.subject = fault.check.subject;
  finding.pipeline = fault.check.pipeline;
  if (!fault.result.isLowered)
    fault.check.lowering.clear();
  finding.lowering = fault.check.lowering;
  if (fault.result.needsOldBuild) {
    finding.againstFlags = {"--against=" + fault.check.against->program};
    for (const std::string &argument : fault.check.against->arguments)
      finding.againstFlags.push_back("--against-arg=" + argument);
  }
  finding.property = plainest.result.property;
  finding.rule = plainest.result.rule;
  finding.detail = fault.result.detail;
  finding.blame = plainest.blame.str();
  if (finding.blame.empty())
    finding.blame = plainest.result.site;
  if (const std::string &step = plainest.blame.step; !step.empty())
    finding.blame.insert(0, finding.blame.empty() ? step : step + ": ");
  finding.flaky = fault.repeats != Fault::Repeats::Always;
  for (const Fact &fact : examined.trigger)
    if (fact.namesOp())
      finding.keyOps.push_back(fact.name);
}

Examined regionfuzz::identify(Worker &worker, const ExamineOptions &options,
                              const Fault &fault, bool isReduced) {
  const Registry &registry = worker.getRegistry();
  std::optional<Fault> local = fault.check.toolchain.isProgram()
                                   ? findLocally(worker, options, fault)
                                   : fault;
  Examined examined = {{}, fault, local.value_or(fault)};
  Fault &plainest = examined.plainest;
  bool isDrivers = false;
  if (std::optional<Fault> found = findInStandIn(worker, options, plainest)) {
    isDrivers = plainest.blame.kind != Blame::Kind::Pattern;
    local = plainest = *found;
  }

  std::optional<Trigger> trigger =
      isReduced ? findTrigger(worker, plainest) : std::nullopt;
  if (!local && isReduced)
    plainest.blame = findBlameInProgram(worker, plainest);
  if (plainest.blame.kind == Blame::Kind::None && isReduced)
    plainest.blame = findBlameOutsideDrivers(worker, plainest);
  if (trigger && !isDrivers)
    addOptions(registry, plainest, *trigger);
  examined.trigger = trigger.value_or(Trigger());

  Finding &finding = examined.finding;
  finding.stock = local && options.isStock && options.isStock(*local);
  finding.pass = getPassNames(registry, fault.check);
  // A failure that did not repeat can only be judged by where it happened.
  if (fault.repeats == Fault::Repeats::Never && !fault.result.pass.empty())
    finding.pass = fault.result.pass;
  finding.signature =
      Signature::get(plainest, finding.pass, trigger,
                     {finding.stock, isDrivers,
                      !isDrivers && !runsPipeline(registry, plainest.check)});
  if (!finding.stock && isReduced) {
    examined.rewrite =
        keepNeeded(describeGuiltyStep(worker, plainest), examined.trigger);
    // A trigger names an op once, so it cannot tell that a walk stops early.
    if (worker.call(measureNesting, plainest.check) > 3U) {
      finding.signature.conditions.push_back("deep nesting");
      llvm::sort(finding.signature.conditions);
    }
  }
  if (plainest.result.is(FaultKind::Miscompile))
    finding.signature.rewrite = examined.rewrite;
  addFacts(registry, examined);
  return examined;
}
