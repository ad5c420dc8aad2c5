//===- Float.h - Floating-point scalars -------------------------*- C++ -*-===//
//
// f32 arithmetic is done in double and rounded once more. For +, -, *, /, rem
// and sqrt that gives the correctly rounded result.
//
//===----------------------------------------------------------------------===//

#ifndef REGIONFUZZ_LIB_INTERPRETER_FLOAT_H
#define REGIONFUZZ_LIB_INTERPRETER_FLOAT_H

#include "lib/Interpreter/Machine.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include <bit>
#include <cmath>

namespace regionfuzz::interp {

inline double toDouble(uint64_t bits, unsigned width) {
  return width == 32 ? std::bit_cast<float>(uint32_t(bits))
                     : std::bit_cast<double>(bits);
}
inline Scalar fromDouble(double value, unsigned width) {
  return Scalar::known(width == 32 ? std::bit_cast<uint32_t>(float(value))
                                   : std::bit_cast<uint64_t>(value));
}

/// Computes maximumf, minimumf, maxnumf or minnumf of known values.
Scalar chooseFloat(mlir::arith::AtomicRMWKind kind, Scalar lhs, Scalar rhs,
                   unsigned width);

/// Puts the op's fast-math flags in the low half of `immediate`.
void prepareFastMath(Compiler &compiler, Instruction &instruction);

/// Sets `exact` as the result, unless an operand or a fast-math flag says
/// otherwise. The op was prepared by prepareFastMath.
Flow setFloatResult(Machine &machine, const Instruction &at, Scalar exact);

inline double getFloat(Machine &machine, const Instruction &at,
                       unsigned operand) {
  return toDouble(machine.get(at, operand).bits, at.width);
}

} // namespace regionfuzz::interp

#endif // REGIONFUZZ_LIB_INTERPRETER_FLOAT_H
