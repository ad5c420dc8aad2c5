//===- Complex.cpp - The complex dialect ----------------------------------===//
//
// Only sums and changes of sign have one right result. The other ops leave the
// formula open, and so what infinities, NaNs and an overflow on the way give.
//
//===----------------------------------------------------------------------===//

#include "lib/Interpreter/Ops/Vector.h"
#include <complex>

using namespace mlir;

namespace regionfuzz::interp {
namespace {

using Number = std::complex<long double>;
using Numbers = ArrayRef<Number>;

struct Parts {
  Value real, imaginary;
};

Parts getParts(Machine &machine, const Instruction &self, unsigned operand) {
  const Value &value = machine.get(self, operand);
  return {value.getElement(0), value.getElement(1)};
}

/// Sets a complex result, or a real one to the first part.
Flow setParts(Machine &machine, const Instruction &self, Parts parts) {
  auto op = dyn_cast<arith::ArithFastMathInterface>(self.op);
  if (auto flags = op ? op.getFastMathFlagsAttr() : nullptr;
      flags && flags.getValue() != arith::FastMathFlags::none)
    parts = {taint(parts.real, Value()), taint(parts.imaginary, Value())};
  if (self.resultFormat->kind != Format::Complex)
    return machine.set(self, parts.real);
  return machine.set(self,
                     Value::of(Aggregate{{2}, {parts.real, parts.imaginary}}));
}

Flow runCreate(Machine &machine, const Instruction &self) {
  return setParts(machine, self, {machine.get(self, 0), machine.get(self, 1)});
}

template <unsigned part>
Flow runPart(Machine &machine, const Instruction &self) {
  return setParts(machine, self, {machine.get(self, 0).getElement(part), {}});
}

Flow runComplexConstant(Machine &machine, const Instruction &self) {
  return machine.set(self, machine.getConstant(self, self.op->getAttr("value"),
                                               *self.resultFormat));
}

template <Value (*combine)(const Value &, const Value &, const Format &)>
Flow runOnParts(Machine &machine, const Instruction &self) {
  auto [a, b] = getParts(machine, self, 0);
  auto [c, d] = getParts(machine, self, 1);
  const Format &format = *self.format->element;
  return setParts(machine, self,
                  {combine(a, c, format), combine(b, d, format)});
}

template <bool negatesReal>
Flow runComplexNegate(Machine &machine, const Instruction &self) {
  auto [a, b] = getParts(machine, self, 0);
  const Format &format = *self.format->element;
  return setParts(
      machine, self,
      {negatesReal ? negateFloat(a, format) : a, negateFloat(b, format)});
}

template <bool wantsEqual>
Flow runEqual(Machine &machine, const Instruction &self) {
  auto [a, b] = getParts(machine, self, 0);
  auto [c, d] = getParts(machine, self, 1);
  Value first = compareFloats(Same, a, c, *self.format->element),
        second = compareFloats(Same, b, d, *self.format->element);
  if (!first.isKnown() || !second.isKnown())
    return machine.set(self, taint(first, second));
  return machine.set(
      self, Value::known((first.getBits() && second.getBits()) == wantsEqual));
}

Flow runMultiply(Machine &machine, const Instruction &self) {
  auto [a, b] = getParts(machine, self, 0);
  auto [c, d] = getParts(machine, self, 1);
  const Format &format = *self.format->element;
  auto times = [&](const Value &x, const Value &y) {
    return multiplyForSum(x, y, format);
  };
  Parts product = {subtractFloats(times(a, c), times(b, d), format),
                   addFloats(times(a, d), times(b, c), format)};
  // C recovers an infinity from a pair of NaNs, and a lowering may or may not.
  if (llvm::all_of(ArrayRef{product.real, product.imaginary}, [&](auto &part) {
        return part.isArbitrary() || isNaN(part, format);
      }))
    product = {taint(product.real, Value()), taint(product.imaginary, Value())};
  return setParts(machine, self, product);
}

/// The real part is the lower half of the bits.
Flow runComplexBitcast(Machine &machine, const Instruction &self) {
  const Format &from = *self.format, &to = *self.resultFormat;
  if (&from == &to)
    return runIdentity(machine, self);
  if (to.kind == Format::Complex && from.isScalar()) {
    Value bits = machine.getEncoding(machine.get(self, 0), from);
    auto half = [&](unsigned which) {
      unsigned width = to.element->width;
      return bits.isKnown() ? Value::of(bits.getInteger(from.width)
                                            .extractBits(width, which * width))
                            : bits;
    };
    return setParts(machine, self, {half(0), half(1)});
  }
  if (from.kind != Format::Complex || !to.isScalar())
    return machine.giveUp(self, "unsupported type");
  auto [a, b] = getParts(machine, self, 0);
  Value low = machine.getEncoding(a, *from.element),
        high = machine.getEncoding(b, *from.element);
  unsigned width = from.element->width;
  return machine.set(self, low.isKnown() && high.isKnown()
                               ? Value::of(high.getInteger(width).concat(
                                     low.getInteger(width)))
                               : taint(low, high));
}

/// What the error of a function is measured against.
enum class Scale {
  /// The magnitude of the result.
  Result,
  /// That or one, whichever is larger, times the magnitude of the operands: the
  /// usual formulas cancel near zero, and turn a large operand into an angle.
  ResultAndOperands,
};

/// In roundings. A formula has up to a dozen steps, some of them approximate.
constexpr double tolerance = 256;

/// Returns whether squares of `number` neither overflow nor lose digits.
bool isModerate(long double number, const Format &format) {
  return number == 0 || (std::isfinite(number) &&
                         2 * std::abs(std::ilogb(number)) + 2 <
                             APFloat::semanticsMaxExponent(*format.semantics));
}

template <Number (*function)(Numbers), Scale scale>
Flow runApproximate(Machine &machine, const Instruction &self) {
  const Format &format = *self.format->element;
  SmallVector<Number, 2> operands;
  Value unknown = Value::known(0);
  long double condition = 1;
  auto read = [&](const Value &part, const Format &of) {
    double number = !part.isKnown() ? 0
                    : of.kind == Format::Float
                        ? toDouble(part, of)
                        : part.getInteger(of.width).signedRoundToDouble();
    unknown = taint(unknown, isModerate(number, format) ? part : Value());
    return number;
  };
  for (Slot slot : self.operands) {
    const Value &value = machine.slots[slot];
    if (const Format &of = machine.getFormat(slot); of.kind == Format::Complex)
      operands.push_back({read(value.getElement(0), format),
                          read(value.getElement(1), format)});
    else
      operands.push_back(read(value, of));
    condition *= 1 + std::abs(operands.back());
  }
  Number result = function(operands);
  long double size = std::abs(result);
  if (format.width > 64 || !isModerate(size, format))
    unknown = taint(unknown, Value());
  if (!unknown.isKnown())
    return setParts(machine, self, {unknown, unknown});
  if (scale == Scale::ResultAndOperands)
    size = std::max(size, 1.0L) * condition;
  double error = size * tolerance * getRoundingError(format);
  auto around = [&](double part) {
    return error == 0 ? Value::of(Interval{0, 0, part})
                      : widen(fromDouble(part, format), error, format);
  };
  return setParts(machine, self,
                  {around(result.real()), around(result.imag())});
}

constexpr long double noNumber = std::numeric_limits<long double>::quiet_NaN();

/// Gives no number at zero, or on the lower side of the cut along the negative
/// real axis, where formulas differ in whether they heed the sign of a zero.
Number offCut(Number z) {
  return z.real() <= 0 && z.imag() == 0 &&
                 (z.real() == 0 || std::signbit(z.imag()))
             ? Number(noNumber, noNumber)
             : z;
}

Number divideComplex(Numbers z) { return z[0] / z[1]; }
Number absoluteComplex(Numbers z) { return std::abs(z[0]); }
Number angleComplex(Numbers z) { return std::arg(offCut(z[0])); }
Number sign(Numbers z) { return z[0] == 0.0L ? 0 : z[0] / std::abs(z[0]); }
Number root(Numbers z) { return z[0] == 0.0L ? 0 : std::sqrt(offCut(z[0])); }
Number reciprocalComplexRoot(Numbers z) {
  return 1.0L / std::sqrt(offCut(z[0]));
}
Number exponential(Numbers z) { return std::exp(z[0]); }
Number exponentialMinusOne(Numbers z) { return std::exp(z[0]) - 1.0L; }
Number logarithm(Numbers z) { return std::log(offCut(z[0])); }
Number logarithmOfOnePlus(Numbers z) { return std::log(offCut(z[0] + 1.0L)); }
Number powerComplex(Numbers z) {
  return std::exp(z[1] * std::log(offCut(z[0])));
}
Number sine(Numbers z) { return std::sin(z[0]); }
Number cosine(Numbers z) { return std::cos(z[0]); }

/// Near a pole the usual formulas divide by a difference that has cancelled.
Number offPole(Number result) {
  return std::abs(result) < 4 ? result : Number(noNumber, noNumber);
}
Number tangentComplex(Numbers z) { return offPole(std::tan(z[0])); }
Number hyperbolicTangent(Numbers z) { return offPole(std::tanh(z[0])); }

Number arcTangent(Numbers z) {
  Number y = z[0], x = z[1], i(0, 1), squares = x * x + y * y;
  // Rounding decides on which side of a cut a nearly real number falls.
  auto isNearCut = [](Number w) {
    return w.real() <= 0 && std::abs(w.imag()) <= std::abs(w.real()) / 16;
  };
  Number turn = (x + i * y) / std::sqrt(squares);
  if (isNearCut(squares) || isNearCut(turn) ||
      std::abs(squares) < (std::norm(x) + std::norm(y)) / 4)
    return {noNumber, noNumber};
  return -i * std::log(turn);
}

} // namespace

ArrayRef<OpEntry> getComplexOps() {
  constexpr Scale relative = Scale::Result, loose = Scale::ResultAndOperands;
  static const OpEntry entries[] = {
      {"complex.constant", runComplexConstant},
      {"complex.create", runCreate},
      {"complex.re", runPart<0>},
      {"complex.im", runPart<1>},
      {"complex.bitcast", runComplexBitcast},
      {"complex.eq", runEqual<true>},
      {"complex.neq", runEqual<false>},
      {"complex.add", runOnParts<addFloats>},
      {"complex.sub", runOnParts<subtractFloats>},
      {"complex.neg", runComplexNegate<true>},
      {"complex.conj", runComplexNegate<false>},
      {"complex.mul", runMultiply},
      {"complex.div", runApproximate<divideComplex, relative>},
      {"complex.abs", runApproximate<absoluteComplex, relative>},
      {"complex.angle", runApproximate<angleComplex, relative>},
      {"complex.sign", runApproximate<sign, relative>},
      {"complex.sqrt", runApproximate<root, relative>},
      {"complex.rsqrt", runApproximate<reciprocalComplexRoot, relative>},
      {"complex.exp", runApproximate<exponential, loose>},
      {"complex.expm1", runApproximate<exponentialMinusOne, loose>},
      {"complex.log", runApproximate<logarithm, loose>},
      {"complex.log1p", runApproximate<logarithmOfOnePlus, loose>},
      {"complex.pow", runApproximate<powerComplex, loose>},
      {"complex.powi", runApproximate<powerComplex, loose>},
      {"complex.sin", runApproximate<sine, loose>},
      {"complex.cos", runApproximate<cosine, loose>},
      {"complex.tan", runApproximate<tangentComplex, loose>},
      {"complex.tanh", runApproximate<hyperbolicTangent, loose>},
      {"complex.atan2", runApproximate<arcTangent, loose>},
  };
  return entries;
}

} // namespace regionfuzz::interp
