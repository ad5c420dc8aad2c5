//===- Standalone.h - Cases as programs that run alone ----------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_STANDALONE_STANDALONE_H
#define REGIONFUZZ_LIB_STANDALONE_STANDALONE_H

#include "mlir/IR/BuiltinOps.h"
#include "regionfuzz/Interpreter/Input.h"

namespace regionfuzz {

/// Returns a copy of `module` with a function that calls `entry` on `input`.
/// All that is visible of the run becomes a series of numbers, which that
/// function and the once external ones report. Returns null for a type that
/// cannot be reported.
mlir::OwningOpRef<mlir::ModuleOp> closeProgram(mlir::ModuleOp module,
                                               mlir::StringAttr entry,
                                               const interp::Input &input);

/// The reporting functions take an i64 and an f64.
inline constexpr llvm::StringLiteral closedEntryName = "regionfuzz_main",
                                     reportName = "regionfuzz_report",
                                     reportFloatName =
                                         "regionfuzz_report_float";

/// Returns the fewest stock passes that take each of `modules` to the llvm
/// dialect, with commas between. None of them only optimises. With
/// `verifiesAtRunTime`, the code aborts on a bad index, slice or shape.
std::string chooseLoweringPasses(llvm::ArrayRef<mlir::ModuleOp> modules,
                                 bool verifiesAtRunTime = false);

/// Turns a closed program into one for mlir-runner: it starts at `main`, and
/// prints a line for each number.
void makeRunnable(mlir::ModuleOp closed);

/// One line that a runnable program must print.
struct ExpectedLine {
  std::string text;
  /// Several lines are right, and `text` is a regular expression for them.
  bool isPattern = false;
  auto fields() { return std::tie(text, isPattern); }
};

/// Asks the interpreter. Returns nullopt unless the run is defined and returns.
std::optional<std::vector<ExpectedLine>>
listExpectedLines(mlir::ModuleOp runnable);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_STANDALONE_STANDALONE_H
