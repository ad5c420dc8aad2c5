//===- Compare.h - Whether IR has changed, and where ------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_CORE_COMPARE_H
#define REGIONFUZZ_LIB_CORE_COMPARE_H

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/Operation.h"
#include "llvm/ADT/SmallPtrSet.h"

namespace regionfuzz {

/// Whether two modules are the same but for locations.
bool isSameIR(mlir::Operation *a, mlir::Operation *b);

/// Records, by identity, what each op under a root is and uses, and where it
/// stands. Constants count only as operands, since any greedy driver merges and
/// moves them. It never looks inside an operand, so it is safe on IR that uses
/// erased values.
class Snapshot {
public:
  explicit Snapshot(mlir::Operation *root);

  /// Adds the identities of the ops that were erased, made, edited or moved
  /// between this snapshot and `later`. An op is not changed by the replacement
  /// of its operands' definitions, or by what happens to its neighbours.
  void addChanges(const Snapshot &later,
                  llvm::DenseSet<mlir::Location> &changed) const;
  size_t size() const { return order.size(); }

private:
  /// Sums over the ops that share the identity.
  struct Digest {
    /// Of the op apart from its operands, with its block.
    size_t self = 0;
    size_t operands = 0;
  };
  struct Position {
    mlir::Location op;
    size_t block;
  };

  llvm::DenseMap<mlir::Location, Digest> digests;
  /// The ops of each block are in their order.
  llvm::SmallVector<Position, 0> order;
  /// The user and the definition of each op result in use.
  llvm::SmallVector<std::pair<mlir::Location, mlir::Location>, 0> uses;
};

/// Returns the ops that any driver would erase: those without effects whose
/// results reach no other.
llvm::SmallPtrSet<mlir::Operation *, 16> findDeadOps(mlir::ModuleOp module);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_CORE_COMPARE_H
