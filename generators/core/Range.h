//===- Range.h - What an integer can be at run time -------------*- C++ -*-===//

#ifndef REGIONFUZZ_GENERATORS_CORE_RANGE_H
#define REGIONFUZZ_GENERATORS_CORE_RANGE_H

#include "mlir/IR/Operation.h"

namespace regionfuzz::gen {

/// A signed interval. It is what lets the rows choose subscripts, divisors and
/// trip counts that are safe.
struct Range {
  int64_t low = INT64_MIN;
  int64_t high = INT64_MAX;

  /// All the values of an integer or index type.
  static Range of(mlir::Type type);

  bool isWithin(Range other) const {
    return low >= other.low && high <= other.high;
  }
  bool contains(int64_t value) const { return low <= value && value <= high; }
  bool isSingle() const { return low == high; }
  /// Small enough that affine expressions over it do not overflow.
  bool isSmall() const { return isWithin({-4096, 4096}); }
};

/// These give the widest range when the result could overflow.
Range operator+(Range lhs, Range rhs);
Range operator-(Range lhs, Range rhs);
Range operator*(Range lhs, Range rhs);

/// Returns the bits of an integer or index type.
unsigned getWidth(mlir::Type type);

/// Returns the range of the one result of `op`, before it wraps to its type.
Range inferRange(mlir::Operation *op,
                 llvm::function_ref<Range(mlir::Value)> getRange);

} // namespace regionfuzz::gen

#endif // REGIONFUZZ_GENERATORS_CORE_RANGE_H
