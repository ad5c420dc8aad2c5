//===- Elementwise.cpp - Ops for scalars, vectors and tensors alike -------===//

#include "generators/scalar/Scalars.h"
#include "generators/tensor/Shaped.h"
#include "mlir/Dialect/Arith/IR/Arith.h"

using namespace mlir;

namespace regionfuzz::gen {

using Names = std::initializer_list<StringRef>;

static bool isFloat(Value value) {
  return isa<FloatType>(getElementType(value));
}

static Value applyOneOf(Builder &b, Names names, ValueRange operands) {
  return b.create(b.random.pick(names), operands, operands[0].getType())
      ->getResult(0);
}

Value applyBinary(Builder &b, Value lhs, Value rhs) {
  // The usual ones lose nothing of either operand.
  if (!b.random.oneIn(4))
    return isFloat(lhs)
               ? applyOneOf(b, {"arith.addf", "arith.subf", "arith.mulf"},
                            {lhs, rhs})
               : applyOneOf(b,
                            {"arith.addi", "arith.subi", "arith.muli",
                             "arith.addi", "arith.subi", "arith.xori"},
                            {lhs, rhs});
  if (isFloat(lhs))
    return applyOneOf(b,
                      {"arith.divf", "arith.divf", "arith.maximumf",
                       "arith.minimumf", "arith.maxnumf", "arith.minnumf"},
                      {lhs, rhs});
  return applyOneOf(b,
                    {"arith.andi", "arith.ori", "arith.maxsi", "arith.minsi",
                     "arith.maxui", "arith.minui"},
                    {lhs, rhs});
}

Value applyElementwise(Builder &b, Value lhs, Value rhs) {
  return (b.random.oneIn(8) ? applyChoice : applyBinary)(b, lhs, rhs);
}

Value applyChoice(Builder &b, Value lhs, Value rhs) {
  Value condition;
  if (isFloat(lhs))
    condition = b.create<arith::CmpFOp>(
        arith::CmpFPredicate(b.random.between(1, 14)), lhs, rhs);
  else
    condition = b.create<arith::CmpIOp>(
        arith::CmpIPredicate(b.random.below(10)), lhs, rhs);
  if (b.random.oneIn(2))
    return b.create<arith::SelectOp>(condition, lhs, rhs);
  return b.create<arith::SelectOp>(condition, applyBinary(b, lhs, rhs), lhs);
}

Value applyUnary(Builder &b, Value operand) {
  if (b.mix.has(Math) && !getElementType(operand).isIndex() &&
      b.random.oneIn(2))
    return applyMath(b, operand);
  if (isFloat(operand) && b.random.oneIn(2))
    return b.create<arith::NegFOp>(operand);
  return isFloat(operand)
             ? applyOneOf(b, {"arith.addf", "arith.mulf"}, {operand, operand})
             : applyOneOf(b, {"arith.addi", "arith.muli"}, {operand, operand});
}

Value applyCombiner(Builder &b, Value lhs, Value rhs) {
  if (!b.random.oneIn(3))
    return applyOneOf(b, {isFloat(lhs) ? "arith.addf" : "arith.addi"},
                      {lhs, rhs});
  if (isFloat(lhs))
    return applyOneOf(b,
                      {"arith.mulf", "arith.maximumf", "arith.minimumf",
                       "arith.maxnumf", "arith.minnumf"},
                      {lhs, rhs});
  return applyOneOf(b,
                    {"arith.muli", "arith.andi", "arith.ori", "arith.xori",
                     "arith.maxsi", "arith.minsi", "arith.maxui",
                     "arith.minui"},
                    {lhs, rhs});
}

Value applyCast(Builder &b, Value operand) {
  Type from = getElementType(operand), to;
  if (isFloat(operand) || b.random.oneIn(4))
    to = b.random.pick<Type>(
        {b.mix.floatType, b.ir.getF32Type(), b.ir.getF64Type()});
  else
    to = b.ir.getIntegerType(8 << b.random.below(4));
  if (from == to)
    return operand;
  bool widens = getWidth(from) < getWidth(to), isSigned = b.random.oneIn(2);
  StringRef name;
  if (isFloat(operand))
    name = widens ? "arith.extf" : "arith.truncf";
  else if (isa<FloatType>(to))
    name = isSigned ? "arith.sitofp" : "arith.uitofp";
  else
    name = !widens ? "arith.trunci" : isSigned ? "arith.extsi" : "arith.extui";
  if (auto shaped = dyn_cast<ShapedType>(operand.getType()))
    to = shaped.clone(to);
  return b.create(name, operand, to)->getResult(0);
}

} // namespace regionfuzz::gen
