//===- LoopInvariantCodeMotion.h - Hoisting from loops ----------*- C++ -*-===//

#ifndef REGIONFUZZ_TRANSFORMS_LOOPINVARIANTCODEMOTION_H
#define REGIONFUZZ_TRANSFORMS_LOOPINVARIANTCODEMOTION_H

#include "mlir/Interfaces/LoopLikeInterface.h"

namespace regionfuzz {

/// Moves to just before `loop`, definitions first, each op that lies directly
/// in a reachable block of its body, is safe to speculate, and needs only
/// values from outside or from other such ops. An op needs all that is used
/// inside it, by terminators too. Returns the number of ops moved, which is
/// zero for a loop that is detached or isolated from above.
size_t moveLoopInvariantCode(mlir::LoopLikeOpInterface loop);

/// Does so for each loop inside `root`, inner loops first, and returns the sum.
/// A second call moves nothing.
size_t moveLoopInvariantCodeWithin(mlir::Operation *root);

} // namespace regionfuzz

#endif // REGIONFUZZ_TRANSFORMS_LOOPINVARIANTCODEMOTION_H
