//===- Float.cpp - Arithmetic on floats and their intervals ---------------===//

#include "lib/Interpreter/Core/Float.h"
#include <bit>
#include <cmath>

using namespace mlir;

namespace regionfuzz::interp {

constexpr llvm::RoundingMode nearest = APFloat::rmNearestTiesToEven;

APFloat toAPFloat(const Value &value, const Format &format) {
  return {*format.semantics, value.getInteger(format.width)};
}

double toDouble(const Value &value, const Format &format) {
  if (value.isApproximate())
    return value.getInterval().nominal;
  if (format.semantics == &APFloat::IEEEsingle())
    return std::bit_cast<float>(uint32_t(value.getBits()));
  if (format.semantics == &APFloat::IEEEdouble())
    return std::bit_cast<double>(value.getBits());
  APFloat number = toAPFloat(value, format);
  // A NaN without a payload, as that of f8E8M0FNU, would become an infinity.
  if (number.isNaN() && format.width <= 8)
    return NAN;
  bool isInexact = false;
  number.convert(APFloat::IEEEdouble(), nearest, &isInexact);
  return number.convertToDouble();
}

Interval getBounds(const Value &value, const Format &format) {
  if (value.isApproximate())
    return value.getInterval();
  double number = toDouble(value, format);
  return {number, number, number};
}

bool isNaN(const Value &value, const Format &format) {
  return value.isKnown() && std::isnan(toDouble(value, format));
}

Value fromAPFloat(APFloat number, const Format &format,
                  llvm::RoundingMode mode) {
  const llvm::fltSemantics &semantics = *format.semantics;
  bool hasInfinity = APFloat::semanticsHasInf(semantics);
  if (number.isNaN())
    return APFloat::semanticsHasNaN(semantics)
               ? Value::of(APFloat::getQNaN(semantics).bitcastToAPInt())
               : Value::unspecified();
  if ((number.isInfinity() && !hasInfinity) ||
      (number.isNegative() && !APFloat::semanticsHasSignedRepr(semantics)) ||
      (number.isZero() && !APFloat::semanticsHasZero(semantics)))
    return Value::unspecified();
  bool isInexact = false;
  APFloat::opStatus status = number.convert(semantics, mode, &isInexact);
  // Some conversions saturate, and others give a NaN. Those to a format of mere
  // exponents do not agree on the rounding.
  if ((!hasInfinity && ((status & APFloat::opOverflow) || number.isNaN())) ||
      (isInexact && APFloat::semanticsPrecision(semantics) == 1))
    return Value::unspecified();
  return Value::of(number.bitcastToAPInt());
}

Value fromDouble(double number, const Format &format) {
  if (format.semantics == &APFloat::IEEEsingle())
    return Value::known(std::bit_cast<uint32_t>(float(number)));
  if (format.semantics == &APFloat::IEEEdouble())
    return Value::known(std::bit_cast<uint64_t>(number));
  return fromAPFloat(APFloat(number), format);
}

double getRoundingError(const Format &format) {
  return std::ldexp(1.0, -int(APFloat::semanticsPrecision(*format.semantics)));
}

/// Rounds `bounds` to `format`. Rounding is monotonic, so they remain bounds.
static Value fromBounds(Interval bounds, const Format &format) {
  if (format.width > 64)
    return Value::unspecified();
  for (double *number : {&bounds.lower, &bounds.upper, &bounds.nominal}) {
    Value rounded = fromDouble(*number, format);
    if (!rounded.isKnown() || std::isnan(*number))
      return Value::unspecified();
    *number = toDouble(rounded, format);
  }
  return bounds.lower == bounds.upper && bounds.lower != 0
             ? fromDouble(bounds.lower, format)
             : Value::of(bounds);
}

Value widen(const Value &value, double error, const Format &format) {
  if (value.isArbitrary() || isNaN(value, format))
    return value;
  auto [lower, upper, nominal] = getBounds(value, format);
  return fromBounds({lower - error, upper + error, nominal}, format);
}

/// Returns the numbers within `value` at which a function that is monotonic on
/// both sides of zero has its extremes.
static SmallVector<double, 4> getExtremes(const Value &value,
                                          const Format &format) {
  auto [lower, upper, nominal] = getBounds(value, format);
  if (!value.isApproximate())
    return {nominal};
  if (lower > 0 || upper < 0)
    return {lower, upper};
  return {lower, upper, -0.0, 0.0};
}

/// At least one operand is approximate, and none is arbitrary.
static Value applyToIntervals(RealFunction function, ArrayRef<Value> operands,
                              const Format &format) {
  SmallVector<SmallVector<double, 4>, 3> extremes;
  SmallVector<double, 3> point;
  Indices counts;
  for (const Value &operand : operands) {
    counts.push_back(
        extremes.emplace_back(getExtremes(operand, format)).size());
    point.push_back(toDouble(operand, format));
  }
  double nominal = function(point);
  if (std::isnan(nominal) &&
      llvm::any_of(point, [](double number) { return std::isnan(number); }))
    return fromDouble(nominal, format);

  Interval bounds = {nominal, nominal, nominal};
  bool hasNoNaN = forEachIndex(counts, [&](ArrayRef<int64_t> choice) {
    for (size_t operand = 0; operand < point.size(); ++operand)
      point[operand] = extremes[operand][choice[operand]];
    double result = function(point);
    bounds.lower = std::min(bounds.lower, result);
    bounds.upper = std::max(bounds.upper, result);
    return !std::isnan(result);
  });
  return hasNoNaN ? fromBounds(bounds, format) : Value::unspecified();
}

static const Value &getWorst(ArrayRef<Value> operands) {
  return *llvm::max_element(operands, [](const Value &lhs, const Value &rhs) {
    return lhs.getState() < rhs.getState();
  });
}

Value applyExactly(RealFunction function, ArrayRef<Value> operands,
                   const Format &format) {
  const Value &worst = getWorst(operands);
  if (worst.isArbitrary())
    return worst;
  if (format.width > 64)
    return Value::unspecified();
  if (worst.isApproximate())
    return applyToIntervals(function, operands, format);
  SmallVector<double, 3> point;
  for (const Value &operand : operands)
    point.push_back(toDouble(operand, format));
  return fromDouble(function(point), format);
}

Value applyApproximately(RealFunction function, ArrayRef<Value> operands,
                         const Format &format) {
  Value exact = applyExactly(function, operands, format);
  if (exact.isArbitrary() || isNaN(exact, format))
    return exact;
  auto isSpecial = [&](const Value &value) {
    double number = toDouble(value, format);
    return value.isKnown() && (number == 0 || !std::isfinite(number));
  };
  if (isSpecial(exact) && llvm::any_of(operands, isSpecial))
    return exact;

  // Half of the digits must be right, and in a narrow format all but the last
  // two bits. The absolute part allows for formulas that cancel near a zero of
  // the function.
  double unit = getRoundingError(format);
  double largest = toDouble(
      Value::of(APFloat::getLargest(*format.semantics).bitcastToAPInt()),
      format);
  auto getError = [&](double number) {
    return format.width < 32 ? (6 * std::abs(number) + 2) * unit
                             : std::abs(number) * std::sqrt(unit) + 8 * unit;
  };
  auto [lower, upper, nominal] = getBounds(exact, format);
  // What overflows when rounded correctly may just fit otherwise.
  lower = std::min(lower, largest);
  upper = std::max(upper, -largest);
  return fromBounds({lower - getError(lower), upper + getError(upper), nominal},
                    format);
}

template <typename Function>
static Value applyBinary(const Value &lhs, const Value &rhs,
                         const Format &format) {
  if (!lhs.isKnown() || !rhs.isKnown())
    return applyExactly(
        [](ArrayRef<double> x) { return Function()(x[0], x[1]); }, {lhs, rhs},
        format);
  if (format.width > 64)
    return fromAPFloat(
        Function()(toAPFloat(lhs, format), toAPFloat(rhs, format)), format);
  return fromDouble(Function()(toDouble(lhs, format), toDouble(rhs, format)),
                    format);
}

Value addFloats(const Value &lhs, const Value &rhs, const Format &format) {
  return applyBinary<std::plus<>>(lhs, rhs, format);
}

Value subtractFloats(const Value &lhs, const Value &rhs, const Format &format) {
  return applyBinary<std::minus<>>(lhs, rhs, format);
}

Value multiplyFloats(const Value &lhs, const Value &rhs, const Format &format) {
  return applyBinary<std::multiplies<>>(lhs, rhs, format);
}

Value divideFloats(const Value &lhs, const Value &rhs, const Format &format) {
  return applyBinary<std::divides<>>(lhs, rhs, format);
}

Value negateFloat(const Value &operand, const Format &format) {
  if (operand.isKnown() && format.width > 64)
    return fromAPFloat(-toAPFloat(operand, format), format);
  return applyExactly([](ArrayRef<double> x) { return -x[0]; }, operand,
                      format);
}

Value fuseMultiplyAdd(const Value &lhs, const Value &rhs, const Value &addend,
                      const Format &format) {
  // A narrow format would round twice on its way through double.
  bool isNative = format.width == 32 || format.width == 64;
  if (!isNative && format.width > 8 && getWorst({lhs, rhs, addend}).isKnown()) {
    APFloat result = toAPFloat(lhs, format);
    result.fusedMultiplyAdd(toAPFloat(rhs, format), toAPFloat(addend, format),
                            nearest);
    return fromAPFloat(result, format);
  }
  return applyExactly(
      [&](ArrayRef<double> x) {
        return format.width == 32 ? std::fmaf(x[0], x[1], x[2])
                                  : std::fma(x[0], x[1], x[2]);
      },
      {lhs, rhs, addend}, format);
}

Value convertFloat(const Value &operand, const Format &from, const Format &to) {
  if (operand.isArbitrary())
    return operand;
  if (operand.isApproximate())
    return fromBounds(operand.getInterval(), to);
  return from.width > 64 ? fromAPFloat(toAPFloat(operand, from), to)
                         : fromDouble(toDouble(operand, from), to);
}

Value compareFloats(unsigned relations, const Value &lhs, const Value &rhs,
                    const Format &format) {
  if (lhs.isArbitrary() || rhs.isArbitrary())
    return taint(lhs, rhs);
  unsigned possible = Unordered;
  if (isNaN(lhs, format) || isNaN(rhs, format))
    return Value::known((relations & possible) != 0);
  if (format.width > 64) {
    APFloat a = toAPFloat(lhs, format), b = toAPFloat(rhs, format);
    possible = a < b ? Below : a > b ? Above : Same;
  } else {
    Interval a = getBounds(lhs, format), b = getBounds(rhs, format);
    possible = (a.lower < b.upper) * Below | (a.upper > b.lower) * Above |
               (a.lower <= b.upper && b.lower <= a.upper) * Same;
  }
  if ((possible & relations) && (possible & ~relations))
    return Value::unspecified();
  return Value::known((possible & relations) != 0);
}

} // namespace regionfuzz::interp
