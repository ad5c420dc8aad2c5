//===- Shim.h - Comparing across a change of signature ----------*- C++ -*-===//
//
// Bufferization and lowering change how a function is called. So that no
// calling convention need be known, a driver is added to the case: a function
// that builds the arguments of an entry, calls it, and passes each size and
// element of the outputs to an external function. The subject then rewrites
// the call itself. All that crosses the module's boundary is single numbers.
//
//===----------------------------------------------------------------------===//

#ifndef REGIONFUZZ_LIB_STANDALONE_SHIM_H
#define REGIONFUZZ_LIB_STANDALONE_SHIM_H

#include "regionfuzz/Core/Random.h"
#include "regionfuzz/Interpreter/Interpreter.h"

namespace regionfuzz {

/// Adds the driver of `entry` to its module, and returns it. It suits the
/// inputs that have the ranks and aliases of `model`. Returns null if a type is
/// beyond it. Without `callsEntry` it only shows the arguments that it builds,
/// which tells whether the subject gets the driver's own ops right.
mlir::func::FuncOp addDriver(mlir::func::FuncOp entry,
                             const interp::Input &model, bool callsEntry);

/// Makes `external`, a declaration, pass on what it gets in single numbers, so
/// that a change of its signature does not show. Fails for a shaped result.
mlir::LogicalResult wrapExternal(mlir::func::FuncOp external);

/// The same for the vector.print ops of `module`.
mlir::LogicalResult wrapPrints(mlir::ModuleOp module);

/// Runs a driver, from the original or from the result, on `input`.
interp::Outcome runDriver(interp::Interpreter &interpreter,
                          mlir::FunctionOpInterface driver,
                          const interp::Input &input,
                          interp::RunOptions options);

/// Chooses the offset and strides of `memref`, if its type has a strided
/// layout. With `random`, the dynamic ones get another order, and gaps.
void layOut(interp::Datum &memref, Random *random = nullptr);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_STANDALONE_SHIM_H
