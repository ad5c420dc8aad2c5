//===- Hoisting.cpp - What may and must leave a loop ----------------------===//

#include "lib/Answers/Answers.h"
#include "mlir/Interfaces/LoopLikeInterface.h"
#include "properties/Properties.h"
#include "properties/utilities/ReferenceMotion.h"
#include "properties/validity/ReferenceDominance.h"
#include "regionfuzz/Core/Identity.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace regionfuzz;
using llvm::formatv;

static Verdict checkIsolatedMotion(Trial &trial) {
  if (!trial.promises.pureMotion || !trial.changed)
    return Verdict::holds();
  IdentityMap after(trial.after);
  Verdict verdict;
  trial.before.getBodyRegion().walk([&](Operation *op) {
    Operation *twin = after.find(op);
    if (!twin || verdict.isViolated())
      return;
    Operation *from = op->getParentWithTrait<OpTrait::IsIsolatedFromAbove>();
    Operation *to = twin->getParentWithTrait<OpTrait::IsIsolatedFromAbove>();
    if (Operation *expected = after.find(from); expected && expected != to)
      verdict =
          Verdict::violated("an op crossed an isolated region",
                            formatv("{0} moved from {1} to {2}", describe(op),
                                    describe(from), describe(to)));
  });
  return verdict;
}

/// Dominance alone lets this pass in graph regions and unreachable blocks.
static Verdict checkHoistLegality(Trial &trial) {
  if (!trial.promises.hoistsInvariants || !trial.changed)
    return Verdict::holds();
  IdentityMap after(trial.after);
  Verdict verdict;
  trial.before.walk([&](LoopLikeOpInterface loop) {
    Operation *loopAfter = after.find(loop);
    if (!loopAfter)
      return;
    for (Region *body : loop.getLoopRegions())
      for (Operation &op : body->getOps()) {
        Operation *twin = after.find(&op);
        if (!twin || loopAfter->isAncestor(twin))
          continue;
        for (Value need : reference::getNeeds(twin))
          if (loopAfter->isAncestor(need.getParentRegion()->getParentOp()))
            verdict = Verdict::violated(
                "a hoisted op needs a value of the loop",
                formatv("{0} left {1}, but needs {2}", describe(&op),
                        describe(loop), describe(need)));
      }
  });
  return verdict;
}

/// Whether `op`, which lies directly in a loop, may or must go before it.
/// `wantsSureToRun` is false for a subject that promises only to speculate.
static reference::Safety getSafetyOfHoisting(Operation *op,
                                             bool wantsSureToRun = true) {
  using reference::Safety;
  Safety safety = reference::getSafety(op);
  if (safety != Safety::Safe)
    safety = std::max(
        safety, std::min(reference::getSafetyOnFirstTrip(op),
                         wantsSureToRun ? Safety::Safe : Safety::Optional));
  return std::min(safety, reference::getSafetyOutside(op, op->getParentOp()));
}

/// Hoists the contract's set from `loop`, by sweeps. An op that need not move,
/// or that the table does not know, goes where it went in `after`. Sets
/// `unknown` to one of the latter.
static void hoistBySweeps(LoopLikeOpInterface loop, const IdentityMap &after,
                          bool wantsSureToRun, size_t &count,
                          Operation *&unknown) {
  if (loop->hasTrait<OpTrait::IsIsolatedFromAbove>())
    return;
  for (bool grew = true; std::exchange(grew, false);) {
    reference::Dominance dominance;
    for (Region *body : loop.getLoopRegions())
      for (Operation &op : llvm::make_early_inc_range(body->getOps())) {
        auto isInvariant = [&](Value need) {
          return !loop->isAncestor(need.getParentRegion()->getParentOp()) &&
                 dominance.isAvailable(need, loop);
        };
        if (!dominance.isReachable(op.getBlock()) ||
            !llvm::all_of(op.getOperands(), isInvariant) ||
            (op.getNumRegions() != 0 &&
             !llvm::all_of(reference::getNeeds(&op), isInvariant)))
          continue;
        reference::Safety safety = getSafetyOfHoisting(&op, wantsSureToRun);
        if (safety == reference::Safety::Unsafe)
          continue;
        if (safety == reference::Safety::Unknown)
          unknown = &op;
        Operation *twin = after.find(&op), *loopAfter = after.find(loop);
        if (safety != reference::Safety::Safe &&
            (!twin || !loopAfter || loopAfter->isAncestor(twin)))
          continue;
        op.moveBefore(loop);
        grew = true;
        ++count;
      }
  }
}

/// Returns the innermost op that makes the safety of `op` unknown.
static Operation *findUnknownWithin(Operation *op) {
  for (Region &region : op->getRegions())
    for (Operation &nested : region.getOps())
      if (reference::getSafety(&nested) == reference::Safety::Unknown)
        return findUnknownWithin(&nested);
  return op;
}

static Verdict checkHoistExactness(Trial &trial) {
  if (!trial.promises.hoistsExactly)
    return Verdict::holds();
  OwningOpRef<ModuleOp> model = trial.before.clone();
  size_t count = 0;
  Operation *unknown = nullptr;
  IdentityMap after(trial.after);
  const auto *answer = std::any_cast<HoistAnswer>(&trial.answer);
  model->walk([&](LoopLikeOpInterface loop) {
    hoistBySweeps(loop, after, answer != nullptr, count, unknown);
  });

  Verdict verdict;
  model->getBodyRegion().walk<WalkOrder::PreOrder>([&](Operation *op) {
    Operation *twin = after.find(op), *parent = after.find(op->getParentOp());
    if (!twin)
      verdict =
          Verdict::violated("hoisting lost an op", describe(op) + " is gone");
    else if (twin->getParentOp() != parent)
      verdict = Verdict::violated(
          parent->isAncestor(twin) ? "an invariant op was not hoisted"
                                   : "an op was hoisted that must stay",
          formatv("{0} belongs in {1}, but is in {2}", describe(op),
                  describe(parent), describe(twin->getParentOp())));
    return WalkResult(failure(verdict.isViolated()));
  });
  if (verdict.isViolated())
    return verdict;
  if (answer && (answer->count != count || answer->secondCount != 0))
    return Verdict::violated(
        "the number of hoisted ops is wrong",
        formatv("two runs returned {0} and {1}, not {2} and 0", answer->count,
                answer->secondCount, count));
  return unknown ? Verdict::inconclusive(
                       formatv("the oracle does not know '{0}'",
                               findUnknownWithin(unknown)->getName()))
                 : Verdict::holds();
}

static Verdict checkHoistParity(Trial &trial) {
  const auto *answer = std::any_cast<ParityAnswer>(&trial.answer);
  Verdict verdict;
  for (Operation *op :
       answer ? ArrayRef(answer->leftBehind) : ArrayRef<Operation *>()) {
    if (!reference::Dominance().isReachable(op->getBlock()))
      continue;
    reference::Safety safety = getSafetyOfHoisting(op);
    if (safety == reference::Safety::Safe)
      return Verdict::violated("MLIR soundly hoists an op that stays",
                               describe(op) + " could leave " +
                                   describe(op->getParentOp()));
    if (safety == reference::Safety::Unknown)
      verdict = Verdict::inconclusive(formatv(
          "the oracle does not know '{0}'", findUnknownWithin(op)->getName()));
  }
  return verdict;
}

Property regionfuzz::getHoistParityProperty() {
  return {"hoist-parity", "What only MLIR's LICM hoists is unsafe",
          FaultKind::WrongAnswer, checkHoistParity};
}

Property regionfuzz::getIsolatedMotionProperty() {
  return {"isolated-motion",
          "Pure code motion takes no op across an isolated region",
          FaultKind::IllegalMotion, checkIsolatedMotion};
}

Property regionfuzz::getHoistLegalityProperty() {
  return {"hoist-legality",
          "A hoisted op needs nothing from its loop, at any depth",
          FaultKind::IllegalMotion, checkHoistLegality};
}

Property regionfuzz::getHoistExactnessProperty() {
  return {"hoist-exactness", "Exactly the safe invariant ops are hoisted",
          FaultKind::WrongAnswer, checkHoistExactness};
}
