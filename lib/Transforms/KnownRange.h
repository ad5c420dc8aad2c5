//===- KnownRange.h - Bounds of integers that are no poison -----*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_TRANSFORMS_KNOWNRANGE_H
#define REGIONFUZZ_LIB_TRANSFORMS_KNOWNRANGE_H

#include "mlir/Interfaces/InferIntRangeInterface.h"

namespace regionfuzz::detail {

/// Returns bounds of every element of `value`, from the few ops nearest to it.
/// Returns nullopt if it may be poison, as an argument may: dividing by poison
/// is undefined, whatever range is inferred for it.
std::optional<mlir::ConstantIntRanges> getKnownRange(mlir::Value value);

} // namespace regionfuzz::detail

#endif // REGIONFUZZ_LIB_TRANSFORMS_KNOWNRANGE_H
