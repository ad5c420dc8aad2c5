//===- Shim.h - Comparing across a change of signature ----------*- C++ -*-===//
//
// Bufferization and lowering change how a function is called. So that no
// calling convention need be known, a shim is added to the case: a function
// that builds the arguments of an entry, calls it, and passes each size and
// element of the outputs to an external function. The subject then rewrites
// the call itself. All that crosses the module's boundary is single numbers.
//
//===----------------------------------------------------------------------===//

#ifndef REGIONFUZZ_LIB_SHIM_SHIM_H
#define REGIONFUZZ_LIB_SHIM_SHIM_H

#include "regionfuzz/Interpreter/Interpreter.h"

namespace regionfuzz {

/// Adds the shim of `entry` to its module, and returns it. It suits the
/// inputs that have the ranks and aliases of `model`. Returns null if a type is
/// beyond it. Without `callsEntry` it only shows the arguments that it builds,
/// which tells whether the subject gets the shim's own ops right.
mlir::func::FuncOp addShim(mlir::func::FuncOp entry, const interp::Input &model,
                           bool callsEntry);

/// Makes `external`, a declaration, pass on what it gets in single numbers, so
/// that a change of its signature does not show. Fails for a shaped result.
mlir::LogicalResult wrapExternal(mlir::func::FuncOp external);

/// The same for the vector.print ops of `module`.
mlir::LogicalResult wrapPrints(mlir::ModuleOp module);

/// Runs a shim, from the original or from the result, on `input`.
interp::Outcome runShim(interp::Interpreter &interpreter,
                        mlir::FunctionOpInterface shim,
                        const interp::Input &input, interp::RunOptions options);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_SHIM_SHIM_H
