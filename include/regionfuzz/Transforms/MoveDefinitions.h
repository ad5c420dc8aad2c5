//===- MoveDefinitions.h - Making values available earlier ------*- C++ -*-===//

#ifndef REGIONFUZZ_TRANSFORMS_MOVEDEFINITIONS_H
#define REGIONFUZZ_TRANSFORMS_MOVEDEFINITIONS_H

#include "mlir/IR/Dominance.h"
#include "mlir/IR/PatternMatch.h"
#include "regionfuzz/Transforms/MotionPolicy.h"

namespace regionfuzz {

/// Makes `values` available at `insertionPoint`, by moving to just before it
/// the definitions that are not, and those that these need, across blocks and
/// out of regions. The order and repetition of `values` do not matter.
///
/// Fails, changing nothing, if a block argument would have to move; if an op
/// that has to is not properly dominated by `insertionPoint`, is not safe to
/// speculate, would leave an isolated op or is on a use-def cycle; if it or
/// `insertionPoint` is unreachable; or if an argument is null or detached.
///
/// An op without effects need not be speculatable if it is in the block of
/// `insertionPoint`, and each op from there up to it has no effects, is known
/// to terminate and lets no early exit escape.
///
/// An op leaves a region only if its owner is known to run it in the same
/// thread, or if the op means the same anywhere; and never so that an affine
/// operand becomes invalid.
///
/// `policy` and the listener of `rewriter` hear why a move fails. `dominance`
/// stays valid.
mlir::LogicalResult moveValueDefinitions(mlir::RewriterBase &rewriter,
                                         mlir::ValueRange values,
                                         mlir::Operation *insertionPoint,
                                         mlir::DominanceInfo &dominance,
                                         const MotionPolicy &policy = {});
mlir::LogicalResult moveValueDefinitions(mlir::RewriterBase &rewriter,
                                         mlir::ValueRange values,
                                         mlir::Operation *insertionPoint,
                                         const MotionPolicy &policy = {});

/// Does the same for the operands of `op` and the values that its regions
/// capture, so that `op` itself, which stays, could go before `insertionPoint`.
/// Also fails unless `insertionPoint` properly dominates or encloses `op`.
mlir::LogicalResult moveOperationDependencies(mlir::RewriterBase &rewriter,
                                              mlir::Operation *op,
                                              mlir::Operation *insertionPoint,
                                              mlir::DominanceInfo &dominance,
                                              const MotionPolicy &policy = {});
mlir::LogicalResult moveOperationDependencies(mlir::RewriterBase &rewriter,
                                              mlir::Operation *op,
                                              mlir::Operation *insertionPoint,
                                              const MotionPolicy &policy = {});

} // namespace regionfuzz

#endif // REGIONFUZZ_TRANSFORMS_MOVEDEFINITIONS_H
