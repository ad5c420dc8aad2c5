//===- Identity.h - Following ops through a transform -----------*- C++ -*-===//
//
// An op's identity is a location that no other op has. An attribute would stop
// CSE, and pointers are reused.
//
//===----------------------------------------------------------------------===//

#ifndef REGIONFUZZ_CORE_IDENTITY_H
#define REGIONFUZZ_CORE_IDENTITY_H

#include "mlir/IR/Operation.h"

namespace regionfuzz {

/// Gives each op under `root` a location of its own.
void assignIdentities(mlir::Operation *root);

/// Finds, in one module, the ops of another module of the same trial.
class IdentityMap {
public:
  explicit IdentityMap(mlir::Operation *root);

  /// Returns the op under `root` that has the location and the name of `op`.
  /// Returns null when it is gone, or its location was fused or duplicated.
  mlir::Operation *find(mlir::Operation *op) const;

private:
  llvm::DenseMap<mlir::Location, mlir::Operation *> ops;
};

/// Names an op or a value in a verdict: "'arith.addi' (op 7)", "result 0 of
/// 'arith.addi' (op 7)". Ops count from 1 in the order of the case's text.
/// Neither prints IR, so both are safe on a module that does not verify.
std::string describe(mlir::Operation *op);
std::string describe(mlir::Value value);

} // namespace regionfuzz

#endif // REGIONFUZZ_CORE_IDENTITY_H
