//===- Workbench.cpp - Runs checks in this process ------------------------===//

#include "lib/Runner/Workbench.h"
#include "lib/Core/CaseText.h"
#include "lib/Core/Compare.h"
#include "lib/Executor/Executor.h"
#include "lib/Runner/Feedback.h"
#include "lib/Runner/Limits.h"
#include "lib/Runner/TwoBuilds.h"
#include "lib/System/Assert.h"
#include "lib/System/Deadline.h"
#include "mlir/Interfaces/IndexingMapOpInterface.h"
#include "regionfuzz/Core/Identity.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;
using namespace regionfuzz;
using Phase = Watchdog::Phase;

FreedMemory regionfuzz::currentFreedMemory = FreedMemory::Released;
void (*regionfuzz::onChangeOfIR)(Operation *) = nullptr;

Workbench::Workbench(const Registry &registry, SharedState &shared)
    : registry(registry), shared(shared),
      context(registry.getDialects(), MLIRContext::Threading::DISABLED) {
  context.allowUnregisteredDialects();
  // Printing an op that does not verify is not safe.
  context.printOpOnDiagnostic(false);
  context.getDiagEngine().registerHandler([](Diagnostic &) {});
  context.registerActionHandler([this](llvm::function_ref<void()> transform,
                                       const tracing::Action &action) {
    running ? running->handle(transform, action) : transform();
  });
  // Loads the generator's dialects, which forked workers then inherit.
  registry.getGenerator().generate(context, {.ops = 1});
  if (registry.preloadsDialects)
    context.loadAllAvailableDialects();
}

const Property &Workbench::getRefinement() const {
  return *llvm::find_if(registry.getProperties(), [](const Property &property) {
    return property.name == "refinement";
  });
}

bool Workbench::isUndefined(const Check &check, ModuleOp module) {
  Execution execution = {{check.toolchain}};
  Trial probe = makeTrial(check, execution, module, module);
  probe.inputs = 3;
  getRefinement().check(probe);
  return !probe.executed && !execution.lacksMeaning;
}

/// A variation may put an access out of bounds, or make sizes disagree. Such a
/// case compares nothing, and a pass may do with it what it likes.
OwningOpRef<ModuleOp> Workbench::generate(const Check &check) {
  constexpr unsigned triesForDefined = 4;
  Recipe recipe = check.recipe;
  for (unsigned tries = 1;; ++tries) {
    std::vector<Choice> choices;
    OwningOpRef<ModuleOp> module =
        registry.getGenerator().generateWithChoices(context, recipe, choices);
    shared.trace.choices.assign(choices);
    if (recipe.variations.empty() || !isUndefined(check, *module))
      return module;
    ++recipe.variations.back().seed;
    if (tries >= triesForDefined)
      recipe.variations.pop_back();
  }
}

OwningOpRef<ModuleOp> Workbench::load(const Check &check) {
  shared.watchdog.enter(Phase::Harness, limits::forHarness(check));
  OwningOpRef<ModuleOp> module =
      check.ir.empty() ? generate(check) : parseUnverified(check.ir, &context);
  if (!check.ir.empty())
    shared.trace.choices.assign({});
  shared.trace.sites.assign({});
  if (!module)
    return nullptr;
  // Named ops store their maps when they are first asked, which would look like
  // a subject's work.
  module->walk([](IndexingMapOpInterface op) { op.getIndexingMaps(); });
  Random random(check.seed);
  if (const Subject *subject = registry.findSubject(check.subject))
    subject->pinArguments(*module, random);
  assignIdentities(*module);
  return module;
}

Trial regionfuzz::makeTrial(const Check &check, Execution &execution,
                            ModuleOp before, ModuleOp after) {
  Trial trial;
  trial.before = before;
  trial.after = after;
  trial.seed = check.seed;
  trial.pipeline = check.pipeline;
  trial.timeLimit = check.timeLimit;
  trial.inputs = check.inputs;
  trial.distinctBuffers = check.distinctBuffers;
  trial.execution = &execution;
  return trial;
}

Result regionfuzz::toResult(Verdict verdict, FaultKind kind,
                            StringRef property) {
  return {verdict.status, std::move(verdict.rule), std::move(verdict.detail),
          kind, property.str()};
}

Result Workbench::judge(const Check &check, Trial &trial,
                        double subjectSeconds) {
  double limit = limits::forProperty(check, subjectSeconds);
  shared.watchdog.enter(Phase::ResultWalk,
                        limits::forResultWalk(check, subjectSeconds));
  if (!trial.execution->fired)
    trial.changed = !isSameIR(trial.before, trial.after);
  Result result;
  for (const Property &property : registry.getProperties()) {
    if (const std::string &exemption = trial.execution->exemption;
        property.kind > FaultKind::InvalidIR &&
        property.kind != FaultKind::PatternContract && !exemption.empty()) {
      if (trial.changed)
        result = Result::inconclusive(exemption);
      result.owesOnlyValidity = true;
      continue;
    }
    bool isMLIR = property.kind == FaultKind::InvalidIR ||
                  property.kind == FaultKind::RoundTrip;
    if (property.kind != FaultKind::Crash)
      shared.watchdog.enter(isMLIR ? Phase::Subject : Phase::Harness,
                            property.kind == FaultKind::Miscompile
                                ? limit + limits::forFuel
                                : limit);
    trial.execution->isUndecided = result.isInconclusive();
    Verdict verdict = property.check(trial);
    if (verdict.isViolated() ||
        (verdict.isInconclusive() && !result.isInconclusive()))
      result = toResult(std::move(verdict), property.kind, property.name);
    if (result.isViolated())
      break;
  }
  shared.watchdog.enter(Phase::Harness, limit);
  result.stage = Result::Stage::Judged;
  return result;
}

Verdict Workbench::runSubject(const Check &check, Trial &trial,
                              ActionObserver &observer, double seconds) {
  llvm::SaveAndRestore observing(running, &observer);
  llvm::SaveAndRestore keeping(currentFreedMemory, check.freedMemory);
  // A program has limits of its own, so only our work around it is timed here.
  if (check.toolchain.isProgram())
    shared.watchdog.enter(Phase::Harness, limits::forProperty(check, seconds));
  else
    shared.watchdog.enter(Phase::Subject, seconds);
  return registry.findSubject(check.subject)->run(trial);
}

bool Workbench::runSubjectOn(const Check &check, ModuleOp module,
                             double seconds) {
  OwningOpRef<ModuleOp> original = module.clone();
  orderUsesAsParsed(module);
  Execution execution = {{check.toolchain}};
  Trial trial = makeTrial(check, execution, *original, module);
  shared.watchdog.enter(Phase::Variant, seconds);
  bool isValid = registry.findSubject(check.subject)->run(trial).status ==
                     Verdict::Status::Holds &&
                 verifiesQuietly(module);
  shared.watchdog.enter(Phase::Harness, seconds);
  return isValid;
}

OwningOpRef<ModuleOp> Workbench::lower(const Check &check, ModuleOp module,
                                       StringRef role, Verdict &whyNot,
                                       bool &hasDied) {
  OwningOpRef<ModuleOp> copy = module.clone();
  orderUsesAsParsed(*copy);
  // Blame lowers in the middle of the subject's run, which this is no part of.
  llvm::SaveAndRestore<ActionObserver *> unobserved(running, nullptr);
  double seconds = limits::forSubject(check);
  shared.watchdog.enter(Phase::Lowering, seconds);
  Executor::Answer answer =
      Executor::get(check.toolchain).run(*copy, {check.lowering, seconds});
  bool isLowered = std::holds_alternative<Executor::Finished>(answer) &&
                   verifiesQuietly(*copy);
  shared.watchdog.enter(Phase::Harness,
                        limits::forProperty(check, shared.watchdog.getSpent()));
  if (isLowered)
    return copy;
  abandon(copy);
  whyNot = Verdict::inconclusive(role.str() + " does not lower");
  if (auto *declined = std::get_if<Executor::Declined>(&answer))
    whyNot.detail = declined->detail;
  if (auto *failed = std::get_if<Executor::Failed>(&answer)) {
    whyNot.detail = failed->detail;
    if ((hasDied = failed->kind <= FaultKind::Hang))
      whyNot.rule = failed->kind == FaultKind::Hang ? "the lowering hangs"
                                                    : "the lowering crashes";
  }
  return nullptr;
}

Result Workbench::run(const Check &check, const Watcher &watcher) {
  const Subject *subject = registry.findSubject(check.subject);
  REGIONFUZZ_ASSERT(subject, "a check names a registered subject");
  std::vector<OwningOpRef<ModuleOp>> copies;
  while (copies.size() < check.copies && !check.toolchain.isProgram())
    copies.push_back(load(check));
  OwningOpRef<ModuleOp> before = load(check);
  if (!before)
    return Result::inconclusive("the case does not parse back");
  OwningOpRef<ModuleOp> after = before->clone();
  orderUsesAsParsed(*after);
  Execution execution = {
      {check.toolchain, check.lowering, check.copies, check.measuresWork,
       !check.against, check.triesAllInputs, check.checksPatterns,
       check.ir.empty() || (check.retries != 0 && check.copies != 0)}};
  bool loweringHasDied = false;
  if (!check.lowering.empty())
    execution.request.lower = [&](ModuleOp module, StringRef role,
                                  Verdict &whyNot) {
      return lower(check, module, role, whyNot, loweringHasDied);
    };
  Trial trial = makeTrial(check, execution, *before, *after);
  if (check.wantsFeedback)
    resetFeedback(shared.features);

  ActionObserver observer(trial, shared, check.wantsFeedback,
                          watcher.atRewrite);

  onChangeOfIR = watcher.atChange;
  Verdict verdict = runSubject(check, trial, observer,
                               watcher.atRewrite ? limits::forHarness(check)
                                                 : check.timeLimit);
  onChangeOfIR = nullptr;
  double subjectSeconds = shared.watchdog.getSpent();
  bool finished = verdict.status == Verdict::Status::Holds;
  shared.watchdog.enter(finished ? Phase::ResultWalk : Phase::Harness,
                        limits::forResultWalk(check, subjectSeconds));
  if (check.wantsFeedback)
    addCoverage(shared.features);
  bool didOwnWork = finished && execution.fired.value_or(observer.finish());

  double limit = limits::forProperty(check, subjectSeconds);
  trial.runSubjectOn = [&](ModuleOp module) {
    return runSubjectOn(check, module, limit);
  };
  Result result =
      check.against && !verdict.isViolated()
          ? compareBuilds(*this, check, trial, verdict, subjectSeconds)
      : finished ? judge(check, trial, subjectSeconds)
                 : toResult(verdict, trial.faultKind, "subject");
  shared.watchdog.enter(Phase::Harness, limit);

  result.changed = trial.changed || trial.answered || result.needsOldBuild ||
                   verdict.isViolated();
  result.fired =
      (trial.changed && didOwnWork) || trial.answered || result.differs;
  result.executed = trial.executed;
  result.reachedChange = execution.reachedChange;
  result.exercised =
      result.fired && result.holds() && (trial.exercised || trial.answered);
  result.decisions = execution.decisions;
  result.decisionsBothWays = execution.decisionsBothWays;
  result.missesPatternResults = observer.missesPatternResults;
  if (result.is(FaultKind::PatternContract))
    result.pattern = execution.brokenPattern;
  result.usedPatterns = observer.usedPatterns;
  result.patterns = observer.listPatterns();
  result.site = execution.crashSite;
  result.isLowered = execution.isLowered;
  if (loweringHasDied && !result.isViolated())
    result.stage = Result::Stage::HarnessDied;
  bool isBroken =
      finished && !check.toolchain.isProgram() && !result.needsOldBuild &&
      (result.is(FaultKind::InvalidIR) || result.is(FaultKind::Crash));
  // The later properties of validity are asked only where all pointers hold.
  result.isTainted =
      isBroken && (result.is(FaultKind::Crash) || result.property == "links");
  // A write through an erased value may have hit the original.
  if (result.isViolated() && !(result.isTainted && result.usesErasedValue()))
    result.pinned = toGenericText(*before);
  if (result.isViolated() && result.kind > FaultKind::Hang &&
      result.kind != FaultKind::PatternContract &&
      result.property != acceptanceProperty)
    result.unmetPrecondition =
        subject->findUnmetPrecondition(trial, result.kind);
  if (!result.isViolated() && finished && check.wantsFeedback)
    addChanges(shared.features, check.subject, trial);

  if (finished && !result.isViolated() && check.measuresWork &&
      check.listsSites && check.ir.empty())
    shared.trace.sites.assign(listVisitedOps(trial, observer.patternsByOp));
  if (watcher.atEnd)
    watcher.atEnd(trial, result);
  // A subject that gave up half-way may have left broken IR too.
  if (isBroken || (!finished && !isSameIR(*before, *after)))
    abandon(after);
  return result;
}

void Workbench::anticipate(ArrayRef<Check> checks) {
  const Check &first = checks.front();
  Execution execution = {
      // Most outputs of two builds are the same, and then need no lowering.
      {first.toolchain, first.against ? StringRef() : first.lowering, 0,
       first.measuresWork, !first.against}};
  std::vector<OwningOpRef<ModuleOp>> cases;
  std::vector<Trial> trials;
  double limit = 0;
  for (const Check &check : checks) {
    limit += limits::forHarness(check);
    if (*cases.emplace_back(load(check)))
      trials.push_back(makeTrial(check, execution, *cases.back(), nullptr));
  }
  shared.watchdog.enter(Phase::Harness, limit);
  if (trials.empty())
    return;
  const Subject *subject = registry.findSubject(first.subject);
  subject->anticipate(trials);
  if (!first.against)
    return;
  Execution old = {{*first.against}};
  for (Trial &trial : trials)
    trial.execution = &old;
  llvm::SaveAndRestore hurry(workGrace, reductionGrace / 2);
  subject->anticipate(trials);
}

std::string regionfuzz::printResult(Workbench &bench, const Check &check) {
  std::string text;
  auto atEnd = [&](Trial &trial, const Result &result) {
    if (result.stage == Result::Stage::Judged && !result.isViolated())
      text = toGenericText(trial.after);
  };
  bench.run(check, {.atEnd = atEnd});
  return text;
}
