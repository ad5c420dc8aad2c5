//===- Mutator.h - Changing a case of any dialect ---------------*- C++ -*-===//

#ifndef REGIONFUZZ_GENERATORS_MUTATE_MUTATOR_H
#define REGIONFUZZ_GENERATORS_MUTATE_MUTATOR_H

#include "generators/mutate/TextEdits.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/BuiltinOps.h"

namespace regionfuzz::gen {

/// Makes one change, knowing of ops only their types, traits and interfaces.
/// `donor` may be null. `addFunction` puts a generated function at the end of
/// `module`.
void mutateOnce(mlir::ModuleOp module, mlir::ModuleOp donor, Random &random,
                llvm::function_ref<void()> addFunction);

/// Makes one change to a case that someone wrote, and adds no generated code.
/// Returns the mutant, which may not even parse, or "" if it found no edit.
std::string mutateTest(mlir::ModuleOp module, mlir::ModuleOp donor,
                       llvm::ArrayRef<Enum> enums, Random &random,
                       EditFilter allows);

/// Calls `callback` with each symbol that an op under `root` names.
void walkSymbolUses(mlir::Operation *root,
                    llvm::function_ref<void(mlir::StringAttr)> callback);

/// Each mutation returns false, having changed nothing that matters, if it
/// does not suit its op.
struct Mutator {
  bool clone(mlir::Operation *op);
  bool rewire(mlir::Operation *op);
  bool erase(mlir::Operation *op);
  bool move(mlir::Operation *op);
  bool tweak(mlir::Operation *op);
  bool wrap(mlir::Operation *op);
  bool splice(mlir::Operation *place);
  bool grow(mlir::Operation *place);

  bool useAlias(mlir::Operation *op);
  bool addAccess(mlir::Operation *op);
  bool toggleMask(mlir::Operation *op);
  bool crossOperands(mlir::Operation *op);
  bool repeat(mlir::Operation *op);
  bool swapOp(mlir::Operation *op);
  bool swapAttribute(mlir::Operation *op);
  bool varyAttribute(mlir::Operation *op);
  bool setFlag(mlir::Operation *op);
  bool splitCast(mlir::Operation *op);
  bool makeScalable(mlir::Operation *op);
  bool makeConstant(mlir::Operation *op);
  bool makeArgument(mlir::Operation *op);
  bool useAgain(mlir::Operation *op);

  /// Returns the ops of function bodies and of the regions in them that may be
  /// changed.
  llvm::SmallVector<mlir::Operation *> listOps(mlir::ModuleOp module) const;
  bool isAllowed(const llvm::Twine &edit) const {
    return !allows || allows(edit);
  }
  /// Whether `op` is no terminator.
  static bool isFree(mlir::Operation *op);
  /// These three return null if they fail. The last tries the other two.
  mlir::Value findAvailable(mlir::Type type, mlir::Operation *place,
                            mlir::Value other = nullptr);
  mlir::Value addArgument(mlir::Type type, mlir::Operation *place);
  mlir::Value supply(mlir::Type type, mlir::Operation *place);
  /// Returns the function around `place` if its type is free to change.
  mlir::func::FuncOp findUncalledFunction(mlir::Operation *place);
  /// Makes `value` a further result of its function.
  bool returnToo(mlir::Value value);
  /// The same, or else passes it to an external function where a call can
  /// stand.
  bool observe(mlir::Value value);
  /// Hands `values` to ops from `place` on, so that they are not dead.
  void putToUse(mlir::ValueRange values, mlir::Operation *place);

  mlir::ModuleOp module, donor;
  Random &random;
  llvm::function_ref<void()> addFunction = {};
  EditFilter allows = {};
  /// Regions other than control flow, such as a reduction's, often have a form
  /// that only their op knows.
  bool entersAllRegions = false;
};

} // namespace regionfuzz::gen

#endif // REGIONFUZZ_GENERATORS_MUTATE_MUTATOR_H
