//===- Reordering.h - Which ops of a block may trade places -----*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_TRANSFORMS_REORDERING_H
#define REGIONFUZZ_LIB_TRANSFORMS_REORDERING_H

#include "mlir/IR/Operation.h"

namespace regionfuzz::detail {

/// Whether `op` may run earlier on a path that is sure to run it. This is
/// isSafeToSpeculate, but `op` may be undefined or run forever.
bool canRunEarlier(mlir::Operation *op);

/// Whether `op` has no effects and, unless it is undefined, the next op runs.
bool alwaysFallsThrough(mlir::Operation *op);

} // namespace regionfuzz::detail

#endif // REGIONFUZZ_LIB_TRANSFORMS_REORDERING_H
