//===- Loops.h - Counted and parallel loops ---------------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_INTERPRETER_LOOPS_H
#define REGIONFUZZ_LIB_INTERPRETER_LOOPS_H

#include "lib/Interpreter/Machine.h"
#include "mlir/Dialect/Arith/IR/Arith.h"

namespace regionfuzz::interp {

/// A half-open range. Narrow counters are extended to 64 bits.
struct Range {
  int64_t lower;
  int64_t upper;
  int64_t step;
};

/// Runs the one region of `at`, whose arguments are a counter of `width` bits
/// and the carried values, and sets the results.
Flow runCountedLoop(Machine &machine, const Instruction &at, Range range,
                    llvm::ArrayRef<Slot> initial, unsigned width = 64,
                    bool isUnsigned = false);

/// Runs the one region of `at` for each point of `ranges`, watching for races.
/// `finishIteration` sees the terminator, and returns false to end the run.
Flow runParallelLoop(Machine &machine, const Instruction &at,
                     llvm::ArrayRef<Range> ranges,
                     llvm::function_ref<bool()> finishIteration);

/// Combines two values as an atomic update or a reduction of `kind` does.
Scalar combine(mlir::arith::AtomicRMWKind kind, Scalar lhs, Scalar rhs,
               unsigned width);
/// Returns whether a series of such steps gives one value in any order.
bool ignoresOrder(mlir::arith::AtomicRMWKind kind);

} // namespace regionfuzz::interp

#endif // REGIONFUZZ_LIB_INTERPRETER_LOOPS_H
