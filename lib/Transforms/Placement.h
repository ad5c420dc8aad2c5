//===- Placement.h - Putting an op in its new place -------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_TRANSFORMS_PLACEMENT_H
#define REGIONFUZZ_LIB_TRANSFORMS_PLACEMENT_H

#include "mlir/IR/PatternMatch.h"
#include "regionfuzz/Transforms/MotionPolicy.h"

namespace regionfuzz::detail {

/// Runs `move`, and tells the listener of `rewriter` where `op` was.
template <typename Callback>
void moveAndNotify(mlir::RewriterBase &rewriter, mlir::Operation *op,
                   Callback move) {
  mlir::OpBuilder::InsertPoint previous(op->getBlock(),
                                        std::next(op->getIterator()));
  move();
  if (mlir::OpBuilder::Listener *listener = rewriter.getListener())
    listener->notifyOperationInserted(op, previous);
}

inline void placeBefore(mlir::RewriterBase &rewriter,
                        const MotionPolicy &policy, mlir::Operation *op,
                        mlir::Operation *point) {
  if (policy.move)
    return policy.move(op, point);
  // After Operation::moveBefore, the next query of the order of two ops
  // numbers the whole block again. That makes a series of moves quadratic.
  moveAndNotify(rewriter, op, [&] {
    op->remove();
    point->getBlock()->getOperations().insert(point->getIterator(), op);
  });
}

/// Tells the policy and the listener of `rewriter`.
inline mlir::LogicalResult refuse(mlir::RewriterBase &rewriter,
                                  const MotionPolicy &policy,
                                  const Refusal &refusal) {
  if (policy.onRefusal)
    policy.onRefusal(refusal);
  if (!refusal.op)
    return mlir::failure();
  return rewriter.notifyMatchFailure(refusal.op, [&](mlir::Diagnostic &why) {
    why << "'" << refusal.op->getName() << "' " << refusal.describe();
  });
}

} // namespace regionfuzz::detail

#endif // REGIONFUZZ_LIB_TRANSFORMS_PLACEMENT_H
