//===- Environment.h - The world outside the module -------------*- C++ -*-===//
//
// What an external function does depends on its name and its scalar arguments
// alone. Were it to depend on earlier calls, the order of parallel iterations
// would show.
//
//===----------------------------------------------------------------------===//

#ifndef REGIONFUZZ_LIB_INTERPRETER_ENVIRONMENT_H
#define REGIONFUZZ_LIB_INTERPRETER_ENVIRONMENT_H

#include "regionfuzz/Interpreter/Outcome.h"

namespace regionfuzz::interp {

uint64_t mixHash(uint64_t hash, uint64_t bits);

/// Starts the hash of a call to `name`, or of an external global.
uint64_t hashSymbol(llvm::StringRef name, uint64_t environment);

/// Adds a known scalar to `hash`. All NaNs count as one.
uint64_t hashScalar(uint64_t hash, uint64_t bits, mlir::Type type);

/// Returns the scalar of `type` that `hash` stands for. Small ones are common,
/// so that programs can use them as sizes and bounds.
Scalar invent(uint64_t hash, mlir::Type type);

} // namespace regionfuzz::interp

#endif // REGIONFUZZ_LIB_INTERPRETER_ENVIRONMENT_H
