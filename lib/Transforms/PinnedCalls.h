//===- PinnedCalls.h - The call that a case pins ----------------*- C++ -*-===//
//
// Subjects and passes both call through here, so that regionfuzz-opt repeats
// exactly what a check did. Each call goes to our utility or to MLIR's.
//
//===----------------------------------------------------------------------===//

#ifndef REGIONFUZZ_LIB_TRANSFORMS_PINNEDCALLS_H
#define REGIONFUZZ_LIB_TRANSFORMS_PINNEDCALLS_H

#include "lib/Answers/Answers.h"
#include "mlir/IR/PatternMatch.h"
#include "regionfuzz/Transforms/MotionPolicy.h"

namespace regionfuzz {

enum class Implementation { Ours, Stock };

/// Returns nullopt unless `root` pins the insertion point and the op, or the
/// insertion point and some values.
std::optional<MoveRequest> findDependencyRequest(mlir::Operation *root);
std::optional<MoveRequest> findDefinitionRequest(mlir::Operation *root);

mlir::LogicalResult callMove(Implementation implementation,
                             mlir::RewriterBase &rewriter,
                             const MoveRequest &request,
                             const MotionPolicy &policy = {});

/// Relates the definition points of each pair of pinned values.
DominanceAnswer callDominance(Implementation implementation,
                              mlir::Operation *root);

/// Walks from the pinned values to their predecessors, or where these are not
/// known, to the operands of their definitions.
SliceAnswer callSliceWalk(Implementation implementation, mlir::Operation *root);

/// Puts the four queries to each op that has regions.
ExitsAnswer callExitQueries(mlir::Operation *root);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_TRANSFORMS_PINNEDCALLS_H
