//===- Standalone.h - A case that needs no input or host --------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_SHIM_STANDALONE_H
#define REGIONFUZZ_LIB_SHIM_STANDALONE_H

#include "mlir/IR/BuiltinOps.h"
#include "regionfuzz/Interpreter/Input.h"

namespace regionfuzz {

inline constexpr llvm::StringLiteral mainName = "main";

/// Returns a copy of `module` for mlir-runner, with a `main` that calls `entry`
/// on `input`. It prints all that is visible of the run, one number on a line.
/// Returns null for a type that cannot be printed.
mlir::OwningOpRef<mlir::ModuleOp> makeStandalone(mlir::ModuleOp module,
                                                 mlir::StringAttr entry,
                                                 const interp::Input &input);

/// Returns the fewest stock passes that take each of `modules` to the llvm
/// dialect, with commas between. None of them only optimises. With
/// `verifiesAtRunTime`, the code aborts on a bad index, slice or shape.
std::string chooseLoweringPasses(llvm::ArrayRef<mlir::ModuleOp> modules,
                                 bool verifiesAtRunTime = false);

/// One line that a standalone case must print.
struct ExpectedLine {
  std::string text;
  /// Several lines are right, and `text` is a regular expression for them.
  bool isPattern = false;
  auto fields() { return std::tie(text, isPattern); }
};

/// Asks the interpreter. Returns nullopt unless the run is defined and returns.
std::optional<std::vector<ExpectedLine>>
listExpectedLines(mlir::ModuleOp standalone);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_SHIM_STANDALONE_H
