//===- DefinedOps.h - The meanings that a registry gives --------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_INTERPRETER_CORE_DEFINEDOPS_H
#define REGIONFUZZ_LIB_INTERPRETER_CORE_DEFINEDOPS_H

#include "lib/Interpreter/Core/Code.h"

namespace regionfuzz::interp {

/// Returns the entry that runs `op` by Registry::defineOp, or null.
const OpEntry *findDefinedOp(mlir::Operation *op);

} // namespace regionfuzz::interp

#endif // REGIONFUZZ_LIB_INTERPRETER_CORE_DEFINEDOPS_H
