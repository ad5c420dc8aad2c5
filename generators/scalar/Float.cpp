//===- Float.cpp - Rows of floating-point arithmetic ----------------------===//

#include "generators/scalar/Scalars.h"
#include "mlir/Dialect/Arith/IR/Arith.h"

using namespace mlir;

namespace regionfuzz::gen {

static Values pickPair(Builder &b) {
  Values pair = {pickValue(b, b.mix.floatType),
                 pickOperand(b, b.mix.floatType)};
  b.random.shuffle(pair);
  return pair;
}

template <typename Op>
static void emitFloatBinary(Builder &b) {
  Values pair = pickPair(b);
  b.expressions.push_back(b.compute<Op>(pair[0], pair[1]).getDefiningOp());
}

static void emitNegation(Builder &b) {
  b.compute<arith::NegFOp>(pickValue(b, b.mix.floatType));
}

static void emitFloatCompare(Builder &b) {
  Values pair = pickPair(b);
  b.compute<arith::CmpFOp>(arith::CmpFPredicate(b.random.below(16)), pair[0],
                           pair[1]);
}

/// Goes from an integer to a float and on: to the other width, to a
/// comparison, or back if it is sure to fit.
static void emitFloatCasts(Builder &b) {
  Type integer = b.ir.getIntegerType(8 << b.random.below(4));
  Type type = b.mix.floatType;
  Value value = convert(b, pickValue(b, drawIntegerType(b)), integer);
  value = b.random.oneIn(2) ? b.compute<arith::SIToFPOp>(type, value)
                            : b.compute<arith::UIToFPOp>(type, value);
  switch (b.random.below(4)) {
  case 0:
    if (getWidth(integer) < 64)
      b.compute<arith::FPToSIOp>(b.ir.getI64Type(), value);
    break;
  case 1: {
    Value limit = drawConstant(b, type);
    b.compute<arith::CmpFOp>(arith::CmpFPredicate(b.random.below(16)), value,
                             limit);
    break;
  }
  case 2:
    value = convert(b, b.random.oneIn(2) ? value : pickValue(b, type),
                    type.isF32() ? Type(b.ir.getF64Type()) : b.ir.getF32Type());
    convert(b, value, type);
    break;
  }
}

ArrayRef<Row> getFloatRows() {
  static constexpr Row rows[] = {
      {"arith.addf", Float, 8, emitFloatBinary<arith::AddFOp>},
      {"arith.subf", Float, 6, emitFloatBinary<arith::SubFOp>},
      {"arith.mulf", Float, 6, emitFloatBinary<arith::MulFOp>},
      {"arith.divf", Float, 3, emitFloatBinary<arith::DivFOp>},
      {"arith.remf", Float, 1, emitFloatBinary<arith::RemFOp>},
      {"arith.minimumf", Float, 1, emitFloatBinary<arith::MinimumFOp>},
      {"arith.maximumf", Float, 1, emitFloatBinary<arith::MaximumFOp>},
      {"arith.minnumf", Float, 1, emitFloatBinary<arith::MinNumFOp>},
      {"arith.maxnumf", Float, 1, emitFloatBinary<arith::MaxNumFOp>},
      {"arith.negf", Float, 2, emitNegation},
      {"arith.cmpf", Float, 3, emitFloatCompare},
      {"float-casts", Float, 4, emitFloatCasts},
  };
  return rows;
}

} // namespace regionfuzz::gen
