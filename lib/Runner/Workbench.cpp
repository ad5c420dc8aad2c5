//===- Workbench.cpp - Runs checks in this process ------------------------===//

#include "lib/Runner/Workbench.h"
#include "lib/Core/CaseText.h"
#include "lib/Runner/Feedback.h"
#include "lib/Runner/Limits.h"
#include "lib/Runner/PipelineLowering.h"
#include "mlir/Interfaces/IndexingMapOpInterface.h"
#include "regionfuzz/Core/Identity.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;
using namespace regionfuzz;
using Phase = Watchdog::Phase;

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" [[gnu::weak]] void __lsan_ignore_object(const void *);

FreedMemory regionfuzz::currentFreedMemory = FreedMemory::Released;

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

OwningOpRef<ModuleOp> Workbench::load(const Check &check) {
  shared.watchdog.enter(Phase::Harness, limits::forHarness(check));
  std::vector<Choice> choices;
  OwningOpRef<ModuleOp> module =
      check.ir.empty() ? registry.getGenerator().generateWithChoices(
                             context, check.recipe, choices)
                       : parseUnverified(check.ir, &context);
  shared.trace.choices.assign(choices);
  shared.trace.changes.assign({});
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

static Trial makeTrial(const Check &check, Execution &execution,
                       ModuleOp before, ModuleOp after) {
  Trial trial;
  trial.before = before;
  trial.after = after;
  trial.seed = check.seed;
  trial.pipeline = check.pipeline;
  trial.timeLimit = check.timeLimit;
  trial.inputs = check.inputs;
  trial.execution = &execution;
  return trial;
}

static Result toResult(Verdict verdict, FaultKind kind, StringRef property) {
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
    if (!check.isJudged)
      break;
    if (const std::string &exemption = trial.execution->exemption;
        property.kind > FaultKind::InvalidIR && !exemption.empty()) {
      if (trial.changed)
        result = Result::inconclusive(exemption);
      break;
    }
    bool isMLIR = property.kind == FaultKind::InvalidIR ||
                  property.kind == FaultKind::RoundTrip;
    if (property.kind != FaultKind::Crash)
      shared.watchdog.enter(isMLIR ? Phase::Subject : Phase::Harness, limit);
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

Result Workbench::run(const Check &check, const Watcher &watcher) {
  std::vector<OwningOpRef<ModuleOp>> copies;
  while (copies.size() < check.copies && !check.toolchain.isProgram())
    copies.push_back(load(check));
  OwningOpRef<ModuleOp> before = load(check);
  if (!before)
    return Result::inconclusive("the case does not parse back");
  OwningOpRef<ModuleOp> after = before->clone();
  orderUsesAsParsed(*after);
  Execution execution = {check.toolchain, check.copies, check.measuresWork};
  PipelineLowering lowering(*this, check);
  if (!check.lowering.empty())
    execution.lowering = &lowering;
  Trial trial = makeTrial(check, execution, *before, *after);
  if (check.wantsFeedback)
    resetFeedback(shared.features);

  ActionObserver observer(trial, shared, check.wantsFeedback,
                          watcher.atRewrite);
  execution.beginOwnWork = [&] { observer.restart(); };
  Verdict verdict = runSubject(check, trial, observer,
                               watcher.atRewrite ? limits::forHarness(check)
                                                 : check.timeLimit);
  double subjectSeconds = shared.watchdog.getSpent();
  bool finished = verdict.status == Verdict::Status::Holds;
  shared.watchdog.enter(finished ? Phase::ResultWalk : Phase::Harness,
                        limits::forResultWalk(check, subjectSeconds));
  if (check.wantsFeedback)
    addCoverage(shared.features);
  bool didOwnWork = finished && execution.fired.value_or(observer.finish());

  // The module is not the case, so a crash on it is no finding.
  trial.runSubjectOn = [&](ModuleOp module) {
    OwningOpRef<ModuleOp> original = module.clone();
    orderUsesAsParsed(module);
    Execution again = {check.toolchain};
    Trial rerun = makeTrial(check, again, *original, module);
    double limit = limits::forProperty(check, subjectSeconds);
    shared.watchdog.enter(Phase::Variant, limit);
    bool isValid = registry.findSubject(check.subject)->run(rerun).status ==
                       Verdict::Status::Holds &&
                   verifiesQuietly(module);
    shared.watchdog.enter(Phase::Harness, limit);
    return isValid;
  };
  Result result = finished ? judge(check, trial, subjectSeconds)
                           : toResult(verdict, trial.faultKind, "subject");
  shared.watchdog.enter(Phase::Harness,
                        limits::forProperty(check, subjectSeconds));
  bool hasAnswered = trial.answered && !result.isInconclusive();
  result.changed = trial.changed || trial.answered || verdict.isViolated();
  result.fired =
      (trial.changed && didOwnWork) || trial.answered || result.isViolated();
  result.executed = trial.executed;
  result.exercised = result.fired && (trial.exercised || hasAnswered);
  result.usedPatterns = observer.usedPatterns;
  result.patterns = observer.listPatterns();
  result.site = execution.crashSite;
  result.isLowered = lowering.showsViolation;
  if (lowering.hasDied && !result.isViolated())
    result.stage = Result::Stage::HarnessDied;
  result.isTainted =
      finished && !check.toolchain.isProgram() &&
      (result.is(FaultKind::InvalidIR) || result.is(FaultKind::Crash));
  // A write through an erased value may have hit the original.
  if (result.isViolated() && !(result.isTainted && result.usesErasedValue()))
    result.pinned = toGenericText(*before);
  if (!result.isViolated() && finished && check.wantsFeedback)
    addChanges(shared.features, check.subject, trial);
  if (result.fired && !result.isViolated() && check.measuresWork)
    shared.trace.changes.assign(listKindsOfChange(trial));
  if (watcher.atEnd)
    watcher.atEnd(trial, result);
  // Destroying broken IR would write to freed memory, and a subject that gave
  // up half-way may have left it so.
  if (result.isTainted || (!finished && !isSameIR(*before, *after))) {
    Operation *abandoned = after.release();
    if (__lsan_ignore_object)
      __lsan_ignore_object(abandoned);
  }
  return result;
}

void Workbench::anticipate(ArrayRef<Check> checks) {
  const Check &first = checks.front();
  Execution execution = {first.toolchain, 0, first.measuresWork};
  std::vector<OwningOpRef<ModuleOp>> cases;
  std::vector<Trial> trials;
  double limit = 0;
  for (const Check &check : checks) {
    limit += limits::forHarness(check);
    if (*cases.emplace_back(load(check)))
      trials.push_back(makeTrial(check, execution, *cases.back(), nullptr));
  }
  shared.watchdog.enter(Phase::Harness, limit);
  if (!trials.empty())
    registry.findSubject(first.subject)->anticipate(trials);
  if (!first.lowering.empty() && first.toolchain.isProgram())
    PipelineLowering(*this, first).anticipate(trials);
}
