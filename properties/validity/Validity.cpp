//===- Validity.cpp - The result is well-formed IR ------------------------===//

#include "lib/Core/CaseText.h"
#include "lib/Core/Crash.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Verifier.h"
#include "properties/Properties.h"
#include "properties/validity/ReferenceDominance.h"
#include "regionfuzz/Core/Identity.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace regionfuzz;

/// Returns the first verdict of `judge` on an op of the result that does not
/// hold. The case itself is valid, so only a changed one needs a look.
static Verdict judgeOps(Trial &trial,
                        function_ref<Verdict(Operation *)> judge) {
  Verdict verdict;
  if (trial.changed)
    trial.after->walk<WalkOrder::PreOrder>([&](Operation *op) {
      verdict = judge(op);
      return WalkResult(failure(verdict.isViolated()));
    });
  return verdict;
}

/// An MLIR with assertions aborts on this, so it counts as a crash.
static Verdict checkReferences(Trial &trial) {
  if (!trial.changed)
    return Verdict::holds();
  // Going by use lists also tells a new value from a freed one at its address.
  DenseSet<OpOperand *> uses(256);
  auto addUses = [&](Value value) {
    for (OpOperand &use : value.getUses())
      if (!uses.insert(&use).second)
        return;
  };
  trial.after->walk([&](Block *block) {
    llvm::for_each(block->getArguments(), addUses);
    for (Operation &op : *block)
      llvm::for_each(op.getResults(), addUses);
  });
  return judgeOps(trial, [&](Operation *op) {
    for (auto [index, use] : llvm::enumerate(op->getOpOperands()))
      if (use.get() && !uses.contains(&use))
        return Verdict::violated(freedMemoryRule.str(),
                                 llvm::formatv("operand {0} of {1} was erased",
                                               index, describe(op)));
    return Verdict::holds();
  });
}

static Verdict checkLinks(Trial &trial) {
  DenseSet<BlockOperand *> edges;
  if (trial.changed)
    trial.after->walk([&](Block *block) {
      edges.insert_range(llvm::make_pointer_range(block->getUses()));
    });
  return judgeOps(trial, [&](Operation *op) {
    for (auto [index, value] : llvm::enumerate(op->getOperands()))
      if (!value)
        return Verdict::violated(
            "an operand is null",
            llvm::formatv("operand {0} of {1} is null", index, describe(op)));
    for (auto [index, edge] : llvm::enumerate(op->getBlockOperands()))
      if (!edges.contains(&edge) ||
          edge.get()->getParent() != op->getParentRegion())
        return Verdict::violated(
            "a successor is not in the region",
            llvm::formatv("successor {0} of {1} was erased or lies elsewhere",
                          index, describe(op)));
    return Verdict::holds();
  });
}

static Verdict checkDominance(Trial &trial) {
  // The reference is quadratic in blocks. MLIR's verifier still sees all.
  constexpr unsigned maxBlocks = 1000;
  bool isTooLarge = false;
  if (trial.changed)
    trial.after->walk([&](Region *region) {
      isTooLarge |= llvm::hasNItemsOrMore(*region, maxBlocks);
    });
  if (isTooLarge)
    return Verdict::inconclusive("too many blocks for the dominance oracle");

  reference::Dominance dominance;
  return judgeOps(trial, [&](Operation *op) {
    if (op->getNumOperands() == 0 || !dominance.isReachable(op->getBlock()))
      return Verdict::holds();
    for (auto [index, value] : llvm::enumerate(op->getOperands()))
      if (!dominance.properlyDominates(value, op))
        // In the verifier's words, so that findings of other programs merge.
        return Verdict::violated(
            "operand #_ does not dominate this use",
            llvm::formatv("{0} does not dominate its use as operand {1} of {2}",
                          describe(value), index, describe(op)));
    return Verdict::holds();
  });
}

static Verdict checkIsolation(Trial &trial) {
  return judgeOps(trial, [&](Operation *op) {
    for (Value value : op->getOperands())
      if (Operation *wall = reference::findIsolationBetween(value, op))
        return Verdict::violated("a use crosses an isolated region",
                                 llvm::formatv("{0} uses {1} from outside {2}",
                                               describe(op), describe(value),
                                               describe(wall)));
    return Verdict::holds();
  });
}

static SmallVector<Operation *> findOpsAt(ModuleOp module,
                                          const FirstError &error) {
  SmallVector<Operation *> ops;
  module->walk([&](Operation *op) {
    if (op->getLoc() == error.location)
      ops.push_back(op);
  });
  return ops;
}

/// All the ops that one rewrite makes have the location of the op it replaces.
static std::string describePlace(const Trial &trial, const FirstError &error) {
  SmallVector<Operation *> ops = findOpsAt(trial.after, error);
  StringRef named = StringRef(error.message).split("' op ").first.drop_front();
  for (Operation *op : ops)
    if (ops.size() == 1 || op->getName().getStringRef() == named)
      return ", at " + describe(op);
  ops = findOpsAt(trial.before, error);
  return ops.empty() ? "" : ", in what became of " + describe(ops.front());
}

/// Only an MLIR with assertions verifies a type as it is built.
static Verdict checkVectorSizes(Operation *op) {
  for (Type type : op->getResultTypes())
    if (auto vector = dyn_cast<VectorType>(type);
        vector &&
        llvm::any_of(vector.getShape(), [](int64_t size) { return size <= 0; }))
      return Verdict::violated(
          "a vector type has a size that is not positive",
          llvm::formatv("{0} has the invalid type {1}", describe(op), type));
  return Verdict::holds();
}

static Verdict checkVerifies(Trial &trial) {
  if (!trial.changed)
    return Verdict::holds();
  FirstError error(trial.after.getContext());
  if (succeeded(verify(trial.after)))
    return judgeOps(trial, checkVectorSizes);
  return Verdict::violated(normalizeDiagnostic(error.message),
                           error.message + describePlace(trial, error));
}

Property regionfuzz::getReferencesProperty() {
  return {"references", "No op uses a value that was erased", FaultKind::Crash,
          checkReferences};
}

Property regionfuzz::getLinksProperty() {
  return {"links", "No operand is null, and each successor is in its region",
          FaultKind::InvalidIR, checkLinks};
}

Property regionfuzz::getDominanceProperty() {
  return {"dominance",
          "Each definition dominates its uses, by a search of paths",
          FaultKind::InvalidIR, checkDominance};
}

Property regionfuzz::getIsolationProperty() {
  return {"isolation", "No use crosses an isolated region",
          FaultKind::InvalidIR, checkIsolation};
}

Property regionfuzz::getVerifierProperty() {
  return {"verifier", "MLIR's verifier accepts the result",
          FaultKind::InvalidIR, checkVerifies};
}
