//===- Examine.cpp - From one failure to a finding ------------------------===//

#include "lib/Triage/Examine.h"
#include "lib/Core/Answers.h"
#include "lib/Core/CaseText.h"
#include "lib/Core/Pipeline.h"
#include "lib/Runner/CaseFile.h"
#include "lib/Triage/Blame.h"
#include "lib/Triage/KeyOps.h"
#include "llvm/Config/llvm-config.h"

using namespace mlir;
using namespace regionfuzz;

static constexpr unsigned freshAttempts = 5;
static constexpr double nativeCompileSeconds = 20;

/// An edit often turns a value into an argument, whose input must be found.
static constexpr unsigned inputsWhileReducing = 16;

double regionfuzz::getShortLimit(const Check &check) {
  double ops = check.ir.empty() ? check.recipe.ops : check.ir.size() / 100.0;
  return std::min(check.timeLimit, 0.04 + ops / 2000);
}

/// Forked workers are all alike, so each attempt gets another heap.
static Result runFresh(Worker &worker, Check check, unsigned attempt = 0) {
  check.decoys = attempt;
  worker.retire();
  return worker.run(check);
}

std::optional<Fault> regionfuzz::confirm(Worker &worker, Check check,
                                         const Result &result) {
  if (!result.pinned.empty())
    check.ir = result.pinned;
  else
    check.ir = worker
                   .call(
                       +[](Workbench &bench, const Check &check) {
                         return toGenericText(*bench.load(check));
                       },
                       check)
                   .value_or("");
  if (check.ir.empty())
    return std::nullopt;
  check.wantsFeedback = false;
  check.inputs = std::max(check.inputs, inputsWhileReducing);

  // A hang has used up the long limit once, and will again when it is reduced.
  double longLimit = check.timeLimit;
  if (result.is(FaultKind::Hang))
    check.timeLimit = getShortLimit(check);
  Fault fault = {check, {}};
  for (unsigned attempt = 0;
       attempt < 2 * freshAttempts && !fault.result.isViolated(); ++attempt)
    fault.result = runFresh(worker, check, attempt);
  if (!fault.result.isViolated())
    return std::nullopt;
  isolatePass(worker, fault);
  if (fault.result.is(FaultKind::Crash) || fault.result.is(FaultKind::Hang)) {
    Check spared = fault.check;
    spared.keepsFreedMemory = true;
    if (Result seen = runFresh(worker, spared);
        seen.rule == freedMemoryRule ||
        (seen.is(FaultKind::Crash) && seen.rule.empty()))
      fault = {spared, seen};
  }
  fault.check.timeLimit = longLimit;
  fault.blame = findBlame(worker, fault.check, fault.result);
  return fault;
}

/// Returns how many of some fresh runs fail as `fault` did, and of how many.
static std::pair<unsigned, unsigned> repeat(Worker &worker, const Fault &fault,
                                            unsigned attempts) {
  // Hangs are slow, and not flaky.
  if (fault.result.is(FaultKind::Hang))
    attempts = 1;
  unsigned failures = 0;
  for (unsigned attempt = 0; attempt < attempts; ++attempt)
    failures += runFresh(worker, fault.check, attempt).is(fault.result.kind);
  return {failures, attempts};
}

static Fault reduce(Worker &worker, Fault fault, Budget budget,
                    unsigned attempts) {
  double longLimit = fault.check.timeLimit;
  fault.check.timeLimit = getShortLimit(fault.check);
  if (fault.result.is(FaultKind::Hang))
    budget.steps /= 8;
  else
    fault.check.timeLimit = std::min(longLimit, 4 * fault.check.timeLimit);
  Reducer reducer(worker, std::move(fault), budget, attempts);
  reducer.simplifyPipeline();
  while (reducer.step())
    continue;
  reducer.simplifyPipeline();
  fault = reducer.getFault();
  fault.check.timeLimit = longLimit;
  return fault;
}

std::optional<Finding> regionfuzz::identify(Worker &worker, Fault &fault,
                                            Budget budget) {
  bool mayBeFlaky =
      fault.result.is(FaultKind::Crash) && repeat(worker, fault, 4).first < 4;
  Fault reduced = reduce(worker, fault, budget, mayBeFlaky ? 3 : 1);
  // What only a used worker showed, or what is merely slow, is of no use.
  if (repeat(worker, reduced, 1).first != 0 ||
      (!fault.result.is(FaultKind::Hang) &&
       repeat(worker, reduced, 3 * freshAttempts).first != 0))
    fault = reduced;
  else if (fault.result.is(FaultKind::Hang) &&
           repeat(worker, fault, 1).first == 0)
    return std::nullopt;

  Finding finding;
  finding.kind = fault.result.kind;
  finding.subject = finding.pass = fault.check.subject;
  finding.pipeline = fault.check.pipeline;
  finding.property = fault.result.property;
  finding.rule = fault.result.rule;
  finding.detail = fault.result.detail;
  finding.blame = fault.blame.empty() && (finding.property == "survives" ||
                                          finding.kind == FaultKind::Hang)
                      ? finding.rule
                      : fault.blame;
  const Registry &registry = worker.getRegistry();
  if (registry.findSubject(finding.subject)->getInfo().runsPipeline) {
    Pipeline pipeline = cantFail(Pipeline::parse(finding.pipeline));
    finding.pass = llvm::join(
        llvm::map_range(pipeline.stages,
                        [](const auto &stage) { return stage.pass; }),
        ",");
    if (finding.subject != pipelineSubjectName &&
        registry.findSubject("mlir/" + finding.pass))
      fault.check.subject = finding.subject = "mlir/" + finding.pass;
  }
  finding.keyOps = findKeyOps(worker, fault);
  if (finding.blame.empty() && !finding.keyOps.empty() &&
      StringRef(finding.keyOps[0]).starts_with(speculationPrefix))
    finding.blame = std::exchange(finding.keyOps, {})[0];
  assignId(finding);
  return finding;
}

namespace {

struct Census {
  unsigned ops = 0;
  bool needsNest = false;
};

struct Consultation {
  Check check;
  SecondOpinion secondOpinion;
  auto fields() { return std::tie(check, secondOpinion); }
};

} // namespace

static Census takeCensus(Workbench &bench, const Check &check) {
  OwningOpRef<ModuleOp> module = bench.load(check);
  Census census = {countOps(*module)};
  module->walk([&](Operation *op) {
    census.needsNest |= op->getName().getDialectNamespace() == "nest";
  });
  return census;
}

static std::string printAfter(Workbench &bench, const Check &check) {
  std::string text;
  auto atEnd = [&](Trial &trial, const Result &result) {
    // Freed values would print as whatever took their place.
    if (result.property == "subject" || result.property == "links")
      return;
    if (result.is(FaultKind::InvalidIR))
      text = toGenericText(trial.after);
    else if (trial.changed || result.is(FaultKind::RoundTrip))
      text = toCustomText(trial.after);
  };
  bench.run(check, {.atEnd = atEnd});
  return text;
}

static std::optional<bool> consult(Workbench &bench,
                                   const Consultation &consultation) {
  std::optional<bool> differs;
  auto atEnd = [&](Trial &trial, const Result &) {
    bench.board.enter(Board::Phase::Harness, nativeCompileSeconds);
    differs = consultation.secondOpinion(trial.before, trial.after, [&] {
      bench.board.enter(Board::Phase::Subject, 2);
    });
  };
  bench.run(consultation.check, {.atEnd = atEnd});
  return differs;
}

static StringRef askSecondOpinion(Worker &worker, const Check &check,
                                  SecondOpinion secondOpinion) {
  if (!secondOpinion)
    return "not run";
  std::optional<std::optional<bool>> differs =
      worker.call(consult, Consultation{check, secondOpinion});
  // The result may trap, or never end.
  if (!differs)
    return worker.getBoard().phase == Board::Phase::Subject ? "confirmed"
                                                            : "not run";
  return !*differs ? "not run" : **differs ? "confirmed" : "not confirmed";
}

void regionfuzz::document(Worker &worker, Finding &finding,
                          const Fault &reduced, const Fault &original,
                          SecondOpinion secondOpinion) {
  const Check &check = reduced.check;
  Census census = worker.call(takeCensus, check).value_or(Census());
  finding.ops = census.ops;
  finding.needsNest = census.needsNest;
  finding.mlirVersion = LLVM_VERSION_STRING;
  finding.reproduced = finding.attempts = 1;
  if (finding.kind != FaultKind::Hang)
    std::tie(finding.reproduced, finding.attempts) =
        repeat(worker, reduced, freshAttempts);
  if (finding.kind != FaultKind::Hang && finding.kind != FaultKind::Crash)
    finding.after = worker.call(printAfter, check).value_or("");
  if (finding.kind == FaultKind::Miscompile)
    finding.jit = askSecondOpinion(worker, check, secondOpinion);
  worker.retire();
  // Custom syntax can lose the very detail that the fault needs.
  Check printed = check;
  printed.ir = printCase(worker, check).value_or(check.ir);
  printed.timeLimit = 4 * getShortLimit(check);
  bool isKept = worker.run(printed).is(finding.kind);
  finding.reduced = formatCase(check, isKept ? printed.ir : check.ir,
                               {"RUN: " + getCommand(finding, "%s")});
  finding.original =
      formatCase(original.check,
                 printCase(worker, original.check).value_or(original.check.ir));
}
