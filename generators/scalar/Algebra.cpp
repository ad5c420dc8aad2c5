//===- Algebra.cpp - Expressions that invite folding ----------------------===//

#include "generators/control/Control.h"
#include "generators/scalar/Scalars.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Index/IR/IndexOps.h"

using namespace mlir;

namespace regionfuzz::gen {

using Apply = Value (*)(Builder &, Value, Value);

template <typename Op>
static Value applyOp(Builder &b, Value lhs, Value rhs) {
  return b.create<Op>(lhs, rhs);
}

static Apply drawOperator(Builder &b, bool usesIndexOps) {
  if (usesIndexOps)
    return b.random.pick<Apply>(
        {applyOp<index::AddOp>, applyOp<index::SubOp>, applyOp<index::SubOp>,
         applyOp<index::MulOp>, applyOp<index::AndOp>, applyOp<index::XOrOp>,
         applyOp<index::MinSOp>, applyOp<index::MaxUOp>});
  return b.random.pick<Apply>(
      {applyOp<arith::AddIOp>, applyOp<arith::AddIOp>, applyOp<arith::AddIOp>,
       applyOp<arith::SubIOp>, applyOp<arith::SubIOp>, applyOp<arith::SubIOp>,
       applyOp<arith::MulIOp>, applyOp<arith::MulIOp>, applyOp<arith::AndIOp>,
       applyOp<arith::OrIOp>, applyOp<arith::XOrIOp>, applyOp<arith::MinSIOp>,
       applyOp<arith::MaxUIOp>});
}

/// Two or three ops over the same few leaves. Their flags may make the result
/// poison on some inputs, so no later op is offered it.
static void emitAlgebra(Builder &b) {
  Type type = drawIntegerType(b);
  bool usesIndexOps = type.isIndex() && b.mix.has(Index);
  auto flags =
      arith::IntegerOverflowFlags(b.place.depth == 0 && b.place.callDepth == 0
                                      ? b.random.pick({0, 0, 1, 1, 2, 3})
                                      : 0);
  Values leaves = {pickValue(b, type)};
  leaves.push_back(b.random.oneIn(2) ? pickValue(b, type)
                                     : drawConstant(b, type));
  leaves.push_back(b.random.oneIn(2)
                       ? drawConstant(b, type)
                       : getConstant(b, type, Range::of(type).high / 4 * 3));
  Value value = leaves[0];
  Apply last = drawOperator(b, usesIndexOps);
  for (int count = b.random.pick({1, 2, 2, 2, 3}); count > 0; --count) {
    Value other = leaves[b.random.pick({0, 1, 1, 1, 2, 2, 2})];
    last = b.random.oneIn(2) ? last : drawOperator(b, usesIndexOps);
    value = b.random.oneIn(4) ? last(b, other, value) : last(b, value, other);
    if (auto op =
            value.getDefiningOp<arith::ArithIntegerOverflowFlagsInterface>();
        op && !b.random.oneIn(6))
      op->setAttr(
          op.getIntegerOverflowAttrName(),
          arith::IntegerOverflowFlagsAttr::get(op->getContext(), flags));
  }
  if (b.random.oneIn(3)) {
    Value other =
        b.random.oneIn(2) ? getConstant(b, type, 0) : b.random.pick(leaves);
    if (b.random.oneIn(4))
      std::swap(value, other);
    unsigned predicate = b.random.below(10);
    if (usesIndexOps)
      value = b.create<index::CmpOp>(index::IndexCmpPredicate(predicate), value,
                                     other);
    else
      value = b.create<arith::CmpIOp>(arith::CmpIPredicate(predicate), value,
                                      other);
  }
  b.pending.push_back(value);
}

/// Goes through integers of other widths. As above, a flag may give poison.
static void emitIntegerWidths(Builder &b) {
  bool mayBePoison = b.place.depth == 0 && b.place.callDepth == 0;
  auto drawType = [&] { return b.ir.getIntegerType(8 << b.random.below(4)); };
  Value value = pickValue(b, drawType());
  for (int count = b.random.between(2, 3); count > 0; --count) {
    Type type = drawType();
    while (type == value.getType())
      type = drawType();
    if (getWidth(type) < getWidth(value.getType())) {
      auto cast = b.create<arith::TruncIOp>(type, value);
      if (mayBePoison && b.random.oneIn(2))
        cast.setOverflowFlags(
            arith::IntegerOverflowFlags(b.random.between(1, 3)));
      value = cast;
    } else if (b.random.oneIn(2)) {
      value = b.create<arith::ExtSIOp>(type, value);
    } else {
      value = b.create<arith::ExtUIOp>(type, value);
    }
  }
  b.pending.push_back(value);
}

/// Returns a value whose range an analysis can tell, with an end at or near
/// that of a narrow type.
static Value makeNarrow(Builder &b, Type type) {
  unsigned bits =
      std::min(b.random.pick({1U, 3U, 4U, 7U, 7U, 8U, 8U, 15U, 16U, 31U, 32U}),
               getWidth(type) - 1);
  int64_t most = llvm::maxUIntN(bits);
  Value value = pickValue(b, type);
  switch (b.random.below(5)) {
  case 0:
    value = b.compute<arith::MinSIOp>(value, getConstant(b, type, most));
    return b.compute<arith::MaxSIOp>(
        value,
        getConstant(b, type, b.random.pick<int64_t>({0, 1, -most, -most - 1})));
  case 1:
    return b.compute<arith::RemSIOp>(value, getConstant(b, type, most));
  case 2:
    return convert(
        b, pickValue(b, b.ir.getIntegerType(b.random.pick({1, 8, 8, 16}))),
        type);
  default:
    return b.compute<arith::AndIOp>(value, getConstant(b, type, most));
  }
}

static void emitRanges(Builder &b) {
  Type type = b.random.oneIn(2) ? b.ir.getI64Type() : drawIntegerType(b);
  Value value = makeNarrow(b, type);
  if (b.random.oneIn(2))
    makeNarrow(b, type);
  for (int count = b.random.between(1, 4); count > 0; --count)
    b.growRowWith(Arith);
  if (b.random.oneIn(2))
    return;
  auto predicate = arith::CmpIPredicate(b.random.below(10));
  b.compute<arith::CmpIOp>(
      predicate, value,
      getConstant(b, type, b.random.pick({-1, 0, 1, 10, 127, 128, 256})));
}

ArrayRef<Row> getAlgebraRows() {
  static constexpr Row rows[] = {
      {"algebra", Theme, 4, emitAlgebra},
      {"index-algebra", Index, 3, emitAlgebra},
      {"integer-widths", Theme, 2, emitIntegerWidths},
      {"ranges", Theme, 2, emitRanges},
  };
  return rows;
}

} // namespace regionfuzz::gen
