//===- VectorOperands.h - Vectors and masks for the rows --------*- C++ -*-===//

#ifndef REGIONFUZZ_GENERATORS_VECTOR_VECTOROPERANDS_H
#define REGIONFUZZ_GENERATORS_VECTOR_VECTOROPERANDS_H

#include "generators/tensor/Shaped.h"

namespace regionfuzz::gen {

inline mlir::VectorType getVectorType(mlir::Value vector) {
  return llvm::cast<mlir::VectorType>(vector.getType());
}
/// Returns how many lanes a new vector can have here.
int64_t getMaxLanes(const Builder &b);
mlir::VectorType drawVectorType(Builder &b, Range ranks);

/// Returns a vector in scope, as a rule the latest, or a new one.
mlir::Value pickVector(Builder &b, Range ranks = {0, 3});
/// Returns a vector of `shape`, or a scalar if that is empty.
mlir::Value pickVectorOrScalar(Builder &b, llvm::ArrayRef<int64_t> shape,
                               mlir::Type element);
/// Returns a mask of `shape`. No lane at or past `limits` is enabled.
mlir::Value drawMask(Builder &b, llvm::ArrayRef<int64_t> shape,
                     llvm::ArrayRef<int64_t> limits);
/// Moves `op`, which was just created, into a vector.mask, and returns that.
mlir::Operation *wrapInMask(Builder &b, mlir::Operation *op, mlir::Value mask,
                            mlir::Value passThrough = nullptr);

/// Returns the sum of the products of the lanes, in the type of `factors`.
mlir::Value multiplyAndSumVector(Builder &b, mlir::Value vector,
                                 mlir::Value factors);

} // namespace regionfuzz::gen

#endif // REGIONFUZZ_GENERATORS_VECTOR_VECTOROPERANDS_H
