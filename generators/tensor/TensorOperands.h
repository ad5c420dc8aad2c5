//===- TensorOperands.h - Tensors for the rows to work on -------*- C++ -*-===//

#ifndef REGIONFUZZ_GENERATORS_TENSOR_TENSOROPERANDS_H
#define REGIONFUZZ_GENERATORS_TENSOR_TENSOROPERANDS_H

#include "generators/tensor/Shaped.h"

namespace regionfuzz::gen {

/// Records the sizes that `tensor` has at run time, and returns it.
mlir::Value setSizes(Builder &b, mlir::Value tensor, Sizes sizes);
/// The same, and offers it.
mlir::Value offerTensor(Builder &b, mlir::Value tensor, Sizes sizes);

/// Draws a rank within `ranks`, as a rule a low one.
int64_t drawRank(Builder &b, Range ranks);
/// Returns a tensor in scope that has elements, as a rule the latest, or null.
mlir::Value findTensor(Builder &b, Range ranks);
/// The same, or a new one.
mlir::Value pickTensor(Builder &b, Range ranks = {0, 4});
/// Returns a tensor of `sizes`, some of which may be dynamic.
mlir::Value pickTensorOf(Builder &b, llvm::ArrayRef<int64_t> sizes,
                         mlir::Type element);
/// Returns a tensor of `sizes` without content, and does not offer it.
mlir::Value makeEmptyTensor(Builder &b, llvm::ArrayRef<int64_t> sizes,
                            mlir::Type element);

/// Returns a tensor for an op to write to. Unless the op reads it or leaves a
/// part as it is, its content may be undefined.
mlir::Value pickDestination(Builder &b, llvm::ArrayRef<int64_t> sizes,
                            mlir::Type element, bool isRead);

/// Draws a type of `sizes`, and adds an operand for each that it leaves open.
mlir::RankedTensorType drawTensorType(Builder &b, llvm::ArrayRef<int64_t> sizes,
                                      mlir::Type element, Values &dynamicSizes);
/// Casts `tensor` to `shape`, unless it has that.
mlir::Value castTensor(Builder &b, mlir::Value tensor,
                       llvm::ArrayRef<int64_t> shape);

/// These offer a new tensor that is made from `source`, which may be empty.
mlir::Value padTensor(Builder &b, mlir::Value source);
mlir::Value concatenate(Builder &b, mlir::Value source);
/// Returns a changed `tensor` of the same type, by an op that has it as its
/// destination.
mlir::Value updateTensor(Builder &b, mlir::Value tensor);

/// Returns the sum of the products of the elements, in the type of `factors`.
mlir::Value multiplyAndSumTensor(Builder &b, mlir::Value tensor,
                                 mlir::Value factors);

} // namespace regionfuzz::gen

#endif // REGIONFUZZ_GENERATORS_TENSOR_TENSOROPERANDS_H
