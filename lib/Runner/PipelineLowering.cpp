//===- PipelineLowering.cpp - Lowering by a check's pipeline --------------===//

#include "lib/Runner/PipelineLowering.h"
#include "lib/Core/CaseText.h"
#include "lib/Core/Pipeline.h"
#include "lib/Runner/Limits.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;
using namespace regionfuzz;
using Phase = Watchdog::Phase;

OwningOpRef<ModuleOp> PipelineLowering::lower(ModuleOp module, StringRef role,
                                              Verdict &whyNot) {
  OwningOpRef<ModuleOp> copy = module.clone();
  orderUsesAsParsed(*copy);
  Execution execution = {check.toolchain};
  Trial trial;
  trial.before = module;
  trial.after = *copy;
  trial.pipeline = check.lowering;
  trial.timeLimit = limits::forSubject(check);
  trial.execution = &execution;

  // Blame lowers in the middle of the subject's run, which these are no part
  // of.
  llvm::SaveAndRestore<ActionObserver *> unobserved(bench.running, nullptr);
  Watchdog &watchdog = bench.shared.watchdog;
  watchdog.enter(Phase::Lowering, trial.timeLimit);
  Verdict verdict = bench.registry.findSubject(pipelineSubjectName)->run(trial);
  bool isLowered =
      verdict.status == Verdict::Status::Holds && verifiesQuietly(*copy);
  watchdog.enter(Phase::Harness,
                 limits::forProperty(check, watchdog.getSpent()));
  if (isLowered)
    return copy;

  // Destroying broken IR would write to freed memory.
  if (!check.toolchain.isProgram())
    (void)copy.release();
  hasDied = verdict.isViolated() && trial.faultKind <= FaultKind::Hang;
  whyNot = Verdict::inconclusive(!hasDied ? role.str() + " does not lower"
                                 : trial.faultKind == FaultKind::Hang
                                     ? "the lowering hangs"
                                     : "the lowering crashes",
                                 verdict.detail);
  return nullptr;
}

void PipelineLowering::anticipate(ArrayRef<Trial> trials) {
  Execution execution = {check.toolchain};
  execution.looksAhead = true;
  std::vector<OwningOpRef<ModuleOp>> results;
  std::vector<Trial> lowerings;
  for (Trial trial : trials) {
    trial.execution = &execution;
    trial.after = *results.emplace_back(trial.before.clone());
    if (bench.registry.findSubject(check.subject)->run(trial).status !=
        Verdict::Status::Holds)
      continue;
    trial.pipeline = check.lowering;
    trial.timeLimit = limits::forSubject(check);
    lowerings.push_back(trial);
    if (trial.changed)
      lowerings.emplace_back(trial).before = trial.after;
  }
  if (!lowerings.empty())
    bench.registry.findSubject(pipelineSubjectName)->anticipate(lowerings);
}
