//===- Arith.cpp - Rows of the arith, index and ub dialects ---------------===//

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "generators/scalar/Scalars.h"
#include "mlir/Dialect/Index/IR/IndexOps.h"
#include "mlir/Dialect/UB/IR/UBOps.h"

using namespace mlir;

namespace regionfuzz::gen {
namespace {
/// What an op asks of its second operand.
enum Rhs { Any, Divisor, SignedDivisor, Shift };
} // namespace

static Value pickRhs(Builder &b, Rhs kind, Value lhs) {
  Type type = lhs.getType();
  if (kind == Any) {
    Value rhs = pickOperand(b, type);
    return rhs == lhs && !b.random.oneIn(6) ? drawConstant(b, type) : rhs;
  }
  bool isConstant = b.random.percent(65);
  if (kind == Shift) {
    int64_t most = b.random.oneIn(4) ? getWidth(type) - 1 : 3;
    return isConstant ? getConstant(b, type, b.random.between(0, most))
                      : pickBounded(b, type, {0, most});
  }
  if (!isConstant)
    return pickBounded(b, type,
                       b.random.oneIn(4) ? Range{-5, -2} : Range{1, 8});
  int64_t number = drawNumber(b.random, type);
  bool overflows = kind == SignedDivisor && number == -1 &&
                   b.getRange(lhs).low == Range::of(type).low;
  return getConstant(b, type, number == 0 || overflows ? 3 : number);
}

/// Sets the flags that the ranges prove to hold.
static void addSafeFlags(Builder &b, Operation *op) {
  auto flagged = dyn_cast<arith::ArithIntegerOverflowFlagsInterface>(op);
  if (!flagged || !b.random.percent(b.mix.flags))
    return;
  auto getRange = [&](Value value) { return b.getRange(value); };
  Range range = inferRange(op, getRange);
  if (range.low == INT64_MIN ||
      !range.isWithin(Range::of(op->getResult(0).getType())))
    return;
  auto flags = arith::IntegerOverflowFlags::nsw;
  if (range.low >= 0 && b.random.oneIn(2) &&
      llvm::all_of(op->getOperands(),
                   [&](Value value) { return getRange(value).low >= 0; }))
    flags = b.random.pick({flags, arith::IntegerOverflowFlags::none}) |
            arith::IntegerOverflowFlags::nuw;
  op->setAttr(flagged.getIntegerOverflowAttrName(),
              arith::IntegerOverflowFlagsAttr::get(op->getContext(), flags));
}

static void offerExpression(Builder &b, Operation *op) {
  if (op->getNumResults() == 1)
    b.offerResult(op);
  else
    b.offerAll(op->getResults());
  if (!b.place.guarded)
    b.expressions.push_back(op);
}

using CreateBinary = Operation *(*)(Builder &, Value, Value);

template <typename Op>
static Operation *createBinary(Builder &b, Value lhs, Value rhs) {
  return b.create<Op>(lhs, rhs);
}

static void emitBinary(Builder &b, Type type, Rhs kind, CreateBinary create) {
  Value lhs = pickValue(b, type);
  Value rhs = pickRhs(b, kind, lhs);
  if (kind == Any && b.random.oneIn(4))
    std::swap(lhs, rhs);
  Operation *op = create(b, lhs, rhs);
  addSafeFlags(b, op);
  offerExpression(b, op);
}

template <typename Op, Rhs Kind = Any>
static void emitArith(Builder &b) {
  emitBinary(b, drawIntegerType(b), Kind, createBinary<Op>);
}

template <typename Op, Rhs Kind = Any>
static void emitIndex(Builder &b) {
  emitBinary(b, b.indexType, Kind, createBinary<Op>);
}

template <typename Op>
static void emitExtended(Builder &b) {
  Type type = drawIntegerType(b);
  emitBinary(b, type.isIndex() ? b.ir.getI32Type() : type, Any,
             createBinary<Op>);
}

static void emitCompare(Builder &b) {
  emitBinary(b, drawIntegerType(b), Any,
             [](Builder &b, Value lhs, Value rhs) -> Operation * {
               return b.create<arith::CmpIOp>(
                   arith::CmpIPredicate(b.random.below(10)), lhs, rhs);
             });
}

static void emitIndexCompare(Builder &b) {
  emitBinary(b, b.indexType, Any,
             [](Builder &b, Value lhs, Value rhs) -> Operation * {
               return b.create<index::CmpOp>(
                   index::IndexCmpPredicate(b.random.below(10)), lhs, rhs);
             });
}

static void emitLogic(Builder &b) {
  Value lhs = pickCondition(b);
  Value rhs =
      b.random.oneIn(3) ? getConstant(b, b.boolType, 1) : pickCondition(b);
  CreateBinary create = b.random.pick<CreateBinary>(
      {createBinary<arith::AndIOp>, createBinary<arith::OrIOp>,
       createBinary<arith::XOrIOp>, createBinary<arith::XOrIOp>,
       createBinary<arith::AddIOp>, createBinary<arith::MaxSIOp>});
  offerExpression(b, create(b, lhs, rhs));
}

static void emitSelect(Builder &b) {
  Value condition = pickCondition(b);
  Type type = drawScalarType(b);
  Values arms = pickOperands(b, {type, type});
  // Choosing between the compared values is a minimum, a maximum or a no-op.
  auto compare = condition.getDefiningOp<arith::CmpIOp>();
  if (compare && b.random.oneIn(4) &&
      llvm::all_of(compare.getOperands(),
                   [&](Value value) { return b.isVisible(value); }))
    arms = compare.getOperands();
  b.random.shuffle(arms);
  offerExpression(b, b.create<arith::SelectOp>(condition, arms[0], arms[1]));
}

static Type drawAnyIntegerType(Builder &b) {
  return b.random.oneIn(4)
             ? b.indexType
             : b.ir.getIntegerType(b.random.pick({1, 8, 8, 16, 32, 32, 64}));
}

static void emitCast(Builder &b) {
  Value value = pickValue(b, drawScalarType(b));
  Value result = convert(b, value, b.random.pick(b.mix.integers));
  if (result != value && !b.place.guarded)
    b.expressions.push_back(result.getDefiningOp());
}

static void emitCastChain(Builder &b) {
  Type type = drawIntegerType(b);
  Value value = pickValue(b, type);
  for (int count = b.random.between(1, 3); count > 0; --count)
    value = convert(b, value, drawAnyIntegerType(b));
  convert(b, value, b.random.oneIn(2) ? type : b.random.pick(b.mix.integers));
}

static void emitIndexCast(Builder &b) {
  Type from = b.indexType, to = b.ir.getIntegerType(8 << b.random.below(4));
  if (b.random.oneIn(2))
    std::swap(from, to);
  Value value = pickOperand(b, from);
  if (b.random.oneIn(2))
    b.compute<index::CastSOp>(to, value);
  else
    b.compute<index::CastUOp>(to, value);
}

/// Poison in the arm of a select that is never taken.
static void emitPoison(Builder &b) {
  Type type = drawIntegerType(b);
  Value value = pickBounded(b, type, {0, 7});
  Value always = b.create<arith::CmpIOp>(arith::CmpIPredicate::sge, value,
                                         getConstant(b, type, 0));
  Value poison = b.create<ub::PoisonOp>(type);
  b.compute<arith::SelectOp>(always, pickValue(b, type), poison);
}

ArrayRef<Row> getArithRows() {
  static constexpr Row rows[] = {
      {"arith.addi", Arith, 16, emitArith<arith::AddIOp>},
      {"arith.subi", Arith, 9, emitArith<arith::SubIOp>},
      {"arith.muli", Arith, 10, emitArith<arith::MulIOp>},
      {"arith.xori", Arith, 7, emitArith<arith::XOrIOp>},
      {"arith.andi", Arith, 3, emitArith<arith::AndIOp>},
      {"arith.ori", Arith, 3, emitArith<arith::OrIOp>},
      {"arith.minsi", Arith, 1, emitArith<arith::MinSIOp>},
      {"arith.maxsi", Arith, 1, emitArith<arith::MaxSIOp>},
      {"arith.minui", Arith, 1, emitArith<arith::MinUIOp>},
      {"arith.maxui", Arith, 1, emitArith<arith::MaxUIOp>},
      {"arith.divsi", Arith, 2, emitArith<arith::DivSIOp, SignedDivisor>},
      {"arith.divui", Arith, 1, emitArith<arith::DivUIOp, Divisor>},
      {"arith.remsi", Arith, 2, emitArith<arith::RemSIOp, SignedDivisor>},
      {"arith.remui", Arith, 1, emitArith<arith::RemUIOp, Divisor>},
      {"arith.ceildivsi", Arith, 1,
       emitArith<arith::CeilDivSIOp, SignedDivisor>},
      {"arith.ceildivui", Arith, 1, emitArith<arith::CeilDivUIOp, Divisor>},
      {"arith.floordivsi", Arith, 1,
       emitArith<arith::FloorDivSIOp, SignedDivisor>},
      {"arith.shli", Arith, 2, emitArith<arith::ShLIOp, Shift>},
      {"arith.shrsi", Arith, 1, emitArith<arith::ShRSIOp, Shift>},
      {"arith.shrui", Arith, 1, emitArith<arith::ShRUIOp, Shift>},
      {"arith.addui_extended", Arith, 1, emitExtended<arith::AddUIExtendedOp>},
      {"arith.mulsi_extended", Arith, 1, emitExtended<arith::MulSIExtendedOp>},
      {"arith.mului_extended", Arith, 1, emitExtended<arith::MulUIExtendedOp>},
      {"arith.cmpi", Arith, 3, emitCompare},
      {"arith.select", Arith, 4, emitSelect},
      {"logic", Arith, 1, emitLogic},
      {"cast", Arith, 4, emitCast},
      {"cast-chain", Arith, 1, emitCastChain},
      {"ub.poison", Arith | Index, 1, emitPoison},
      {"index.add", Index, 6, emitIndex<index::AddOp>},
      {"index.sub", Index, 6, emitIndex<index::SubOp>},
      {"index.mul", Index, 4, emitIndex<index::MulOp>},
      {"index.xor", Index, 2, emitIndex<index::XOrOp>},
      {"index.and", Index, 1, emitIndex<index::AndOp>},
      {"index.or", Index, 1, emitIndex<index::OrOp>},
      {"index.mins", Index, 1, emitIndex<index::MinSOp>},
      {"index.maxs", Index, 1, emitIndex<index::MaxSOp>},
      {"index.minu", Index, 1, emitIndex<index::MinUOp>},
      {"index.maxu", Index, 1, emitIndex<index::MaxUOp>},
      {"index.divs", Index, 1, emitIndex<index::DivSOp, SignedDivisor>},
      {"index.divu", Index, 1, emitIndex<index::DivUOp, Divisor>},
      {"index.rems", Index, 1, emitIndex<index::RemSOp, SignedDivisor>},
      {"index.remu", Index, 1, emitIndex<index::RemUOp, Divisor>},
      {"index.ceildivs", Index, 1, emitIndex<index::CeilDivSOp, SignedDivisor>},
      {"index.ceildivu", Index, 1, emitIndex<index::CeilDivUOp, Divisor>},
      {"index.floordivs", Index, 1,
       emitIndex<index::FloorDivSOp, SignedDivisor>},
      {"index.shl", Index, 1, emitIndex<index::ShlOp, Shift>},
      {"index.shrs", Index, 1, emitIndex<index::ShrSOp, Shift>},
      {"index.shru", Index, 1, emitIndex<index::ShrUOp, Shift>},
      {"index.cmp", Index, 4, emitIndexCompare},
      {"index.casts", Index, 3, emitIndexCast},
  };
  return rows;
}

} // namespace regionfuzz::gen
