//===- FastMath.cpp - What fast-math flags allow --------------------------===//

#include "lib/Interpreter/Ops/Arith.h"
#include <cmath>

using namespace mlir;
using arith::FastMathFlags;

namespace regionfuzz::interp {

void prepareFastMath(Compiler &, Instruction &instruction) {
  auto op = dyn_cast<arith::ArithFastMathInterface>(instruction.op);
  if (arith::FastMathFlagsAttr flags = op ? op.getFastMathFlagsAttr() : nullptr)
    instruction.immediate = uint32_t(flags.getValue());
}

/// MLIR does not say what breaking a flag's promise gives.
static bool mayBreakPromise(FastMathFlags flags, Interval bounds) {
  return (bitEnumContainsAny(flags, FastMathFlags::nnan) &&
          std::isnan(bounds.lower)) ||
         (bitEnumContainsAny(flags, FastMathFlags::ninf) &&
          (std::isinf(bounds.lower) || std::isinf(bounds.upper)));
}

static bool mayBeZero(Interval bounds) {
  return bounds.lower <= 0 && bounds.upper >= 0;
}

static double getMagnitude(Interval bounds) {
  return std::max(std::abs(bounds.lower), std::abs(bounds.upper));
}

/// Whether a few such numbers, combined in another order, stay in range.
static bool isModerate(Interval bounds, const Format &format) {
  double magnitude = getMagnitude(bounds);
  return magnitude == 0 ||
         (magnitude <
              std::ldexp(1.0, APFloat::semanticsMaxExponent(*format.semantics) /
                                  3) &&
          magnitude >
              std::ldexp(1.0,
                         APFloat::semanticsMinExponent(*format.semantics) / 3));
}

Value loosen(FastMathFlags flags, Sensitivity sensitivity,
             ArrayRef<Value> operands, const Format &from, Value exact,
             const Format &to) {
  if (flags == FastMathFlags::none)
    return exact;
  if (exact.isArbitrary() ||
      llvm::any_of(operands, std::mem_fn(&Value::isArbitrary)) ||
      from.width > 64 || to.width > 64)
    return taint(exact, Value::unspecified());
  bool ignoresSign = bitEnumContainsAny(flags, FastMathFlags::nsz);
  bool rounds = sensitivity != Sensitivity::Choice &&
                bitEnumContainsAny(
                    flags, FastMathFlags::reassoc | FastMathFlags::arcp |
                               FastMathFlags::contract | FastMathFlags::afn);
  double terms = 0;
  for (const Value &operand : operands) {
    Interval bounds = getBounds(operand, from);
    if (mayBreakPromise(flags, bounds) ||
        (rounds && !isModerate(bounds, from)) ||
        (ignoresSign && sensitivity == Sensitivity::Function &&
         mayBeZero(bounds)))
      return Value::unspecified();
    terms += getMagnitude(bounds);
  }
  if (to.kind != Format::Float)
    return exact;
  Interval bounds = getBounds(exact, to);
  // The sign of a zero divisor is that of the quotient.
  if (mayBreakPromise(flags, bounds) || (rounds && !isModerate(bounds, to)) ||
      (ignoresSign && sensitivity == Sensitivity::Product &&
       std::isinf(getMagnitude(bounds))))
    return Value::unspecified();
  if (!rounds)
    return ignoresSign && mayBeZero(bounds) ? widen(exact, 0, to) : exact;

  // No flag names an accuracy. These bounds hold the true value, and leave room
  // for the roundings of another order.
  double unit = std::max(getRoundingError(from), getRoundingError(to));
  double share = (unit > 1e-4 ? 8 : 64) * unit;
  if (sensitivity == Sensitivity::Function)
    return widen(
        exact,
        std::max(share, std::sqrt(unit)) * (getMagnitude(bounds) + terms), to);
  return widen(
      exact,
      share * (sensitivity == Sensitivity::Sum ? terms : getMagnitude(bounds)),
      to);
}

Value applyFastMath(Machine &machine, const Instruction &at,
                    Sensitivity sensitivity, Value exact) {
  auto flags = FastMathFlags(uint32_t(at.immediate));
  if (flags == FastMathFlags::none)
    return exact;
  SmallVector<Value, 3> operands;
  for (Slot operand : at.operands)
    if (&machine.getFormat(operand).getElementOrSelf() == at.format)
      operands.push_back(machine.slots[operand]);
  return loosen(flags, sensitivity, operands, *at.format, std::move(exact),
                *at.resultFormat);
}

} // namespace regionfuzz::interp
