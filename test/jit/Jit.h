//===- Jit.h - Running cases on MLIR's ExecutionEngine ----------*- C++ -*-===//

#ifndef REGIONFUZZ_TEST_JIT_JIT_H
#define REGIONFUZZ_TEST_JIT_JIT_H

#include "lib/Shim/Standalone.h"

namespace regionfuzz {

void registerJitTranslations(mlir::DialectRegistry &dialects);

/// Lowers a standalone case to the llvm dialect, with as few of MLIR's passes
/// as its ops need.
mlir::LogicalResult lowerForJit(mlir::ModuleOp standalone);

/// How the JIT and the interpreter compare on a standalone case.
enum class Agreement {
  NotDefined,
  NoLowering,
  /// The JIT's run differs from the interpreter's.
  Differs,
  /// They agree on the program, but the interpreter's run of the lowered one is
  /// undefined, or differs from the JIT's.
  DiffersOnceLowered,
  /// They agree on the program, and the lowered one is inconclusive.
  UntilLowered,
  Full,
};
/// The JIT runs in this process, which undefined behaviour can bring down.
Agreement compareWithJit(mlir::ModuleOp standalone);

} // namespace regionfuzz

#endif // REGIONFUZZ_TEST_JIT_JIT_H
