//===- Scalars.h - Operands that suit their use -----------------*- C++ -*-===//

#ifndef REGIONFUZZ_GENERATORS_SCALAR_SCALARS_H
#define REGIONFUZZ_GENERATORS_SCALAR_SCALARS_H

#include "generators/core/Builder.h"

namespace regionfuzz::gen {

/// Returns whether the rows can compute with `type`.
bool isScalar(mlir::Type type);
/// Draws an integer or index type of the case, often that of an unused value.
mlir::Type drawIntegerType(Builder &b);
/// The same, but it may also be a float or i1.
mlir::Type drawScalarType(Builder &b);

/// Draws a number that fits `type`: small, near a power of two or at an end.
int64_t drawNumber(Random &random, mlir::Type type);
/// Returns the constant `number` of a scalar type, cut to its width.
mlir::Value getConstant(Builder &b, mlir::Type type, int64_t number);
mlir::Value getIndex(Builder &b, int64_t number);
mlir::Value drawConstant(Builder &b, mlir::Type type);

/// Returns a value of a scalar type, or a static tensor or vector, if possible
/// one known only at run time.
mlir::Value pickValue(Builder &b, mlir::Type type);
/// The same, or a constant.
mlir::Value pickOperand(Builder &b, mlir::Type type);
Values pickOperands(Builder &b, mlir::TypeRange types);
/// Returns a run-time value within `range`, which must be narrow.
mlir::Value pickBounded(Builder &b, mlir::Type type, Range range);
/// The same for an index that is valid as an affine symbol.
mlir::Value pickSymbol(Builder &b, Range range);
/// Returns an i1 that, as a rule, is true on some inputs and false on others.
mlir::Value pickCondition(Builder &b);
/// Returns what a switch selects on, and sets `cases` to distinct numbers that
/// it can mostly equal.
mlir::Value pickSelector(Builder &b, mlir::Type type, Sizes &cases);

/// Converts between scalar types, without poison. A tensor or a vector stands
/// for its checksum, and a static one is made by a splat.
mlir::Value convert(Builder &b, mlir::Value value, mlir::Type type);
/// Returns `value + number`.
mlir::Value addNumber(Builder &b, mlir::Value value, int64_t number);

} // namespace regionfuzz::gen

#endif // REGIONFUZZ_GENERATORS_SCALAR_SCALARS_H
