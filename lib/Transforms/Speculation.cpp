//===- Speculation.cpp - Which ops may run when not asked to --------------===//

#include "regionfuzz/Transforms/Speculation.h"
#include "lib/Transforms/Definedness.h"
#include "lib/Transforms/Reordering.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/Dialect/Vector/Interfaces/MaskingOpInterface.h"
#include "mlir/IR/RegionGraphTraits.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include "mlir/Interfaces/LoopLikeInterface.h"
#include "regionfuzz/Transforms/EarlyExits.h"
#include "llvm/ADT/SCCIterator.h"

using namespace mlir;
using regionfuzz::detail::isAlwaysDefined;

/// Whether `op` reads where it is, as `linalg.index` and `gpu.thread_id` do,
/// or takes its mask from its parent.
static bool isTiedToParent(Operation *op) {
  if (isa_and_nonnull<vector::MaskingOpInterface>(op->getParentOp()))
    return true;
  return op->getNumOperands() == 0 &&
         (op->getName().getStringRef() == "linalg.index" ||
          op->getName().getDialectNamespace() == "gpu");
}

static bool holdsThroughout(Operation *op, bool (*test)(Operation *)) {
  if (op->getNumRegions() == 0)
    return test(op);
  WalkResult search = op->walk(
      [&](Operation *nested) { return WalkResult(success(test(nested))); });
  return !search.wasInterrupted();
}

// MLIR's own queries stop at an op such as `tensor.pad`, which claims to be
// pure whatever its region holds. So these two judge one op at a time.

static bool hasNoEffectItself(Operation *op) {
  auto effects = dyn_cast<MemoryEffectOpInterface>(op);
  return effects ? effects.hasNoEffect()
                 : op->hasTrait<OpTrait::HasRecursiveMemoryEffects>();
}

static bool isSpeculatableItself(Operation *op) {
  auto claim = dyn_cast<ConditionallySpeculatable>(op);
  return claim && claim.getSpeculatability() != Speculation::NotSpeculatable;
}

bool regionfuzz::detail::canRunEarlier(Operation *op) {
  return holdsThroughout(op, hasNoEffectItself) &&
         !op->hasTrait<OpTrait::IsTerminator>() && !isTiedToParent(op) &&
         (op->getNumRegions() == 0 || !hasBreakingControlFlowOps(op));
}

bool regionfuzz::isSafeToSpeculate(Operation *op) {
  return holdsThroughout(op, isSpeculatableItself) &&
         detail::canRunEarlier(op) && holdsThroughout(op, isAlwaysDefined);
}

static bool hasCycle(Region &region) {
  if (!region.empty())
    for (auto part = llvm::scc_begin(&region.front()); !part.isAtEnd(); ++part)
      if (part.hasCycle())
        return true;
  return false;
}

/// Whether `op` ends, provided that the ops in it do.
static bool terminates(Operation *op) {
  if (op->getNumRegions() == 0 ||
      op->hasTrait<OpTrait::IsTerminator>()) // Such as scf.reduce.
    return true;
  if (llvm::any_of(op->getRegions(), hasCycle))
    return false;
  if (isSpeculatableItself(op))
    return true;
  if (auto loop = dyn_cast<LoopLikeOpInterface>(op)) {
    auto steps = loop.getLoopSteps();
    return steps && llvm::all_of(*steps, [](OpFoldResult step) {
             return getConstantIntValue(step) > 0;
           });
  }
  if (auto branch = dyn_cast<RegionBranchOpInterface>(op))
    return !branch.hasLoop();
  return isa<regionfuzz::nest::IfOp, regionfuzz::nest::IsolatedOp>(op);
}

bool regionfuzz::detail::alwaysFallsThrough(Operation *op) {
  return holdsThroughout(op, hasNoEffectItself) &&
         holdsThroughout(op, terminates) && !hasBreakingControlFlowOps(op);
}
