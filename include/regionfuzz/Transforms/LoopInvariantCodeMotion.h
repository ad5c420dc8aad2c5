//===- LoopInvariantCodeMotion.h - Hoisting from loops ----------*- C++ -*-===//

#ifndef REGIONFUZZ_TRANSFORMS_LOOPINVARIANTCODEMOTION_H
#define REGIONFUZZ_TRANSFORMS_LOOPINVARIANTCODEMOTION_H

#include "mlir/Interfaces/LoopLikeInterface.h"
#include "regionfuzz/Transforms/MotionPolicy.h"

namespace regionfuzz {

/// Moves to just before `loop`, definitions first, each op that lies directly
/// in a reachable block of its body, is safe to speculate, and needs only
/// values from outside or from other such ops. An op needs all that is used
/// inside it, by terminators too. Returns the number of ops moved, which is
/// zero for a loop that is detached or isolated from above.
///
/// An op without effects need not be speculatable if it is sure to run: the
/// loop has a first trip, the op is in its entry block, and each op before it
/// there is known to terminate and lets no early exit escape. One that may
/// itself never end must also come before all effects.
///
/// Only an op that means the same anywhere leaves a loop whose body may run on
/// other threads. The loop's `isDefinedOutsideOfLoop` and `moveOutOfLoop` are
/// obeyed, and the listener of `rewriter` hears of each move.
size_t moveLoopInvariantCode(mlir::RewriterBase &rewriter,
                             mlir::LoopLikeOpInterface loop,
                             const MotionPolicy &policy = {});
size_t moveLoopInvariantCode(mlir::LoopLikeOpInterface loop);

/// Does so for each loop inside `root`, inner loops first, and returns the sum.
/// An op may leave several loops in one move. A second call moves nothing.
size_t moveLoopInvariantCodeWithin(mlir::RewriterBase &rewriter,
                                   mlir::Operation *root,
                                   const MotionPolicy &policy = {});
size_t moveLoopInvariantCodeWithin(mlir::Operation *root);

} // namespace regionfuzz

#endif // REGIONFUZZ_TRANSFORMS_LOOPINVARIANTCODEMOTION_H
