//===- Document.cpp - The files and figures of a finding ------------------===//

#include "lib/Core/CaseText.h"
#include "lib/Core/OptProgram.h"
#include "lib/Runner/CaseFile.h"
#include "lib/Runner/Limits.h"
#include "lib/System/Deadline.h"
#include "lib/Triage/Confirm.h"
#include "lib/Triage/Examine.h"
#include "regionfuzz/Dialect/Nest.h"

using namespace mlir;
using namespace regionfuzz;
using Phase = Watchdog::Phase;

static constexpr unsigned freshAttempts = 5;

namespace {

struct OpCounts {
  unsigned all = 0;
  bool hasNest = false, hasUnregistered = false;
};

struct NativeRun {
  Check check;
  SecondOpinion secondOpinion;
  auto fields() { return std::tie(check, secondOpinion); }
};

} // namespace

static OpCounts countKinds(Workbench &bench, const Check &check) {
  OwningOpRef<ModuleOp> module = bench.load(check);
  OpCounts counts = {countOps(*module), false, holdsUnregisteredOp(*module)};
  module->walk([&](Operation *op) {
    counts.hasNest |= isa_and_nonnull<nest::NestDialect>(op->getDialect());
  });
  return counts;
}

static std::string printAfter(Workbench &bench, const Check &check) {
  std::string text;
  auto atEnd = [&](Trial &trial, const Result &result) {
    if (result.stage != Result::Stage::Judged)
      return;
    // An erased block would print as whatever took its place.
    WalkResult search = trial.after->walk([](Operation *op) {
      return WalkResult(
          success(llvm::all_of(op->getSuccessors(), [&](Block *successor) {
            return llvm::is_contained(
                llvm::make_pointer_range(*op->getParentRegion()), successor);
          })));
    });
    if (result.is(FaultKind::InvalidIR))
      text = search.wasInterrupted() ? "" : toGenericText(trial.after);
    else if (trial.changed || result.is(FaultKind::RoundTrip))
      text = toCustomText(trial.after);
  };
  bench.run(check, {.atEnd = atEnd});
  return text;
}

static std::optional<bool> runNatively(Workbench &bench, const NativeRun &run) {
  std::optional<bool> differs;
  auto atEnd = [&](Trial &trial, const Result &) {
    Watchdog &watchdog = bench.shared.watchdog;
    watchdog.enter(Phase::Harness, limits::nativeCompile);
    differs = run.secondOpinion(trial.before, trial.after, [&] {
      watchdog.enter(Phase::Subject, limits::nativeRun);
    });
  };
  bench.run(run.check, {.atEnd = atEnd});
  return differs;
}

static StringRef askSecondOpinion(Worker &worker, const Check &check,
                                  SecondOpinion secondOpinion) {
  if (!secondOpinion || isTimeUp())
    return "not run";
  std::optional<std::optional<bool>> differs =
      worker.call(runNatively, NativeRun{check, secondOpinion});
  // The result may trap, or never end.
  if (!differs)
    return worker.getShared().watchdog.getPhase() == Phase::Subject &&
                   !mustAbandonWork()
               ? "confirmed"
               : "not run";
  return !*differs ? "not run" : **differs ? "confirmed" : "not confirmed";
}

/// We print the ops that only the program knows in generic form.
static void useOwnSyntax(Finding &finding, const Check &check) {
  std::vector<std::string> printed =
      OptProgram(check.toolchain)
          .convert({check.ir, finding.after}, OptProgram::Syntax::Custom);
  finding.shown = printed[0];
  if (!finding.after.empty() && !printed[1].empty())
    finding.after = printed[1];
}

void regionfuzz::document(Worker &worker, const ExamineOptions &options,
                          Examined &examined, const Check &original) {
  Finding &finding = examined.finding;
  const Fault &fault = examined.fault;
  const Check &check = fault.check;
  OpCounts counts = worker.call(countKinds, check).value_or(OpCounts());
  finding.ops = counts.all;
  finding.needsNest = counts.hasNest;
  finding.needsUnregistered = counts.hasUnregistered;
  finding.mlirVersion = Toolchain().version;
  // Custom syntax can lose the very detail that the fault needs.
  Check printed = check;
  printed.ir = printCase(worker, check).value_or(check.ir);
  printed.timeLimit = limits::forVariant(check);
  bool isKept = fault.repeats != Fault::Repeats::Always ||
                worker.run(printed).is(fault.result.kind);
  finding.reduced = formatCase(check, isKept ? printed.ir : check.ir,
                               {"RUN: " + getCommand(finding, "%s")});
  finding.original =
      formatCase(original, printCase(worker, original).value_or(original.ir));

  // Hangs are slow, and a run that the deadline cuts short counts for nothing.
  finding.attempts = 1;
  finding.reproduced = fault.repeats != Fault::Repeats::Never;
  Fault natural = fault;
  if (check.freedMemory == FreedMemory::Overwritten)
    natural.check.freedMemory = FreedMemory::Released;
  if (!fault.result.is(FaultKind::Hang))
    if (unsigned failures = countRepeats(worker, natural, freshAttempts);
        !mustAbandonWork()) {
      finding.attempts = freshAttempts;
      finding.reproduced = failures;
    }
  finding.flaky |= finding.reproduced < finding.attempts;
  if (finding.kind != FaultKind::Hang && finding.kind != FaultKind::Crash)
    finding.after = worker.call(printAfter, check).value_or("");
  if (finding.kind == FaultKind::Miscompile)
    finding.jit = askSecondOpinion(
        worker, check,
        fault.result.isLowered ? nullptr : options.secondOpinion);
  if (counts.hasUnregistered && check.toolchain.isProgram())
    useOwnSyntax(finding, check);
  worker.retire();
}
