//===- EarlyExits.cpp - Finding early exits -------------------------------===//

#include "regionfuzz/Transforms/EarlyExits.h"

using namespace mlir;
using namespace regionfuzz;
using nest::RegionTerminatorOpInterface;

using Visitor = function_ref<WalkResult(RegionTerminatorOpInterface, unsigned)>;

/// `level` is that of the terminators in the regions of `owner`.
static WalkResult visitExits(Operation *owner, unsigned level,
                             Visitor visitor) {
  for (Region &region : owner->getRegions()) {
    for (Operation &op : region.getOps()) {
      WalkResult result = WalkResult::advance();
      // Nothing gets out of any other op.
      if (op.getNumRegions() != 0) {
        if (op.hasTrait<nest::PropagateControlFlowBreak>())
          result = visitExits(&op, level + 1, visitor);
      } else if (!op.getNextNode()) {
        auto exit = dyn_cast<RegionTerminatorOpInterface>(op);
        if (exit && exit.getNumRegionsLeft() >= level)
          result = visitor(exit, level);
      }
      if (result.wasInterrupted())
        return result;
    }
  }
  return WalkResult::advance();
}

WalkResult regionfuzz::visitNestedBreakingControlFlowOps(Operation *op,
                                                         Visitor callback) {
  return op ? visitExits(op, /*level=*/1, callback) : WalkResult::advance();
}

void regionfuzz::collectAllNestedPredecessors(
    Operation *op, SmallVectorImpl<Operation *> &terminators) {
  visitNestedBreakingControlFlowOps(
      op, [&](RegionTerminatorOpInterface exit, unsigned level) {
        if (exit.getNumRegionsLeft() == level)
          terminators.push_back(exit);
        return WalkResult::advance();
      });
}

static bool hasExit(Operation *op,
                    function_ref<bool(unsigned count, unsigned level)> test) {
  auto stopAtMatch = [&](RegionTerminatorOpInterface exit, unsigned level) {
    return test(exit.getNumRegionsLeft(), level) ? WalkResult::interrupt()
                                                 : WalkResult::advance();
  };
  return visitNestedBreakingControlFlowOps(op, stopAtMatch).wasInterrupted();
}

bool regionfuzz::hasNestedPredecessors(Operation *op) {
  return hasExit(op, [](unsigned count, unsigned level) {
    return count == level && level > 1;
  });
}

bool regionfuzz::hasBreakingControlFlowOps(Operation *op) {
  return hasExit(op,
                 [](unsigned count, unsigned level) { return count > level; });
}
