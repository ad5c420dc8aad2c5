//===- Confirm.cpp - Seeing a failure again -------------------------------===//

#include "lib/Core/CaseText.h"
#include "lib/Core/Pipeline.h"
#include "lib/Reduce/Blame.h"
#include "lib/Runner/Limits.h"
#include "lib/System/Deadline.h"
#include "lib/Triage/Stages.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;
using namespace regionfuzz;
using Repeats = Fault::Repeats;

static constexpr unsigned freshAttempts = 10;
static constexpr unsigned controlChecks = 32;

/// An edit often turns a value into an argument, whose input must be found.
static constexpr unsigned inputsWhileReducing = 16;

unsigned regionfuzz::countRepeats(Worker &worker, const Fault &fault,
                                  unsigned attempts) {
  unsigned failures = 0;
  Check check = fault.check;
  for (unsigned attempt = 0; attempt < attempts; ++attempt) {
    Result result = runFresh(worker, check, attempt);
    failures += result.is(fault.result.kind);
    // A corrupted heap can make a run hang, and the long limit is expensive.
    if (result.is(FaultKind::Hang) && !fault.result.is(FaultKind::Hang))
      check.timeLimit = limits::forVariant(check);
  }
  return failures;
}

/// Returns "" if the case does not verify, as a user's row may bring about.
static std::string printIfValid(Workbench &bench, const Check &check) {
  OwningOpRef<ModuleOp> module = bench.load(check);
  return module && verifiesQuietly(*module) ? toGenericText(*module) : "";
}

/// Only our own reading of a program's output shows a miscompile. Returns why
/// that reading may be at fault, or "".
static StringRef findMisreading(Worker &worker, const Fault &fault) {
  Check control = fault.check;
  control.pipeline = Pipeline().str();
  // A program of our version reads a case as we do, once it has been printed.
  if (control.toolchain.version == Toolchain().version) {
    control.subject = roundTripSubjectName;
    control.toolchain = {};
    if (!worker.run(control).isViolated())
      return "";
    control.subject = fault.check.subject;
    control.toolchain = fault.check.toolchain;
  }
  return worker.run(control).isViolated()
             ? "the program and this MLIR read the case differently"
             : "";
}

Fault regionfuzz::confirm(Worker &worker, Check check, const Result &result) {
  check.wantsFeedback = check.measuresWork = false;
  check.inputs = std::max(check.inputs, inputsWhileReducing);
  if (check.ir.empty()) {
    llvm::SaveAndRestore urgent(worker.ignoresDeadline, true);
    std::optional<std::string> text = worker.call(printIfValid, check);
    if (!text || text->empty())
      return {check, Result::inconclusive(
                         text ? "the generated case does not verify"
                              : "the case of a failure cannot be printed")};
    check.ir = *text;
  }
  if (!result.pinned.empty())
    check.ir = result.pinned;

  // A hang has used up the long limit once, and will again when it is reduced.
  double longLimit = check.timeLimit;
  Fault fault = {check, {}};
  if (result.is(FaultKind::Hang))
    fault.check.timeLimit = limits::forFirstTry(check);
  for (unsigned attempt = 0; !fault.result.isViolated(); ++attempt) {
    if (attempt == freshAttempts || mustAbandonWork())
      return {check,
              result,
              {result.pattern.empty() ? Blame::Kind::NotYetKnown
                                      : Blame::Kind::Pattern,
               result.pattern},
              mustAbandonWork() ? Repeats::Always : Repeats::Never};
    bool overwrites = attempt == 1 && result.is(FaultKind::Crash) &&
                      !check.toolchain.isProgram();
    fault.check.freedMemory =
        overwrites ? FreedMemory::Overwritten : FreedMemory::Released;
    fault.result = runFresh(worker, fault.check, attempt);
    fault.repeats =
        attempt == 0 || overwrites ? Repeats::Always : Repeats::Sometimes;
  }
  isolatePass(worker, fault);
  if (!check.toolchain.isProgram() && !fault.result.needsOldBuild &&
      (fault.result.is(FaultKind::Crash) || fault.result.is(FaultKind::Hang) ||
       fault.result.is(FaultKind::InvalidIR))) {
    Check spared = fault.check;
    spared.freedMemory = FreedMemory::Kept;
    if (Result seen = runFresh(worker, spared);
        seen.usesErasedValue() ||
        (seen.is(FaultKind::Crash) && seen.site.empty()))
      fault = {spared, seen};
  }
  fault.blame = findBlame(worker, fault.check, fault.result);
  fault.check.timeLimit = longLimit;
  if (check.toolchain.isProgram() && !check.against &&
      fault.result.is(FaultKind::Miscompile))
    if (StringRef reason = findMisreading(worker, fault); !reason.empty())
      fault.result = Result::inconclusive(reason.str());
  return fault;
}

std::optional<Fault> regionfuzz::blameHistory(Worker &worker,
                                              const Fault &crash,
                                              ArrayRef<Check> history) {
  auto crashesAfter = [&](ArrayRef<Check> earlier, unsigned copies = 0) {
    worker.retire();
    for (Check check :
         llvm::concat<const Check>(earlier, ArrayRef(crash.check))) {
      check.wantsFeedback = false;
      check.copies += copies;
      if (worker.run(check).is(FaultKind::Crash))
        return true;
    }
    return false;
  };
  if (history.empty() || !crashesAfter(history))
    return std::nullopt;
  // The culprit is the first check of the shortest tail that still crashes.
  size_t start = 0;
  for (size_t end = history.size(); end - start > 1;) {
    size_t middle = (start + end) / 2;
    (crashesAfter(history.drop_front(middle)) ? start : end) = middle;
  }
  // A crash that reads stale memory needs its history too, but only for the
  // layout of the heap. The copies change that, and other passes may leave one
  // that does as well.
  auto getPasses = [&](const Check &check) {
    return getPassNames(worker.getRegistry(), check);
  };
  std::string suspect = getPasses(history[start]);
  auto isControlCrashing = [&](const Check &control) {
    return getPasses(control) != suspect && crashesAfter(control);
  };
  if (!crashesAfter(history[start]) ||
      !crashesAfter(history[start], /*copies=*/1) ||
      isControlCrashing(crash.check) ||
      llvm::any_of(history.take_back(controlChecks), isControlCrashing) ||
      mustAbandonWork())
    return std::nullopt;
  Result result = {.status = Verdict::Status::Violated,
                   .rule = "it corrupts memory, so that a later check crashes",
                   .kind = FaultKind::Crash,
                   .property = crash.result.property};
  result.detail =
      llvm::formatv("{0}. That one ran {1}, and ended thus: {2}", result.rule,
                    getPasses(crash.check), crash.result.detail);
  Fault culprit = confirm(worker, history[start], result);
  return culprit.result.isViolated() ? std::optional(culprit) : std::nullopt;
}

std::optional<Fault> regionfuzz::findAlike(Worker &worker, Check check,
                                           const Fault &fault, bool confirms) {
  double longLimit = check.timeLimit;
  check.timeLimit = limits::forVariant(check);
  for (unsigned attempt = 0;
       attempt < (fault.result.is(FaultKind::Crash) ? 4 : 1); ++attempt) {
    check.copies = attempt;
    Result result = worker.run(check);
    if (!result.isViolated() && result.stage != Result::Stage::Judged)
      break;
    if (!failAlike(fault.result, result) &&
        !(result.is(FaultKind::Crash) && fault.result.is(FaultKind::InvalidIR)))
      continue;
    check.copies = 0;
    check.timeLimit = longLimit;
    if (!confirms && result.kind > FaultKind::Hang)
      return Fault{check, result, findBlame(worker, check, result)};
    // Only a run with `free` suspended shows whether a crash is a use of an
    // erased value.
    Fault found = confirm(worker, check, result);
    if (failAlike(fault.result, result) ||
        failAlike(fault.result, found.result))
      return found;
    break;
  }
  return std::nullopt;
}

std::optional<Fault> regionfuzz::findLocally(Worker &worker,
                                             const ExamineOptions &options,
                                             const Fault &fault,
                                             bool confirms) {
  // This process is neither of the two builds, so it runs without the old one.
  if (fault.result.needsOldBuild)
    return std::nullopt;
  Check check = fault.check;
  check.toolchain = options.local;
  check.measuresWork = check.wantsFeedback = false;
  if (!fault.result.pinned.empty())
    check.ir = fault.result.pinned;
  return findAlike(worker, check, fault, confirms);
}
