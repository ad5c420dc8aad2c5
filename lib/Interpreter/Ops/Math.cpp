//===- Math.cpp - The math dialect, and the C library's functions ---------===//

#include "lib/Interpreter/Ops/Arith.h"
#include <cmath>

using namespace mlir;
using arith::AtomicRMWKind;

namespace regionfuzz::interp {
namespace {

using Operands = ArrayRef<Value>;

template <Value (*compute)(Operands, const Format &)>
Flow runFloat(Machine &machine, const Instruction &self) {
  SmallVector<Value, 3> operands;
  for (Slot operand : self.operands)
    operands.push_back(machine.slots[operand]);
  return machine.set(self, applyFastMath(machine, self, Sensitivity::Function,
                                         compute(operands, *self.format)));
}

template <double (*function)(double)>
double onFirst(ArrayRef<double> x) {
  return function(x[0]);
}

template <double (*function)(double)>
Value exactly(Operands x, const Format &format) {
  return applyExactly(onFirst<function>, x, format);
}

/// No accuracy is promised for these, and folders and libraries differ.
template <double (*function)(double)>
Value approximately(Operands x, const Format &format) {
  return applyApproximately(onFirst<function>, x, format);
}

/// Neither a sine nor a cosine changes faster than its operand.
template <double (*function)(double)>
Value wave(Operands x, const Format &format) {
  if (!x[0].isApproximate())
    return approximately<function>(x, format);
  auto [lower, upper, nominal] = x[0].getInterval();
  if (std::isinf(upper - lower))
    return Value::unspecified();
  return widen(approximately<function>(fromDouble(nominal, format), format),
               std::min(upper - lower, 2.0) + 8 * getRoundingError(format),
               format);
}

Value tangent(Operands x, const Format &format) {
  if (x[0].isApproximate()) {
    auto [lower, upper, nominal] = x[0].getInterval();
    bool mayCrossPole =
        !(upper - lower < 3) || std::tan(lower) > std::tan(upper);
    if (mayCrossPole)
      return Value::unspecified();
  }
  return approximately<std::tan>(x, format);
}

double reciprocalRoot(double x) { return 1 / std::sqrt(x); }

Value angle(Operands x, const Format &format) {
  return applyApproximately(
      [](ArrayRef<double> y) { return std::atan2(y[0], y[1]); }, x, format);
}

Value power(Operands x, const Format &format) {
  // A negative base has powers for whole exponents only.
  if (x[1].isApproximate() && !x[0].isArbitrary() &&
      getBounds(x[0], format).lower <= 0)
    return Value::unspecified();
  return applyApproximately(
      [](ArrayRef<double> y) { return std::pow(y[0], y[1]); }, x, format);
}

Flow runWholePower(Machine &machine, const Instruction &self) {
  const Value &base = machine.get(self, 0), &exponent = machine.get(self, 1);
  if (!exponent.isKnown())
    return machine.set(self, taint(base, exponent));
  APInt number = exponent.getInteger(
      machine.getFormat(self.operands[1]).getElementOrSelf().width);
  // Repeated multiplication loses the more digits the longer it goes on.
  double times = number.signedRoundToDouble();
  if (std::abs(times) * std::sqrt(getRoundingError(*self.format)) > 1)
    return machine.set(self, taint(base, Value::unspecified()));
  Value result = applyApproximately(
      [&](ArrayRef<double> x) { return std::pow(x[0], times); }, base,
      *self.format);
  return machine.set(
      self, applyFastMath(machine, self, Sensitivity::Function, result));
}

Flow runSineAndCosine(Machine &machine, const Instruction &self) {
  Value operand = machine.get(self, 0);
  machine.slots[self.result + 1] =
      applyFastMath(machine, self, Sensitivity::Function,
                    wave<std::cos>(operand, *self.format));
  return runFloat<wave<std::sin>>(machine, self);
}

template <llvm::RoundingMode mode, double (*function)(double)>
Value roundToWhole(Operands x, const Format &format) {
  if (format.width <= 64 || !x[0].isKnown())
    return exactly<function>(x, format);
  APFloat number = toAPFloat(x[0], format);
  number.roundToIntegral(mode);
  return fromAPFloat(number, format);
}

Value copySign(Operands x, const Format &format) {
  if (isNaN(x[1], format))
    return taint(x[0], Value::unspecified());
  if (format.width > 64 && x[0].isKnown() && x[1].isKnown())
    return fromAPFloat(
        APFloat::copySign(toAPFloat(x[0], format), toAPFloat(x[1], format)),
        format);
  return applyExactly(
      [](ArrayRef<double> y) { return std::copysign(y[0], y[1]); }, x, format);
}

Value magnitude(Operands x, const Format &format) {
  return copySign({x[0], fromDouble(1, format)}, format);
}

Value fused(Operands x, const Format &format) {
  return fuseMultiplyAdd(x[0], x[1], x[2], format);
}

/// The description does not say which kind of minimum and maximum it means.
Value clamp(Operands x, const Format &format) {
  Value below = combine(AtomicRMWKind::minnumf, x[0], x[2], format);
  Value result = combine(AtomicRMWKind::maxnumf, below, x[1], format);
  Value isEmpty = compareFloats(Above | Unordered, x[1], x[2], format);
  return isNaN(x[0], format) || !isEmpty.isKnown() || isEmpty.getBits()
             ? taint(result, Value::unspecified())
             : result;
}

template <bool (APFloat::*isOfClass)() const>
Value classify(Operands x, const Format &format) {
  if (!x[0].isApproximate())
    return x[0].isKnown() ? Value::known((toAPFloat(x[0], format).*isOfClass)())
                          : taint(x[0]);
  // The classes are ranges of magnitude: zero, subnormal, normal, infinite.
  auto [lower, upper, nominal] = x[0].getInterval();
  SmallVector<bool, 4> answers;
  for (double number :
       {lower, upper, std::clamp(0.0, lower, upper),
        std::clamp(1.0, lower, upper), std::clamp(-1.0, lower, upper)})
    answers.push_back(
        (toAPFloat(fromDouble(number, format), format).*isOfClass)());
  return llvm::all_equal(answers) ? Value::known(answers[0])
                                  : Value::unspecified();
}

template <unsigned (APInt::*count)() const>
Flow runCount(Machine &machine, const Instruction &self) {
  const Value &value = machine.get(self, 0);
  unsigned width = self.format->width;
  return machine.set(
      self, value.isKnown()
                ? Value::of(APInt(width, (value.getInteger(width).*count)()))
                : taint(value));
}

Flow runAbsolute(Machine &machine, const Instruction &self) {
  const Value &value = machine.get(self, 0);
  return machine.set(self,
                     value.isKnown()
                         ? Value::of(value.getInteger(self.format->width).abs())
                         : taint(value));
}

Flow runIntegerPower(Machine &machine, const Instruction &self) {
  const Value &lhs = machine.get(self, 0), &rhs = machine.get(self, 1);
  if (!lhs.isKnown() || !rhs.isKnown())
    return machine.set(self, taint(lhs, rhs));
  unsigned width = self.format->width;
  APInt base = lhs.getInteger(width), exponent = rhs.getInteger(width);
  if (exponent.isNegative())
    return machine.giveUp(self, "negative integer exponent");
  APInt result(width, 1);
  for (; !exponent.isZero(); exponent.lshrInPlace(1), base *= base)
    if (exponent[0])
      result *= base;
  return machine.set(self, Value::of(result));
}

struct FloatFunction {
  StringRef op;
  /// The name of the C function for doubles, if there is one.
  StringRef library;
  unsigned numOperands;
  Handler run;
};

ArrayRef<FloatFunction> getFloatFunctions() {
  using enum llvm::RoundingMode;
  static const FloatFunction functions[] = {
      {"math.absf", "fabs", 1, runFloat<magnitude>},
      {"math.ceil", "ceil", 1,
       runFloat<roundToWhole<TowardPositive, std::ceil>>},
      {"math.floor", "floor", 1,
       runFloat<roundToWhole<TowardNegative, std::floor>>},
      {"math.round", "round", 1,
       runFloat<roundToWhole<NearestTiesToAway, std::round>>},
      {"math.roundeven", "roundeven", 1,
       runFloat<roundToWhole<NearestTiesToEven, std::nearbyint>>},
      {"math.trunc", "trunc", 1,
       runFloat<roundToWhole<TowardZero, std::trunc>>},
      {"math.sqrt", "sqrt", 1, runFloat<exactly<std::sqrt>>},
      {"math.copysign", "copysign", 2, runFloat<copySign>},
      {"math.fma", "fma", 3, runFloat<fused>},
      {"math.clampf", "", 3, runFloat<clamp>},
      {"math.isnan", "", 1, runFloat<classify<&APFloat::isNaN>>},
      {"math.isinf", "", 1, runFloat<classify<&APFloat::isInfinity>>},
      {"math.isnormal", "", 1, runFloat<classify<&APFloat::isNormal>>},
      {"math.isfinite", "", 1, runFloat<classify<&APFloat::isFinite>>},

      {"math.acos", "acos", 1, runFloat<approximately<std::acos>>},
      {"math.acosh", "acosh", 1, runFloat<approximately<std::acosh>>},
      {"math.asin", "asin", 1, runFloat<approximately<std::asin>>},
      {"math.asinh", "asinh", 1, runFloat<approximately<std::asinh>>},
      {"math.atan", "atan", 1, runFloat<approximately<std::atan>>},
      {"math.atan2", "atan2", 2, runFloat<angle>},
      {"math.atanh", "atanh", 1, runFloat<approximately<std::atanh>>},
      {"math.cbrt", "cbrt", 1, runFloat<approximately<std::cbrt>>},
      {"math.cos", "cos", 1, runFloat<wave<std::cos>>},
      {"math.cosh", "cosh", 1, runFloat<approximately<std::cosh>>},
      {"math.erf", "erf", 1, runFloat<approximately<std::erf>>},
      {"math.erfc", "erfc", 1, runFloat<approximately<std::erfc>>},
      {"math.exp", "exp", 1, runFloat<approximately<std::exp>>},
      {"math.exp2", "exp2", 1, runFloat<approximately<std::exp2>>},
      {"math.expm1", "expm1", 1, runFloat<approximately<std::expm1>>},
      {"math.fpowi", "", 2, runWholePower},
      {"math.log", "log", 1, runFloat<approximately<std::log>>},
      {"math.log10", "log10", 1, runFloat<approximately<std::log10>>},
      {"math.log1p", "log1p", 1, runFloat<approximately<std::log1p>>},
      {"math.log2", "log2", 1, runFloat<approximately<std::log2>>},
      {"math.powf", "pow", 2, runFloat<power>},
      {"math.rsqrt", "rsqrt", 1, runFloat<approximately<reciprocalRoot>>},
      {"math.sin", "sin", 1, runFloat<wave<std::sin>>},
      {"math.sincos", "", 1, runSineAndCosine},
      {"math.sinh", "sinh", 1, runFloat<approximately<std::sinh>>},
      {"math.tan", "tan", 1, runFloat<tangent>},
      {"math.tanh", "tanh", 1, runFloat<approximately<std::tanh>>},
  };
  return functions;
}

} // namespace

Handler findMathFunction(StringRef name, TypeRange operands,
                         TypeRange results) {
  if (results.size() != 1 ||
      !(results[0].isF64() || (results[0].isF32() && name.consume_back("f"))) ||
      llvm::count(operands, results[0]) != ptrdiff_t(operands.size()))
    return nullptr;
  for (const FloatFunction &function : getFloatFunctions())
    if (function.library == name && function.numOperands == operands.size() &&
        !name.empty())
      return function.run;
  return nullptr;
}

ArrayRef<OpEntry> getMathOps() {
  static const std::vector<OpEntry> entries = [] {
    std::vector<OpEntry> list = {
        {"math.absi", runAbsolute},
        {"math.ctlz", runCount<&APInt::countl_zero>},
        {"math.cttz", runCount<&APInt::countr_zero>},
        {"math.ctpop", runCount<&APInt::popcount>},
        {"math.ipowi", runIntegerPower},
    };
    for (const FloatFunction &function : getFloatFunctions())
      list.push_back({function.op, function.run, prepareFastMath});
    return list;
  }();
  return entries;
}

} // namespace regionfuzz::interp
