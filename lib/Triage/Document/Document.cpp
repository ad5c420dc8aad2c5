//===- Document.cpp - The files and figures of a finding ------------------===//

#include "lib/Cases/CaseFile.h"
#include "lib/Core/CaseText.h"
#include "lib/Core/Script.h"
#include "lib/Executor/OptProgram.h"
#include "lib/Runner/Limits.h"
#include "lib/System/Deadline.h"
#include "lib/System/Text.h"
#include "lib/Triage/Document/LitTest.h"
#include "lib/Triage/Stages.h"
#include "regionfuzz/Dialect/Nest.h"
#include "llvm/Support/Regex.h"

using namespace mlir;
using namespace regionfuzz;

static constexpr unsigned flakeAttempts = 5;

namespace {

struct OpCounts {
  unsigned all = 0;
  bool hasNest = false, hasUnregistered = false;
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

/// Returns what no one would write on purpose, or "".
static std::string findDegenerate(Workbench &bench, const Check &check) {
  OwningOpRef<ModuleOp> module = bench.load(check);
  DominanceInfo dominance;
  auto isEmpty = [](Type type) {
    auto shaped = dyn_cast<ShapedType>(type);
    return shaped && shaped.hasRank() &&
           llvm::is_contained(shaped.getShape(), 0);
  };
  std::string found;
  module->walk([&](Operation *op) {
    auto loop = dyn_cast<LoopLikeOpInterface>(op);
    if (op->getBlock() && !dominance.isReachableFromEntry(op->getBlock()))
      found = "it has an unreachable block";
    else if (isa<ub::PoisonOp>(op))
      found = "it has a poison constant";
    else if (llvm::any_of(op->getOperandTypes(), isEmpty) ||
             llvm::any_of(op->getResultTypes(), isEmpty))
      found = "it has a size of zero";
    else if (auto steps = loop ? loop.getLoopSteps() : std::nullopt;
             steps && llvm::any_of(*steps, isZeroInteger))
      found = "it has a loop with a step of zero";
  });
  return found;
}

static std::string findUnusual(Worker &worker, const Finding &finding,
                               const Check &check) {
  std::string found = worker.call(findDegenerate, check).value_or("");
  if (found.empty() && finding.stock &&
      (StringRef(finding.signature.pass.empty() ? finding.pass
                                                : finding.signature.pass)
           .starts_with("test-") ||
       StringRef(finding.blame).starts_with("transform.test.")))
    return "it was reached only through one of MLIR's test passes";
  if (!found.empty() || finding.kind == FaultKind::Miscompile)
    return found;
  const PassRow &row =
      worker.getRegistry().getTables().getPassRow(finding.pass);
  return row.isLowering || row.meaning != PassRow::Meaning::Kept
             ? "the pass expects what earlier passes leave, and may not be "
               "meant for it"
             : "";
}

static bool isSignOfZero(const Finding &finding) {
  auto dropSigns = [](StringRef text) {
    static const llvm::Regex zero("-0($|[^.0-9])");
    std::string plain = text.str();
    while (zero.match(plain))
      plain = zero.sub("0\\1", plain);
    return plain;
  };
  const ValueDifference &difference = finding.firstDifference;
  return difference.expected != difference.actual &&
         dropSigns(difference.expected) == dropSigns(difference.actual);
}

static std::string quoteInDetail(Workbench &bench, const Fault &fault) {
  OwningOpRef<ModuleOp> module = bench.load(fault.check);
  module->walk([](Operation *op) { op->removeDiscardableAttr(targetMark); });
  return quoteOps(fault.result.detail, *module);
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

/// We print the ops that only the program knows in generic form.
static void useOwnSyntax(Finding &finding, const Check &check) {
  std::vector<std::string> printed =
      OptProgram(check.toolchain)
          .convert({check.ir, finding.after}, OptProgram::Syntax::Custom);
  finding.shown = printed[0];
  if (!finding.after.empty() && !printed[1].empty())
    finding.after = printed[1];
}

void regionfuzz::addCases(Worker &worker, Examined &examined,
                          const Check &original) {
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
  finding.reduced = formatCase(
      check, isKept ? printed.ir : check.ir,
      "// RUN: " + replaceAll(getCommand(finding, "%s"), "\n", " ") + "\n");
  finding.original =
      formatCase(original, printCase(worker, original).value_or(original.ir));

  finding.attempts = 1;
  finding.reproduced = fault.repeats != Fault::Repeats::Never;
  finding.detail = worker.call(quoteInDetail, fault).value_or(finding.detail);
  finding.unusual = findUnusual(worker, finding, check);
}

void regionfuzz::document(Worker &worker, const ExamineOptions &options,
                          Examined &examined) {
  Finding &finding = examined.finding;
  const Fault &fault = examined.fault;
  const Check &check = fault.check;
  // Hangs are slow. A run that the deadline cuts short counts for nothing.
  Fault natural = fault;
  if (check.freedMemory == FreedMemory::Overwritten)
    natural.check.freedMemory = FreedMemory::Released;
  if (!fault.result.is(FaultKind::Hang))
    if (unsigned failures = countRepeats(worker, natural, flakeAttempts);
        !mustAbandonWork()) {
      finding.attempts = flakeAttempts;
      finding.reproduced = failures;
    }
  finding.flaky |= finding.reproduced < finding.attempts;
  if (finding.kind != FaultKind::Hang && finding.kind != FaultKind::Crash)
    finding.after = worker.call(printAfter, check).value_or("");
  if (finding.needsUnregistered && check.toolchain.isProgram())
    useOwnSyntax(finding, check);
  worker.retire();
  locate(worker, options, examined);
  if (finding.unusual.empty() && isSignOfZero(finding))
    finding.unusual = "only the sign of a zero differs";
  addLitTest(worker, options, finding, check);
  worker.retire();
}
