//===- Affine.h - Affine maps as stack programs -----------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_INTERPRETER_OPS_AFFINE_H
#define REGIONFUZZ_LIB_INTERPRETER_OPS_AFFINE_H

#include "lib/Interpreter/Core/Machine.h"

namespace regionfuzz::interp {

/// Pushes a constant or an input (as kind DimId, also for a symbol), or
/// combines the two topmost numbers.
struct AffineStep {
  mlir::AffineExprKind kind;
  int64_t value;
};

llvm::SmallVector<AffineStep> flatten(llvm::ArrayRef<mlir::AffineExpr> results,
                                      unsigned numDims);
inline llvm::SmallVector<AffineStep> flatten(mlir::AffineMap map) {
  return flatten(map.getResults(), map.getNumDims());
}

enum class AffineFault { None, ZeroDivisor, NegativeDivisor, Overflow };

/// Appends the value of each expression to `results`.
AffineFault evaluate(llvm::ArrayRef<AffineStep> steps,
                     llvm::ArrayRef<int64_t> inputs, Indices &results);

/// Returns whether there is no fault, and otherwise ends the run.
bool check(Machine &machine, const Instruction &at, AffineFault fault);

/// Notes the choice of the least or the greatest of `numbers` as the decisions
/// of `at` from `first` on.
void noteExtreme(Machine &machine, const Instruction &at, unsigned first,
                 llvm::ArrayRef<int64_t> numbers);

/// A map and the slots of its operands.
struct BoundMap {
  static BoundMap of(Compiler &compiler, mlir::AffineMap map,
                     mlir::ValueRange operands);

  /// Appends the results, or ends the run.
  bool apply(Machine &machine, const Instruction &at, Indices &results) const;
  /// The same for a map that decides a branch; see Machine::decide.
  bool decide(Machine &machine, const Instruction &at, Indices &results) const;

  llvm::ArrayRef<AffineStep> steps;
  llvm::ArrayRef<Slot> operands;
};

} // namespace regionfuzz::interp

#endif // REGIONFUZZ_LIB_INTERPRETER_OPS_AFFINE_H
