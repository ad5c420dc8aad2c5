//===- Uses.h - What an op and all inside it use ----------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_TRANSFORMS_USES_H
#define REGIONFUZZ_LIB_TRANSFORMS_USES_H

#include "mlir/IR/Operation.h"

namespace regionfuzz::detail {

/// Calls `callback` with each operand of `op` and of the ops inside it.
template <typename Callback>
void forEachUse(mlir::Operation *op, Callback callback) {
  auto visit = [&](mlir::Operation *user) {
    for (mlir::OpOperand &use : user->getOpOperands())
      callback(use);
  };
  if (op->getNumRegions() == 0)
    visit(op);
  else
    op->walk<mlir::WalkOrder::PreOrder>(visit);
}

/// Returns the first of `op` and the ops inside it that `isWanted`, or null.
template <typename Predicate>
mlir::Operation *findWithin(mlir::Operation *op, Predicate isWanted) {
  if (isWanted(op))
    return op;
  for (mlir::Region &region : op->getRegions())
    for (mlir::Block &block : region)
      for (mlir::Operation &nested : block)
        if (mlir::Operation *found = findWithin(&nested, isWanted))
          return found;
  return nullptr;
}

/// Whether a region of `op` holds the definition of `value`, at any depth.
inline bool isLocalTo(mlir::Operation *op, mlir::Value value) {
  if (op->getNumRegions() == 0)
    return false;
  mlir::Block *block = value.getParentBlock();
  // The first test spares a climb to the root for a neighbour of `op`.
  return block && block != op->getBlock() && block->getParentOp() &&
         op->isAncestor(block->getParentOp());
}

/// Reorders `ops` so that each follows those whose results are used by it or
/// inside it, and otherwise keeps its place. Fails on a cycle.
mlir::LogicalResult sortByUses(llvm::SmallVectorImpl<mlir::Operation *> &ops);

} // namespace regionfuzz::detail

#endif // REGIONFUZZ_LIB_TRANSFORMS_USES_H
