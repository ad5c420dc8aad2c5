//===- Float.h - Arithmetic on floats and their intervals -------*- C++ -*-===//
//
// Each function takes values in any state: poison and unspecified ones spread,
// and intervals propagate.
//
// Formats of up to 32 bits compute in double and round once more. For +, -, *,
// /, rem and sqrt that gives the correctly rounded result. Formats wider than
// double have no intervals, so what is not exact in them is unspecified.
//
//===----------------------------------------------------------------------===//

#ifndef REGIONFUZZ_LIB_INTERPRETER_CORE_FLOAT_H
#define REGIONFUZZ_LIB_INTERPRETER_CORE_FLOAT_H

#include "lib/Interpreter/Core/Value.h"

namespace regionfuzz::interp {

/// The value must be known.
llvm::APFloat toAPFloat(const Value &value, const Format &format);
/// The value must be known or approximate.
double toDouble(const Value &value, const Format &format);
Interval getBounds(const Value &value, const Format &format);
bool isNaN(const Value &value, const Format &format);

/// Both round. The result is unspecified if the format lacks the NaN, the
/// infinity or the sign that it would need.
Value fromDouble(double number, const Format &format);
Value fromAPFloat(llvm::APFloat number, const Format &format,
                  llvm::RoundingMode mode = llvm::APFloat::rmNearestTiesToEven);

Value addFloats(const Value &lhs, const Value &rhs, const Format &format);
Value subtractFloats(const Value &lhs, const Value &rhs, const Format &format);
Value multiplyFloats(const Value &lhs, const Value &rhs, const Format &format);
Value divideFloats(const Value &lhs, const Value &rhs, const Format &format);
Value negateFloat(const Value &operand, const Format &format);
/// Computes `lhs * rhs + addend` with one rounding.
Value fuseMultiplyAdd(const Value &lhs, const Value &rhs, const Value &addend,
                      const Format &format);
Value convertFloat(const Value &operand, const Format &from, const Format &to);

/// The ways in which two floats can relate. A predicate is a set of them.
enum FloatRelation : unsigned { Below = 1, Same = 2, Above = 4, Unordered = 8 };
Value compareFloats(unsigned relations, const Value &lhs, const Value &rhs,
                    const Format &format);

using RealFunction = llvm::function_ref<double(llvm::ArrayRef<double>)>;

/// Rounds what `function` gives. It must be monotonic in each operand on both
/// sides of zero, or else the operands must not be approximate.
Value applyExactly(RealFunction function, llvm::ArrayRef<Value> operands,
                   const Format &format);
/// The same for a function with no promised accuracy. The result is an
/// interval, but for the special cases of NaNs, infinities and zeros.
Value applyApproximately(RealFunction function, llvm::ArrayRef<Value> operands,
                         const Format &format);

/// Returns the floats within `error` of `value`. A NaN stays as it is.
Value widen(const Value &value, double error, const Format &format);
/// Returns the relative error of one rounding.
double getRoundingError(const Format &format);

} // namespace regionfuzz::interp

#endif // REGIONFUZZ_LIB_INTERPRETER_CORE_FLOAT_H
