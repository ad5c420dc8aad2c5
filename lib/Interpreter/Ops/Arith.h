//===- Arith.h - Scalar ops that several dialects share ---------*- C++ -*-===//
//
// An op of another dialect takes the meaning of one of arith or math by naming
// its handler, and preparing the flags and predicates below.
//
//===----------------------------------------------------------------------===//

#ifndef REGIONFUZZ_LIB_INTERPRETER_OPS_ARITH_H
#define REGIONFUZZ_LIB_INTERPRETER_OPS_ARITH_H

#include "lib/Interpreter/Core/Float.h"
#include "lib/Interpreter/Core/Machine.h"
#include "mlir/Dialect/Arith/IR/Arith.h"

namespace regionfuzz::interp {

/// The promises of an integer op, in `immediate`. Breaking one gives poison.
enum IntegerFlag : uint64_t {
  NoSignedWrap = 1,
  NoUnsignedWrap = 2,
  /// Of a division or a right shift.
  Exact = 4,
  /// Of an `or`.
  Disjoint = 8,
  /// Of an extension.
  NonNegative = 16,
};

/// Returns the `immediate` of arith.cmpi for a predicate such as "slt".
uint64_t encodeIntegerPredicate(llvm::StringRef name);
/// Returns that of arith.cmpf, to which fast-math flags can be added.
uint64_t encodeFloatPredicate(mlir::arith::CmpFPredicate predicate);

/// Puts the op's arith::FastMathFlags in the low half of `immediate`.
void prepareFastMath(Compiler &compiler, Instruction &instruction);

/// How the result of an op moves when its operands are rounded otherwise.
enum class Sensitivity {
  /// It only compares them, or picks one.
  Choice,
  /// By a share of its operands, since they may cancel.
  Sum,
  /// By a share of itself.
  Product,
  /// In any way, and the sign of a zero may decide.
  Function,
};

/// Returns what is still known of `exact`, which an op has computed from
/// `operands`, if the op has `flags`.
Value loosen(mlir::arith::FastMathFlags flags, Sensitivity sensitivity,
             llvm::ArrayRef<Value> operands, const Format &from, Value exact,
             const Format &to);
/// The same for an instruction that prepareFastMath has seen.
Value applyFastMath(Machine &machine, const Instruction &at,
                    Sensitivity sensitivity, Value exact);

/// Combines two scalars as the arith op of `kind` does.
Value combine(mlir::arith::AtomicRMWKind kind, const Value &lhs,
              const Value &rhs, const Format &format);
/// Returns whether a series of such steps gives one value in any order.
bool ignoresOrder(mlir::arith::AtomicRMWKind kind);
/// Returns the kind of `op`, if it has one and no flags.
std::optional<mlir::arith::AtomicRMWKind> getCombiningKind(mlir::Operation *op);

/// Combines scalars in an order that is left open. A sum or product of floats
/// that might round in some order is approximate.
class Reduction {
public:
  Reduction(mlir::arith::AtomicRMWKind kind, const Format &format,
            mlir::arith::FastMathFlags flags = {})
      : kind(kind), format(&format), flags(flags) {}

  void add(const Value &term);
  /// Without terms, this is the identity of the kind.
  Value get() const;

private:
  void measure(const Value &term);

  mlir::arith::AtomicRMWKind kind;
  const Format *format;
  mlir::arith::FastMathFlags flags;
  /// In the order of the calls.
  Value total;
  uint64_t count = 0;
  /// No partial result of any order is larger, or smaller, in magnitude.
  double largest = 0, smallest = 1;
  /// Of a sum, the exponent of the lowest bit of any term. Of a product, the
  /// significant bits of all terms together.
  int64_t bits = 0;
  bool hasApproximateTerm = false;
};

} // namespace regionfuzz::interp

#endif // REGIONFUZZ_LIB_INTERPRETER_OPS_ARITH_H
