//===- Float.cpp - Rows of floating-point arithmetic ----------------------===//

#include "generators/scalar/Scalars.h"
#include "generators/tensor/Shaped.h"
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
/// comparison, or back.
static void emitFloatCasts(Builder &b) {
  Type integer = b.ir.getIntegerType(8 << b.random.below(4));
  Type type = b.mix.floatType;
  Value value = convert(b, pickValue(b, drawIntegerType(b)), integer);
  value = b.random.oneIn(2) ? b.compute<arith::SIToFPOp>(type, value)
                            : b.compute<arith::UIToFPOp>(type, value);
  switch (b.random.below(4)) {
  case 0:
    // What does not fit is unspecified, so no later op is offered it.
    b.pending.push_back(
        b.create(b.random.oneIn(3) ? "arith.fptoui" : "arith.fptosi", value,
                 b.random.oneIn(2) ? integer : b.ir.getI64Type())
            ->getResult(0));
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

/// Two or three ops over the same few leaves.
static void emitFloatAlgebra(Builder &b) {
  Type type = b.mix.floatType;
  Values leaves = {pickValue(b, type), pickOperand(b, type),
                   drawConstant(b, type)};
  Value value = leaves[0];
  for (int count = b.random.between(1, 3); count > 0; --count) {
    Value other = b.random.pick(leaves);
    if (b.random.oneIn(4)) {
      value = applyUnary(b, value);
      continue;
    }
    if (b.random.oneIn(4))
      std::swap(value, other);
    value = (b.random.oneIn(4) ? applyChoice : applyBinary)(b, value, other);
  }
  b.offer(value);
}

/// Goes through floats of other widths, and now and then computes there.
static void emitFloatWidths(Builder &b) {
  auto drawType = [&] {
    return b.random.pick<Type>({b.ir.getF16Type(), b.ir.getBF16Type(),
                                b.ir.getF32Type(), b.ir.getF32Type(),
                                b.ir.getF64Type(), b.ir.getF64Type()});
  };
  Value value = pickOperand(b, drawType());
  for (int count = b.random.between(1, 3); count > 0; --count) {
    value = convert(b, value, drawType());
    if (auto cast = value.getDefiningOp<arith::TruncFOp>();
        cast && cast->use_empty() && b.random.oneIn(3))
      cast.setRoundingmode(*arith::symbolizeRoundingMode(
          b.random.below(arith::getMaxEnumValForRoundingMode() + 1)));
    if (b.random.oneIn(6))
      value = b.offer(applyUnary(b, value));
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
      {"float-casts", Float | Theme, 4, emitFloatCasts},
      {"float-algebra", Float | Theme, 8, emitFloatAlgebra},
      {"float-widths", Float | Theme, 2, emitFloatWidths},
  };
  return rows;
}

} // namespace regionfuzz::gen
