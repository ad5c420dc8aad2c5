//===- AffineMaps.h - Affine expressions with known ranges ------*- C++ -*-===//

#ifndef REGIONFUZZ_GENERATORS_SCALAR_AFFINEMAPS_H
#define REGIONFUZZ_GENERATORS_SCALAR_AFFINEMAPS_H

#include "generators/core/Builder.h"
#include "mlir/IR/IntegerSet.h"

namespace regionfuzz::gen {

/// Draws a number that moves all of `range` into [0, size), if there is one.
std::optional<int64_t> drawOffset(Random &random, Range range, int64_t size);

/// Draws the expressions of one map or set, and collects their operands.
class MapBuilder {
public:
  struct Term {
    mlir::AffineExpr expr;
    Range range;
  };

  /// Unless `isStrict`, any small index can be a dimension, as affine.apply
  /// and affine.min allow.
  explicit MapBuilder(Builder &b, bool isStrict = true)
      : b(b), isStrict(isStrict) {}

  /// Makes `value` an operand.
  Term use(mlir::Value value);
  Term drawTerm(unsigned depth);
  /// Draws an expression in [0, size), from `counter` if that can be used.
  mlir::AffineExpr drawSubscript(int64_t size, mlir::Value counter);
  /// Draws constraints that hold for some values of the operands.
  mlir::IntegerSet drawSet();

  mlir::AffineMap getMap(llvm::ArrayRef<mlir::AffineExpr> results) const;
  Values getOperands() const;
  /// Returns the role of a value that is computed from the operands.
  AffineRole getRole() const;

private:
  Term drawLeaf();
  bool canUse(mlir::Value value) const;

  Builder &b;
  bool isStrict;
  Values dimensions, symbols;
};

} // namespace regionfuzz::gen

#endif // REGIONFUZZ_GENERATORS_SCALAR_AFFINEMAPS_H
