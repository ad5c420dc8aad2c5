//===- Definedness.h - Pure ops that are at times undefined -----*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_TRANSFORMS_DEFINEDNESS_H
#define REGIONFUZZ_LIB_TRANSFORMS_DEFINEDNESS_H

#include "mlir/IR/Operation.h"

namespace regionfuzz::detail {

/// Whether `op`, which claims to be pure, is defined for all the values that
/// its operands can have. It does not look into regions, and takes the word of
/// a dialect that is not MLIR's.
bool isAlwaysDefined(mlir::Operation *op);

} // namespace regionfuzz::detail

#endif // REGIONFUZZ_LIB_TRANSFORMS_DEFINEDNESS_H
