//===- Math.cpp - The math dialect ----------------------------------------===//

#include "lib/Interpreter/Float.h"

using namespace mlir;

namespace regionfuzz::interp {
namespace {

template <double (*function)(double)>
Flow runExact(Machine &machine, const Instruction &self) {
  double exact = function(getFloat(machine, self, 0));
  return setFloatResult(machine, self, fromDouble(exact, self.width));
}

/// No accuracy is promised for these, and folders and libraries differ.
Flow runApproximate(Machine &machine, const Instruction &self) {
  return setFloatResult(machine, self, Scalar::unspecified());
}

Flow runCopySign(Machine &machine, const Instruction &self) {
  double sign = getFloat(machine, self, 1);
  double exact = std::copysign(getFloat(machine, self, 0), sign);
  return setFloatResult(machine, self,
                        std::isnan(sign) ? Scalar::unspecified()
                                         : fromDouble(exact, self.width));
}

Flow runFma(Machine &machine, const Instruction &self) {
  double a = getFloat(machine, self, 0), b = getFloat(machine, self, 1),
         c = getFloat(machine, self, 2);
  double exact = self.width == 32 ? std::fmaf(a, b, c) : std::fma(a, b, c);
  return setFloatResult(machine, self, fromDouble(exact, self.width));
}

template <int... classes>
Flow runClassify(Machine &machine, const Instruction &self) {
  double value = getFloat(machine, self, 0);
  int actual =
      self.width == 32 ? std::fpclassify(float(value)) : std::fpclassify(value);
  return setFloatResult(machine, self,
                        Scalar::known(((actual == classes) || ...)));
}

template <uint64_t (*function)(uint64_t, unsigned)>
Flow runInteger(Machine &machine, const Instruction &self) {
  Scalar value = machine.get(self, 0);
  if (value.isKnown())
    value.bits = truncate(function(value.bits, self.width), self.width);
  return machine.set(self, value);
}

uint64_t absolute(uint64_t bits, unsigned width) {
  return toSigned(bits, width) < 0 ? -bits : bits;
}
uint64_t countLeadingZeros(uint64_t bits, unsigned width) {
  return width - std::bit_width(bits);
}
uint64_t countTrailingZeros(uint64_t bits, unsigned width) {
  return bits == 0 ? width : std::countr_zero(bits);
}
uint64_t countOnes(uint64_t bits, unsigned) { return std::popcount(bits); }

} // namespace

ArrayRef<OpEntry> getMathOps() {
  static const std::vector<OpEntry> entries = [] {
    std::vector<OpEntry> list = {
        {"math.absf", runExact<std::fabs>, prepareFastMath},
        {"math.ceil", runExact<std::ceil>, prepareFastMath},
        {"math.floor", runExact<std::floor>, prepareFastMath},
        {"math.round", runExact<std::round>, prepareFastMath},
        {"math.roundeven", runExact<std::nearbyint>, prepareFastMath},
        {"math.trunc", runExact<std::trunc>, prepareFastMath},
        {"math.sqrt", runExact<std::sqrt>, prepareFastMath},
        {"math.copysign", runCopySign, prepareFastMath},
        {"math.fma", runFma, prepareFastMath},
        {"math.isnan", runClassify<FP_NAN>, prepareFastMath},
        {"math.isinf", runClassify<FP_INFINITE>, prepareFastMath},
        {"math.isnormal", runClassify<FP_NORMAL>, prepareFastMath},
        {"math.isfinite", runClassify<FP_NORMAL, FP_SUBNORMAL, FP_ZERO>,
         prepareFastMath},
        {"math.absi", runInteger<absolute>},
        {"math.ctlz", runInteger<countLeadingZeros>},
        {"math.cttz", runInteger<countTrailingZeros>},
        {"math.ctpop", runInteger<countOnes>},
    };
    for (StringRef name :
         {"math.acos",  "math.acosh", "math.asin",  "math.asinh", "math.atan",
          "math.atan2", "math.atanh", "math.cbrt",  "math.cos",   "math.cosh",
          "math.erf",   "math.erfc",  "math.exp",   "math.exp2",  "math.expm1",
          "math.fpowi", "math.log",   "math.log10", "math.log1p", "math.log2",
          "math.powf",  "math.rsqrt", "math.sin",   "math.sinh",  "math.tan",
          "math.tanh"})
      list.push_back({name, runApproximate});
    return list;
  }();
  return entries;
}

} // namespace regionfuzz::interp
