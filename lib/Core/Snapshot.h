//===- Snapshot.h - A digest of each op at one time -------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_CORE_SNAPSHOT_H
#define REGIONFUZZ_LIB_CORE_SNAPSHOT_H

#include "mlir/IR/Operation.h"

namespace regionfuzz {

/// Records, by identity, what each op under a root is, uses and follows. Where
/// constants stand does not count, since any greedy driver merges and moves
/// them. It never looks inside an operand, so it is safe on IR that uses erased
/// values.
class Snapshot {
public:
  explicit Snapshot(mlir::Operation *root);

  /// Adds the identities that only one of the two has, or whose ops differ.
  void addDifferences(const Snapshot &other,
                      llvm::DenseSet<mlir::Location> &changed) const;

  size_t size() const { return digests.size(); }

private:
  llvm::DenseMap<mlir::Location, size_t> digests;
};

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_CORE_SNAPSHOT_H
