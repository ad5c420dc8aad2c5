//===- Boundary.h - What a subject did to a module's interface --*- C++ -*-===//

#ifndef REGIONFUZZ_PROPERTIES_REFINEMENT_BOUNDARY_H
#define REGIONFUZZ_PROPERTIES_REFINEMENT_BOUNDARY_H

#include "mlir/IR/BuiltinOps.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "regionfuzz/Interpreter/Outcome.h"

namespace regionfuzz {

/// Compares the entries and the external functions of two modules.
class Boundary {
public:
  Boundary(mlir::ModuleOp before, mlir::ModuleOp after);

  /// Returns the function of the result that has the name and the types of
  /// `function`, or null.
  mlir::FunctionOpInterface findTwin(mlir::FunctionOpInterface function) const;

  /// Whether the result has a function of this name, of whatever type.
  bool hasFunction(mlir::StringAttr name) const { return now.contains(name); }

  /// Returns whether the result calls the same external functions in the same
  /// way, and prints in the same pieces.
  bool keepsCalls() const { return retyped.empty() && !changesPrints; }

  /// Returns whether `outcome`, a run of the result, called an external
  /// function that the original lacks. Such a library has a meaning that is not
  /// known here.
  bool callsNewLibrary(const interp::Outcome &outcome) const;

  /// The declarations of the original that have other types in the result.
  llvm::SmallVector<mlir::StringAttr> retyped;
  bool changesPrints = false;
  /// The result has an op with a body that the original lacks, into which a
  /// function may have been renamed or moved.
  bool hasNewBody = false;

private:
  using Functions =
      llvm::SmallDenseMap<mlir::StringAttr, mlir::FunctionOpInterface, 8>;
  Functions old, now;
};

} // namespace regionfuzz

#endif // REGIONFUZZ_PROPERTIES_REFINEMENT_BOUNDARY_H
