//===- Jit.h - Running cases on MLIR's ExecutionEngine ----------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_JIT_JIT_H
#define REGIONFUZZ_LIB_JIT_JIT_H

#include "lib/Standalone/Standalone.h"

namespace regionfuzz {

void registerJitTranslations(mlir::DialectRegistry &dialects);

/// Lowers a closed program to the llvm dialect, with as few of MLIR's passes as
/// its ops need.
mlir::LogicalResult lowerForJit(mlir::ModuleOp closed);

/// These return what a closed program reports. The interpreter gives nullopt
/// unless the run is defined, and the JIT if the program cannot be lowered.
/// The JIT runs in this process, which undefined behaviour can bring down.
std::optional<std::vector<interp::Datum>>
interpretClosed(mlir::ModuleOp closed);
std::optional<std::vector<uint64_t>>
executeClosed(mlir::ModuleOp closed, llvm::function_ref<void()> beforeRun = {});

/// Whether the JIT may report `bits` where the interpreter reports `number`.
bool allows(const interp::Datum &number, uint64_t bits);

/// How the JIT and the interpreter compare on a closed program.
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
Agreement compareWithJit(mlir::ModuleOp closed);

/// Whether a pinned input tells the two apart natively; see SecondOpinion.
/// There is no answer if the JIT gets both wrong in the same way, as it does
/// when the faulty pass is one of its own lowering.
std::optional<bool> differsUnderJit(mlir::ModuleOp before, mlir::ModuleOp after,
                                    llvm::function_ref<void()> beforeSecond);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_JIT_JIT_H
