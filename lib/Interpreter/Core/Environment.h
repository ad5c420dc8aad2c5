//===- Environment.h - The world outside the module -------------*- C++ -*-===//
//
// What an external function does depends on its name and its scalar arguments
// alone. Were it to depend on earlier calls, the order of parallel iterations
// would show.
//
//===----------------------------------------------------------------------===//

#ifndef REGIONFUZZ_LIB_INTERPRETER_CORE_ENVIRONMENT_H
#define REGIONFUZZ_LIB_INTERPRETER_CORE_ENVIRONMENT_H

#include "lib/Interpreter/Core/Value.h"

namespace regionfuzz::interp {

uint64_t mixHash(uint64_t hash, uint64_t bits);

/// Starts the hash of a call to `name`, or of an external global.
uint64_t hashSymbol(llvm::StringRef name, uint64_t environment);

/// Returns the value of `format` that `hash` stands for. Small numbers are
/// common, so that programs can use them as sizes and bounds.
Value invent(uint64_t hash, const Format &format);

} // namespace regionfuzz::interp

#endif // REGIONFUZZ_LIB_INTERPRETER_CORE_ENVIRONMENT_H
