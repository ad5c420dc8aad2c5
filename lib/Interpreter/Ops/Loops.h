//===- Loops.h - Counted and parallel loops ---------------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_INTERPRETER_OPS_LOOPS_H
#define REGIONFUZZ_LIB_INTERPRETER_OPS_LOOPS_H

#include "lib/Interpreter/Core/Machine.h"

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
                     llvm::ArrayRef<Range> ranges, bool forbidsRaces,
                     llvm::function_ref<bool()> finishIteration);

} // namespace regionfuzz::interp

#endif // REGIONFUZZ_LIB_INTERPRETER_OPS_LOOPS_H
