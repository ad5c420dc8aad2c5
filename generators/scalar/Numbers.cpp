//===- Numbers.cpp - Rows of math, complex and unusual widths -------------===//

#include "generators/scalar/Scalars.h"
#include "generators/tensor/Shaped.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Complex/IR/Complex.h"

using namespace mlir;

namespace regionfuzz::gen {

static Value apply(Builder &b, const Twine &name, ValueRange operands,
                   Type type = nullptr) {
  return b.create(name.str(), operands, type ? type : operands[0].getType())
      ->getResult(0);
}

/// Returns a constant of a scalar or a static type, the same in each element.
static Value getUniform(Builder &b, Type type, TypedAttr number) {
  if (auto shaped = dyn_cast<ShapedType>(type))
    number = DenseElementsAttr::get(shaped, Attribute(number));
  return b.create<arith::ConstantOp>(number);
}

/// Returns one of the numbers at which functions have their special cases.
static FloatAttr drawEdgeValue(Builder &b, Type type) {
  return b.ir.getFloatAttr(
      type, b.random.pick<double>({0,    -0.0,  1,        -1,        0.5,
                                   -0.5, 0.75,  1.5,      -2.5,      2,
                                   -2,   3,     5,        1e-40,     8388609,
                                   1e19, -1e19, HUGE_VAL, -HUGE_VAL, NAN}));
}

static Value applyIntegerMath(Builder &b, Value operand) {
  Type type = operand.getType();
  if (b.random.oneIn(5))
    return apply(
        b, "math.ipowi",
        {operand, getUniform(b, type,
                             b.ir.getIntegerAttr(getElementType(operand),
                                                 b.random.below(6)))});
  return apply(
      b, b.random.pick({"math.absi", "math.ctlz", "math.cttz", "math.ctpop"}),
      operand);
}

Value applyMath(Builder &b, Value operand) {
  static constexpr StringRef exact[] = {"absf",  "ceil",      "floor", "round",
                                        "trunc", "roundeven", "sqrt"};
  static constexpr StringRef approximate[] = {
      "exp",  "exp2", "expm1", "log",   "log2",  "log10", "log1p", "rsqrt",
      "cbrt", "sin",  "cos",   "tan",   "sinh",  "cosh",  "tanh",  "asin",
      "acos", "atan", "asinh", "acosh", "atanh", "erf",   "erfc"};
  Type type = operand.getType(), element = getElementType(operand);
  if (element.isInteger(1))
    return operand;
  if (!isa<FloatType>(element))
    return applyIntegerMath(b, operand);
  auto withElement = [&](Type other) -> Type {
    auto shaped = dyn_cast<ShapedType>(type);
    return shaped ? shaped.clone(other) : other;
  };
  auto drawOther = [&] {
    return b.random.oneIn(2) ? getUniform(b, type, drawEdgeValue(b, element))
                             : pickOperand(b, type);
  };
  switch (b.random.below(14)) {
  case 0:
  case 1: {
    Value other = drawOther();
    return apply(b,
                 b.random.pick(
                     {"math.powf", "math.powf", "math.atan2", "math.copysign"}),
                 {operand, other});
  }
  case 2:
    return apply(b, "math.fma", {operand, drawOther(), drawOther()});
  case 3: {
    Type integer = b.ir.getI32Type();
    return apply(b, "math.fpowi",
                 {operand, getUniform(b, withElement(integer),
                                      b.ir.getIntegerAttr(
                                          integer, b.random.between(-3, 5)))});
  }
  case 4: {
    Value is = apply(b,
                     b.random.pick({"math.isnan", "math.isinf", "math.isfinite",
                                    "math.isnormal"}),
                     operand, withElement(b.boolType));
    return b.create<arith::SelectOp>(is, drawOther(), operand);
  }
  case 5:
  case 6:
  case 7:
  case 8:
    return apply(b, "math." + b.random.pick(exact), operand);
  default:
    return apply(b, "math." + b.random.pick(approximate), operand);
  }
}

static Value pickReal(Builder &b, Type type) {
  return b.random.oneIn(4) ? getUniform(b, type, drawEdgeValue(b, type))
                           : pickValue(b, type);
}

static void emitFloatMath(Builder &b) {
  b.offer(applyMath(b, pickReal(b, b.mix.floatType)));
}

static void emitIntegerMath(Builder &b) {
  b.offer(applyMath(b, pickValue(b, drawIntegerType(b))));
}

static Value pickComplex(Builder &b, ComplexType type) {
  Type part = type.getElementType();
  if (b.random.oneIn(4))
    return b.create<complex::ConstantOp>(
        type,
        b.ir.getArrayAttr({drawEdgeValue(b, part), drawEdgeValue(b, part)}));
  if (Value value = b.find([&](Value any) { return any.getType() == type; });
      value && !b.random.oneIn(3))
    return value;
  return b.expose(
      apply(b, "complex.create", {pickReal(b, part), pickReal(b, part)}, type));
}

static void emitComplex(Builder &b) {
  static constexpr StringRef binary[] = {"add", "add", "sub", "sub",
                                         "mul", "mul", "div", "pow"};
  static constexpr StringRef unary[] = {
      "neg",   "neg", "conj",  "conj", "sign", "sqrt", "rsqrt", "exp",
      "expm1", "log", "log1p", "sin",  "cos",  "tan",  "tanh"};
  Type part = b.mix.floatType.isF64() ? b.mix.floatType : b.ir.getF32Type();
  auto type = ComplexType::get(part);
  Value value = pickComplex(b, type);
  for (int count = b.random.between(1, 2); count > 0; --count) {
    if (b.random.oneIn(2)) {
      value = apply(b, "complex." + b.random.pick(unary), value);
    } else {
      Value other = pickComplex(b, type);
      value = apply(b, "complex." + b.random.pick(binary), {value, other});
    }
    b.expose(value);
  }
  if (b.random.oneIn(8)) {
    Value other = pickComplex(b, type);
    b.offer(apply(b, b.random.pick({"complex.eq", "complex.neq"}),
                  {value, other}, b.boolType));
  } else if (b.random.oneIn(6)) {
    b.offer(
        apply(b, b.random.pick({"complex.abs", "complex.angle"}), value, part));
  } else {
    b.offer(apply(b, "complex.re", value, part));
    b.offer(apply(b, "complex.im", value, part));
  }
}

/// Computes in an integer type that no machine has, and offers each word of
/// the result.
static void emitOddWidth(Builder &b) {
  unsigned width = b.random.pick({128, 128, 128, 65, 96, 256, 3, 4, 17, 33});
  Type type = b.ir.getIntegerType(width), word = b.ir.getI64Type();
  auto constant = [&](const APInt &number) {
    return getUniform(b, type, IntegerAttr::get(type, number));
  };
  auto shift = [&](const char *name, Value value, unsigned amount) {
    return apply(b, name, {value, constant(APInt(width, amount))});
  };
  auto pick = [&] {
    if (b.random.percent(b.mix.constants))
      return constant(APInt(64, drawNumber(b.random, word))
                          .sextOrTrunc(width)
                          .rotl(b.random.pick({0U, 0U, width / 2, width - 1})));
    Value value = convert(b, pickValue(b, drawIntegerType(b)), word);
    if (width < 64)
      return apply(b, "arith.trunci", value, type);
    value =
        apply(b, b.random.pick({"arith.extsi", "arith.extui"}), value, type);
    return b.random.oneIn(2)
               ? value
               : shift("arith.shli", value, b.random.below(width));
  };
  Value value = pick();
  for (int count = b.random.between(1, 2); count > 0; --count) {
    if (b.random.oneIn(4)) {
      const char *name =
          b.random.pick({"arith.shli", "arith.shrsi", "arith.shrui"});
      value = shift(name, value, b.random.below(width));
    } else if (b.random.oneIn(5)) {
      Value divisor = constant(APInt(width, b.random.between(2, 3)));
      value = apply(
          b,
          b.random.pick({"arith.divsi", "arith.divui", "arith.remsi",
                         "arith.remui", "arith.ceildivsi", "arith.floordivsi"}),
          {value, divisor});
    } else {
      value = applyElementwise(b, value, pick());
    }
  }
  if (width < 64) {
    b.offer(
        apply(b, b.random.pick({"arith.extsi", "arith.extui"}), value, word));
    return;
  }
  for (unsigned start = 0; start < width; start += 64)
    b.offer(apply(b, "arith.trunci",
                  start == 0 ? value : shift("arith.shrui", value, start),
                  word));
}

/// Goes through a float of 16 bits, and computes there.
static void emitNarrowFloat(Builder &b) {
  Type narrow =
      b.random.oneIn(2) ? Type(b.ir.getF16Type()) : b.ir.getBF16Type();
  Value value = convert(b, pickReal(b, b.ir.getF32Type()), narrow);
  if (!b.random.oneIn(3))
    value = applyElementwise(b, value, pickReal(b, narrow));
  convert(b, value, b.ir.getF32Type());
}

ArrayRef<Row> getNumberRows() {
  static constexpr Row rows[] = {
      {"float-math", Math | Float | Theme, 20, emitFloatMath},
      {"integer-math", Math, 5, emitIntegerMath},
      {"complex-arithmetic", Complex | Float | Theme, 16, emitComplex},
      {"odd-width", Widths | Theme, 10, emitOddWidth},
      {"narrow-float", Widths | Float, 8, emitNarrowFloat},
  };
  return rows;
}

} // namespace regionfuzz::gen
