//===- Scalars.cpp - Operands that suit their use -------------------------===//

#include "generators/scalar/Scalars.h"
#include "generators/tensor/Shaped.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Index/IR/IndexOps.h"

using namespace mlir;

namespace regionfuzz::gen {

bool isScalar(Type type) {
  if (auto integer = dyn_cast<IntegerType>(type))
    return integer.isSignless() && integer.getWidth() > 0 &&
           integer.getWidth() <= 64;
  return isa<IndexType, Float16Type, BFloat16Type, Float32Type, Float64Type>(
      type);
}

Type drawIntegerType(Builder &b) {
  Value unused = b.findUnused([&](Value value) {
    Type type = value.getType();
    return type.isIntOrIndex() && isScalar(type) && getWidth(type) >= 8;
  });
  if (unused && b.random.percent(70))
    return unused.getType();
  return b.random.pick(b.mix.integers);
}

Type drawScalarType(Builder &b) {
  if (b.mix.has(Float) && b.random.oneIn(3))
    return b.mix.floatType;
  return b.random.oneIn(16) ? b.boolType : drawIntegerType(b);
}

int64_t drawNumber(Random &random, Type type) {
  unsigned width = getWidth(type);
  Range all = Range::of(type);
  uint64_t bits = 0;
  switch (random.below(10)) {
  case 0:
    bits = random.pick({all.low, all.high, all.low + 1, all.high - 1});
    break;
  case 1:
    bits = uint64_t(1) << random.below(width);
    bits -= random.below(2);
    break;
  case 2:
    // The ends of the narrower types.
    bits = uint64_t(1) << random.pick({7, 8, 8, 15, 16, 31, 32});
    bits -= random.below(2);
    break;
  case 3:
    bits = random.next();
    break;
  case 4:
  case 5:
    bits = random.between(-1, 1);
    break;
  default:
    bits = random.between(-4, 12);
  }
  return llvm::SignExtend64(bits, width);
}

static Value createConstant(Builder &b, Type type, int64_t number) {
  if (isa<FloatType>(type))
    return b.create<arith::ConstantOp>(b.ir.getFloatAttr(type, number));
  Value constant;
  if (type == b.indexType && b.mix.has(Index) && b.random.oneIn(2))
    constant = b.create<index::ConstantOp>(number);
  else
    constant = b.create<arith::ConstantOp>(IntegerAttr::get(
        type, APInt(getWidth(type), number, /*isSigned=*/true)));
  Facts &facts = b.describe(constant, {number, number});
  if (type == b.indexType)
    facts.role = AffineRole::Symbol;
  return constant;
}

Value getConstant(Builder &b, Type type, int64_t number) {
  number = llvm::SignExtend64(number, getWidth(type));
  if (b.random.percent(b.mix.localConstants))
    return createConstant(b, type, number);
  Value &shared = b.frame->constants[{type, number}];
  if (!shared)
    shared = b.inPrologue([&] { return createConstant(b, type, number); });
  return shared;
}

Value getIndex(Builder &b, int64_t number) {
  return getConstant(b, b.indexType, number);
}

Value drawConstant(Builder &b, Type type) {
  if (isAggregate(type))
    return drawAggregateConstant(b, cast<ShapedType>(type));
  if (!isa<FloatType>(type))
    return getConstant(b, type, drawNumber(b.random, type));
  double number =
      b.random.pick<double>({0, 0, -0.0, 1, 1, -1, 2, 0.5, 0.1, 3, -7.25,
                             16777217, 1e30, HUGE_VAL, -HUGE_VAL});
  return b.create<arith::ConstantOp>(b.ir.getFloatAttr(type, number));
}

Value pickValue(Builder &b, Type type) {
  auto hasType = [&](Value value) { return value.getType() == type; };
  Value value = b.random.percent(60) ? b.findUnused(hasType) : nullptr;
  if (!value && b.random.oneIn(2 + 2 * b.frame->roots.size()))
    value = b.addArgument(type);
  if (!value)
    value = b.find(hasType);
  if (!value)
    value = b.addArgument(type);
  if (value)
    return value;
  value = b.find([](Value other) { return isScalar(other.getType()); });
  return value ? convert(b, value, type) : drawConstant(b, type);
}

Value pickOperand(Builder &b, Type type) {
  return b.random.percent(b.mix.constants) ? drawConstant(b, type)
                                           : pickValue(b, type);
}

Values pickOperands(Builder &b, TypeRange types) {
  Values operands;
  for (Type type : types)
    operands.push_back(pickOperand(b, type));
  return operands;
}

Value addNumber(Builder &b, Value value, int64_t number) {
  if (number == 0)
    return value;
  return b.compute<arith::AddIOp>(value,
                                  getConstant(b, value.getType(), number));
}

Value pickBounded(Builder &b, Type type, Range range) {
  if (range.isSingle())
    return getConstant(b, type, range.low);
  Value value = b.find([&](Value other) {
    return other.getType() == type && b.getRange(other).isWithin(range);
  });
  if (value && b.random.percent(75))
    return value;
  if (b.frame->hasKnownCallers && b.random.oneIn(2))
    if (Value argument = b.addArgument(type, range))
      return argument;

  value = pickValue(b, type);
  uint64_t count = range.high - range.low + 1;
  if (llvm::isPowerOf2_64(count))
    value = b.compute<arith::AndIOp>(value, getConstant(b, type, count - 1));
  else
    value = b.compute<arith::RemUIOp>(value, getConstant(b, type, count));
  return addNumber(b, value, range.low);
}

Value pickSymbol(Builder &b, Range range) {
  if (!b.frame->isAffineScope)
    return getIndex(b, b.random.between(range.low, range.high));
  return b.inPrologue([&] { return pickBounded(b, b.indexType, range); });
}

Value pickCondition(Builder &b) {
  if (b.random.percent(b.mix.constantControl))
    return getConstant(b, b.boolType, b.random.below(2));
  auto isBool = [&](Value value) { return value.getType() == b.boolType; };
  Value condition = b.findUnused(isBool);
  if (!condition && b.random.oneIn(6))
    condition = b.find(isBool);
  if (!condition && b.random.oneIn(4))
    condition = b.addArgument(b.boolType);
  if (condition)
    return condition;

  Type type = drawIntegerType(b);
  Value lhs = pickValue(b, type);
  Range range = b.getRange(lhs);
  Value rhs;
  if (range.isSmall())
    rhs = getConstant(b, type, b.random.between(range.low, range.high));
  else if (b.random.oneIn(2))
    rhs = b.find(
        [&](Value value) { return value != lhs && value.getType() == type; });
  if (!rhs)
    rhs = getConstant(b, type, b.random.between(0, 8));
  // The first two predicates are the equalities, which wide values rarely meet.
  auto predicate =
      arith::CmpIPredicate(b.random.between(range.isSmall() ? 0 : 2, 9));
  // Under many conditions, code would hardly ever run.
  if (b.place.depth >= 2 && b.random.oneIn(2))
    predicate = arith::CmpIPredicate::ne;
  return b.compute<arith::CmpIOp>(predicate, lhs, rhs);
}

Value pickSelector(Builder &b, Type type, Sizes &cases) {
  int64_t count = b.random.pick({0, 1, 1, 2, 2, 2, 3});
  int64_t first = b.random.pick({0, 0, 0, 1, -1});
  for (int64_t number = first; number <= first + count; ++number)
    cases.push_back(number);
  b.random.shuffle(cases);
  cases.pop_back();

  Range range = {first, first + count};
  Value selector;
  if (b.random.percent(b.mix.constantControl + 25))
    selector = getConstant(b, type, b.random.between(range.low, range.high));
  else if (b.random.oneIn(6))
    selector = pickValue(b, type);
  else
    selector = pickBounded(b, type, range);
  if (!b.random.oneIn(6))
    return selector;
  // Numbers that agree in their low half show a comparison that is too narrow.
  int64_t high = int64_t(1) << getWidth(type) / 2;
  if (cases.empty() || b.random.oneIn(2))
    return addNumber(b, selector, high);
  cases.back() += high;
  return selector;
}

Value convert(Builder &b, Value value, Type type) {
  Type from = value.getType();
  if (from == type)
    return value;
  if (isAggregate(from))
    return convert(b, computeChecksum(b, value), type);
  if (isAggregate(type)) {
    auto shaped = cast<ShapedType>(type);
    return splat(b, convert(b, value, shaped.getElementType()), shaped);
  }
  if (isa<FloatType>(from) && isa<FloatType>(type) &&
      getWidth(from) == getWidth(type))
    return convert(b, convert(b, value, b.ir.getF32Type()), type);
  if (isa<FloatType>(from) && isa<FloatType>(type))
    return getWidth(from) < getWidth(type)
               ? b.compute<arith::ExtFOp>(type, value)
               : b.compute<arith::TruncFOp>(type, value);
  if (isa<FloatType>(from)) {
    // A conversion would be poison out of range, and bits would show NaNs.
    Value limit = getConstant(b, from, 1);
    return convert(
        b, b.compute<arith::CmpFOp>(arith::CmpFPredicate::OLT, value, limit),
        type);
  }
  if (isa<FloatType>(type))
    return b.compute<arith::SIToFPOp>(
        type, from.isIndex() ? convert(b, value, b.ir.getI64Type()) : value);
  bool isSigned = !b.random.oneIn(3);
  if (from.isIndex() || type.isIndex())
    return isSigned ? b.compute<arith::IndexCastOp>(type, value)
                    : b.compute<arith::IndexCastUIOp>(type, value);
  if (getWidth(from) > getWidth(type))
    return b.compute<arith::TruncIOp>(type, value);
  return isSigned ? b.compute<arith::ExtSIOp>(type, value)
                  : b.compute<arith::ExtUIOp>(type, value);
}

} // namespace regionfuzz::gen
