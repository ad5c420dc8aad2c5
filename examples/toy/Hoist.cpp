//===- Hoist.cpp - Hoisting, with the tutorial's bug ----------------------===//

#include "Toy.h"
#include "mlir/Transforms/RegionUtils.h"
#include "regionfuzz/Transforms/Speculation.h"

using namespace mlir;

static bool isInvariant(Operation *op, Region &body) {
  SetVector<Value> needs(op->operand_begin(), op->operand_end());
  return areValuesDefinedAbove(needs, body);
}

LogicalResult toy::hoist(ModuleOp module) {
  module.walk([](RepeatOp loop) {
    for (Operation &op : llvm::make_early_inc_range(loop.getBody().front()))
      if (regionfuzz::isSafeToSpeculate(&op) &&
          isInvariant(&op, loop.getBody()))
        op.moveBefore(loop);
  });
  return success();
}
