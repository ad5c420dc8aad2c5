//===- Script.h - The transform-dialect script of a case --------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_CORE_SCRIPT_H
#define REGIONFUZZ_LIB_CORE_SCRIPT_H

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"

namespace regionfuzz {

/// The pass that runs the script which a module holds beside its payload.
inline constexpr llvm::StringLiteral scriptPassName = "transform-interpreter";

/// On the module of a script that was drawn for its case.
inline constexpr llvm::StringLiteral drawnScriptMark = "regionfuzz.schedule";

/// With or without a number after it, on the op that a step is aimed at.
inline constexpr llvm::StringLiteral targetMark = "regionfuzz.target";

/// Whether `op` is of the transform dialect, or a module of nothing else.
bool isScript(mlir::Operation *op);

/// Returns the sequence that the pass runs by default, or null.
mlir::Operation *findEntryPoint(mlir::ModuleOp module);

/// Returns the steps of that sequence: its ops that may change the payload.
llvm::SmallVector<mlir::Operation *> listSteps(mlir::ModuleOp module);

/// Returns the name of `step`, or that of its one set of patterns.
llvm::StringRef getStepName(mlir::Operation *step);

/// Takes the scripts out of a module, so that an edit sees only the payload.
class ScriptsSetAside {
public:
  explicit ScriptsSetAside(mlir::ModuleOp module);

  /// Puts them at the end of the module, and returns that.
  mlir::ModuleOp restore();

private:
  mlir::ModuleOp module;
  llvm::SmallVector<mlir::OwningOpRef<mlir::Operation *>, 1> scripts;
};

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_CORE_SCRIPT_H
