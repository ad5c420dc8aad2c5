//===- EarlyExits.h - Finding and lowering early exits ----------*- C++ -*-===//
//
// The level of a terminator inside an op is the number of regions from it up to
// that op: 1 in the op's own regions. Its count is the number of regions that
// it leaves. So it targets the op when the two are equal, and escapes the op
// when the count is greater.
//
// The queries are syntactic: unreachable blocks count. They report in textual
// order, and accept empty regions and blocks.
//
//===----------------------------------------------------------------------===//

#ifndef REGIONFUZZ_TRANSFORMS_EARLYEXITS_H
#define REGIONFUZZ_TRANSFORMS_EARLYEXITS_H

#include "regionfuzz/Dialect/Nest.h"

namespace regionfuzz {

/// Calls `callback` with each terminator that targets or escapes `op`, and its
/// level, until it interrupts.
mlir::WalkResult visitNestedBreakingControlFlowOps(
    mlir::Operation *op,
    llvm::function_ref<mlir::WalkResult(nest::RegionTerminatorOpInterface,
                                        unsigned level)>
        callback);

/// Appends each terminator that targets `op`, those of level 1 included.
void collectAllNestedPredecessors(
    mlir::Operation *op, llvm::SmallVectorImpl<mlir::Operation *> &terminators);

/// Whether a terminator deeper than level 1 targets `op`.
bool hasNestedPredecessors(mlir::Operation *op);

/// Whether a terminator escapes `op`.
bool hasBreakingControlFlowOps(mlir::Operation *op);

/// Replaces the ops of the `nest` dialect inside `root`, and all that implement
/// BranchLoweringOpInterface, with ops of `cf`, `scf` and `arith`, and if there
/// were any, erases the unreachable blocks. Each `alloca` keeps its scope.
///
/// Fails, changing nothing, when a graph has a cycle, when an exit leaves
/// `root` or an op without that interface, or when an affine symbol would
/// become invalid. The listener of `rewriter` hears why.
mlir::LogicalResult lowerEarlyExits(mlir::RewriterBase &rewriter,
                                    mlir::Operation *root);

} // namespace regionfuzz

#endif // REGIONFUZZ_TRANSFORMS_EARLYEXITS_H
