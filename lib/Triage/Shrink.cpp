//===- Shrink.cpp - Reducing a fault, and finding a second ----------------===//

#include "lib/Core/CaseText.h"
#include "lib/Reduce/Blame.h"
#include "lib/Reduce/Reducer.h"
#include "lib/System/Deadline.h"
#include "lib/Triage/OldBuild.h"
#include "lib/Triage/Stages.h"

using namespace mlir;
using namespace regionfuzz;
using Repeats = Fault::Repeats;

namespace {

class Examiner {
public:
  Examiner(Worker &worker, const ExamineOptions &options,
           std::optional<OldVerdict> old)
      : worker(worker), options(options), old(std::move(old)) {}

  std::optional<Examined> reduce(Fault fault, const Reducer::Condition &also,
                                 Result &whyNot);
  std::optional<Examined> findSecondFault(const Fault &original,
                                          const Examined &first,
                                          bool &firstIsAbsent);

  /// Stands in for the first reduction.
  std::optional<Fault> alreadyReduced;

private:
  OldVerdict askOld(const Fault &fault, unsigned tries) {
    return tryOnOldBuild(worker, *options.against, fault, tries);
  }
  /// Only a regression has a label that reduction must preserve.
  bool keepsStanding(const Fault &fault, unsigned tries) {
    return !old || old->standing <= OldVerdict::Preexisting ||
           askOld(fault, tries).standing >= old->standing;
  }
  Fault shrink(const Fault &fault, const Reducer::Condition &also);
  Fault shrinkUnder(const Fault &fault, const Reducer::Condition &isWanted);
  void makeSteady(Fault &flaky);
  bool stillFails(const Fault &reduced);

  Worker &worker;
  const ExamineOptions &options;
  std::optional<OldVerdict> old;
};

} // namespace

/// For a variant of a case that the old build has passed many times.
static unsigned countTries(const Fault &fault) {
  return fault.repeats == Repeats::Always ? 2 : thoroughTries;
}

Fault Examiner::shrink(const Fault &fault, const Reducer::Condition &also) {
  // Reduction seldom slips to a fault of the old build, so that is asked about
  // each step only then.
  Fault reduced = alreadyReduced ? *std::exchange(alreadyReduced, std::nullopt)
                                 : shrinkUnder(fault, also);
  if (!old || old->standing == OldVerdict::NotComparable)
    return reduced;
  OldVerdict::Standing standing = askOld(reduced, 2).standing;
  if (standing == OldVerdict::Regression ||
      (old->isPreexisting() && standing != OldVerdict::NotComparable))
    return reduced;
  OldVerdict::Standing best = old->standing;
  Fault watched = shrinkUnder(fault, [&](const Fault &candidate) {
    if (also && !also(candidate))
      return false;
    OldVerdict::Standing now = askOld(candidate, 1).standing;
    best = std::max(best, now);
    return now == best;
  });
  // The builds may have differed only by a second fault that the new one mends.
  if (best == OldVerdict::FailsOtherwise &&
      standing == OldVerdict::Preexisting) {
    old->standing = standing;
    return reduced;
  }
  return watched;
}

Fault Examiner::shrinkUnder(const Fault &fault,
                            const Reducer::Condition &isWanted) {
  auto run = [&](const Fault &large, unsigned steps,
                 const Reducer::Condition &condition) {
    Reducer reducer(worker, large, steps, condition);
    reducer.runFor(options.seconds);
    return reducer.getFault();
  };
  if (!fault.check.toolchain.isProgram())
    return run(fault, options.steps, isWanted);
  // A finding that cannot fail the run gets a shorter reduction.
  constexpr unsigned preexistingSteps = 48;
  unsigned steps =
      old && old->isPreexisting() ? preexistingSteps : options.steps;
  // Starting a program costs as much as fifty checks in this process.
  std::optional<Fault> local = findLocally(worker, options, fault);
  if (local && local->repeats != Repeats::Never) {
    bool isCheap =
        fault.repeats == Repeats::Always && local->repeats == Repeats::Always;
    Fault reduced = run(*local, isCheap ? options.steps : steps, isWanted);
    Check check = reduced.check;
    check.toolchain = fault.check.toolchain;
    if (std::optional<Fault> shown = findAlike(worker, check, reduced))
      return *shown;
  }

  // A program names no pattern, so nothing else keeps its own fault from
  // slipping to one of MLIR's.
  return run(fault, steps, [&](const Fault &candidate) {
    return (local || !findLocally(worker, options, candidate)) &&
           (!isWanted || isWanted(candidate));
  });
}

/// Most flaky crashes read freed memory, and repeat once that is overwritten.
void Examiner::makeSteady(Fault &flaky) {
  flaky.repeats = Repeats::Sometimes;
  if (flaky.check.toolchain.isProgram())
    return;
  Check check = flaky.check;
  check.freedMemory = FreedMemory::Overwritten;
  if (Result result = runFresh(worker, check); result.is(FaultKind::Crash))
    flaky = {check, result, findBlame(worker, check, result)};
}

/// A crash that needs the worker's history, or a case that is only slow, is not
/// worth reducing.
bool Examiner::stillFails(const Fault &reduced) {
  return countRepeats(worker, reduced, 1) != 0 ||
         (!reduced.result.is(FaultKind::Hang) &&
          countRepeats(worker, reduced, thoroughTries) != 0);
}

static bool needsUnregisteredOp(Workbench &bench, const Check &check) {
  return holdsUnregisteredOp(*bench.load(check));
}

std::optional<Examined>
Examiner::reduce(Fault fault, const Reducer::Condition &also, Result &whyNot) {
  bool isReduced = false;
  if (fault.repeats != Repeats::Never) {
    if (fault.result.is(FaultKind::Crash) &&
        countRepeats(worker, fault, 4) < 4 && !mustAbandonWork()) {
      makeSteady(fault);
      alreadyReduced.reset();
    }
    Fault reduced = shrink(fault, also);
    // The long time limit is expensive, and a hang that is a finding has
    // already had it.
    if (fault.result.is(FaultKind::Hang) && options.wasFound &&
        (!old || old->isPreexisting()) && !mustStopReducing())
      if (Examined named =
              identify(worker, options, reduced, /*isReduced=*/true);
          options.wasFound(named.finding))
        return named;
    if (mustStopReducing()) {
      fault = reduced;
    } else if (stillFails(reduced) || mustAbandonWork()) {
      isReduced = keepsStanding(reduced, countTries(reduced));
      if (isReduced)
        fault = reduced;
    } else if (fault.result.is(FaultKind::Hang) && !stillFails(fault)) {
      whyNot =
          Result::inconclusive("slow, but within the limit when run again");
      return std::nullopt;
    }
  }

  if (!fault.result.unmetPrecondition.empty()) {
    whyNot = Result::excused(fault.result.unmetPrecondition);
    return std::nullopt;
  }
  if (fault.check.expectsAllDialects && !fault.check.toolchain.isProgram() &&
      worker.call(needsUnregisteredOp, fault.check).value_or(false)) {
    whyNot = Result::inconclusive("it fails only with ops of a dialect that is "
                                  "not loaded; see --opt-tool");
    return std::nullopt;
  }
  Examined examined = identify(worker, options, fault, isReduced);
  if (old && isReduced && !mustStopReducing())
    examined.old = askOld(fault, old->standing == OldVerdict::Regression
                                     ? countTries(fault)
                                     : thoroughTries);
  return examined;
}

/// Reduction can slip from a rare fault to a frequent one. So each fact of the
/// trigger is cured in the original, which should then pass.
std::optional<Examined> Examiner::findSecondFault(const Fault &original,
                                                  const Examined &first,
                                                  bool &firstIsAbsent) {
  for (const Fact &fact : first.trigger) {
    auto failsCured = [&](const Fault &fault) -> std::optional<Fault> {
      std::optional<Check> cured = cure(worker, fault.check, fact);
      if (!cured)
        return std::nullopt;
      std::optional<Fault> found = fault.findIn(worker, *cured);
      if (found)
        found->check.inputs = fault.check.inputs;
      return found;
    };
    std::optional<Fault> rest = failsCured(original);
    if (!rest || !keepsStanding(*rest, countTries(*rest)))
      continue;
    Result ignored;
    std::optional<Examined> second = reduce(
        *rest,
        [&](const Fault &candidate) {
          return failsCured(candidate).has_value();
        },
        ignored);
    // The original may compute the same kind of number that the reduced case
    // has as an input. A second fault needs something of its own.
    auto isOwn = [&](const Fact &other) {
      return (other.category == fact.category ||
              fact.category == Fact::Category::EmptyLoop) &&
             !llvm::is_contained(first.trigger, other);
    };
    if (!second || llvm::none_of(second->trigger, isOwn))
      return std::nullopt;
    firstIsAbsent = rest->check.ir == original.check.ir;
    return second;
  }
  return std::nullopt;
}

std::vector<Examined> regionfuzz::examine(Worker &worker,
                                          const ExamineOptions &options,
                                          Fault &fault,
                                          std::optional<OldVerdict> old,
                                          std::optional<Fault> reduced) {
  Examiner examiner(worker, options, std::move(old));
  examiner.alreadyReduced = std::move(reduced);
  std::optional<Examined> first = examiner.reduce(fault, {}, fault.result);
  if (!first)
    return {};
  bool firstIsAbsent = false;
  std::optional<Examined> second;
  if (!first->finding.signature.isExact && !first->finding.flaky &&
      !fault.result.is(FaultKind::Hang) && !isTimeUp())
    second = examiner.findSecondFault(fault, *first, firstIsAbsent);
  if (!second)
    return {*first};
  return firstIsAbsent ? std::vector{*second} : std::vector{*first, *second};
}
