//===- Scopes.h - Ops that give meaning to what they hold -------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_TRANSFORMS_SCOPES_H
#define REGIONFUZZ_LIB_TRANSFORMS_SCOPES_H

#include "regionfuzz/Transforms/MotionPolicy.h"

namespace regionfuzz::detail {

/// Whether the regions of `op` may run on another thread or device.
bool runsElsewhere(mlir::Operation *op);

/// Whether `op` is known to run its regions in its own thread, and to give no
/// meaning to what they hold.
bool runsInSameThread(mlir::Operation *op);

/// Whether `op` alone is known not to depend on the thread or the device.
bool meansSameAnywhere(mlir::Operation *op);

/// Returns an op within `op` that may depend on the thread or the device, or
/// null. It trusts `policy`.
mlir::Operation *findScopedOp(mlir::Operation *op, const MotionPolicy &policy);

/// Whether `op` reads its parent's position, as `linalg.index` does, or takes
/// its mask from it.
bool isTiedToParent(mlir::Operation *op);

/// Whether the regions of `op` must hold just the ops that they have.
bool isClosedToOtherOps(mlir::Operation *op);

/// `op` is to leave its affine scope for the place before `point`, together
/// with all that it needs and that is not `isAvailable` there. Returns an op
/// that would then have an invalid dimension or symbol, or null.
mlir::Operation *
findBrokenAffineUser(mlir::Operation *op, mlir::Operation *point,
                     llvm::function_ref<bool(mlir::Value)> isAvailable);

} // namespace regionfuzz::detail

#endif // REGIONFUZZ_LIB_TRANSFORMS_SCOPES_H
