//===- Shaped.h - What tensors, vectors and buffers share -------*- C++ -*-===//

#ifndef REGIONFUZZ_GENERATORS_TENSOR_SHAPED_H
#define REGIONFUZZ_GENERATORS_TENSOR_SHAPED_H

#include "generators/core/Builder.h"

// The generator knows every size, also one that the type leaves open. That
// keeps shapes in agreement, while a pass still sees a dynamic size.

namespace regionfuzz::gen {

/// Returns whether `type` is that of a tensor or a vector.
inline bool isAggregate(mlir::Type type) {
  return llvm::isa<mlir::RankedTensorType, mlir::VectorType>(type);
}
/// Returns whether the rows can compute with aggregates of `type`.
bool isElement(mlir::Type type);
mlir::Type getElementType(mlir::Value shaped);
/// Draws an element type of the case.
mlir::Type drawElementType(Builder &b);
/// Draws a type that `type` converts to without loss, as a rule itself.
mlir::Type drawWiderType(Builder &b, mlir::Type type);

/// Returns the sizes that a tensor, a vector or a buffer has at run time.
Sizes getSizes(const Builder &b, mlir::Value shaped);
int64_t countElements(llvm::ArrayRef<int64_t> sizes);
/// Returns how many elements an op can work on here, and still end soon.
int64_t getMaxElements(const Builder &b);
/// Draws a positive size, now and then one.
int64_t drawSize(Builder &b);
/// Draws `rank` sizes whose product is at most `most`.
Sizes drawSizes(Builder &b, int64_t rank, int64_t most);
/// Draws a divisor of `number`, which is positive.
int64_t drawDivisor(Random &random, int64_t number);

/// Returns the numbers below `count`, in order.
Sizes getSequence(int64_t count);
Sizes drawPermutation(Random &random, int64_t count);
/// Draws some of the numbers below `count`, in rising order.
Sizes drawSubset(Random &random, int64_t count, int64_t least = 0);
/// Returns the elements of `sizes` at `positions`.
Sizes select(llvm::ArrayRef<int64_t> sizes, llvm::ArrayRef<int64_t> positions);
/// Returns the map from `count` dimensions to those at `positions`.
mlir::AffineMap getProjection(Builder &b, int64_t count,
                              llvm::ArrayRef<int64_t> positions);

/// Returns an index that is always `number`, but that no folder knows.
mlir::Value getOpaqueIndex(Builder &b, int64_t number);
mlir::Value getOpaqueFalse(Builder &b);
/// Returns `number` as an operand: a constant or an opaque index.
mlir::Value getDynamicIndex(Builder &b, int64_t number);
/// The same, or an attribute, as the case's share of dynamic sizes has it.
mlir::OpFoldResult getMixedIndex(Builder &b, int64_t number);
/// Returns an index from zero to `most`, often one that follows a loop.
mlir::Value drawPosition(Builder &b, int64_t most);
/// Draws the indices of one element.
Values drawIndices(Builder &b, llvm::ArrayRef<int64_t> sizes);

/// The dimensions of a reshape's operand or result, whichever has more, in
/// groups, and the sizes of its result.
struct Regrouping {
  llvm::SmallVector<llvm::SmallVector<int64_t, 2>> groups;
  Sizes sizes;
  /// Of an expansion: as its type and its operands have them.
  Sizes shape = {};
  llvm::SmallVector<mlir::OpFoldResult> operands = {};
};
/// `source` has a dimension.
Regrouping drawCollapse(Builder &b, mlir::Value source);
Regrouping drawExpansion(Builder &b, mlir::Value source);

/// Returns a constant of a static aggregate type, with small elements.
mlir::Value drawAggregateConstant(Builder &b, mlir::ShapedType type);
/// Returns a constant whose elements, in order, are `numbers`.
mlir::Value getAggregateConstant(Builder &b, mlir::ShapedType type,
                                 llvm::ArrayRef<int64_t> numbers);
/// Returns a value of a static aggregate type, with `scalar` in each element.
mlir::Value splat(Builder &b, mlir::Value scalar, mlir::ShapedType type);
/// Returns a scalar that depends on each element of a tensor or a vector, and
/// on its place.
mlir::Value computeChecksum(Builder &b, mlir::Value aggregate);

// These work on scalars, vectors and tensors alike, and offer no result.

/// Applies a drawn op that is defined for all operands, which have one type.
mlir::Value applyBinary(Builder &b, mlir::Value lhs, mlir::Value rhs);
/// Applies a comparison and a select.
mlir::Value applyChoice(Builder &b, mlir::Value lhs, mlir::Value rhs);
/// Applies either of the two.
mlir::Value applyElementwise(Builder &b, mlir::Value lhs, mlir::Value rhs);
/// Applies a drawn op of one operand.
mlir::Value applyUnary(Builder &b, mlir::Value operand);
/// Applies a drawn op that is associative and commutative, as a rule a sum.
mlir::Value applyCombiner(Builder &b, mlir::Value lhs, mlir::Value rhs);
/// Applies a drawn op of the math dialect, with edge values as other operands.
mlir::Value applyMath(Builder &b, mlir::Value operand);
/// Converts each element to a drawn type.
mlir::Value applyCast(Builder &b, mlir::Value operand);

} // namespace regionfuzz::gen

#endif // REGIONFUZZ_GENERATORS_TENSOR_SHAPED_H
