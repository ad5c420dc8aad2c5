//===- ReferenceDominance.h - Dominance by its definition -------*- C++ -*-===//
//
// Slow and obvious, and shares nothing with mlir::DominanceInfo.
//
//===----------------------------------------------------------------------===//

#ifndef REGIONFUZZ_PROPERTIES_VALIDITY_REFERENCEDOMINANCE_H
#define REGIONFUZZ_PROPERTIES_VALIDITY_REFERENCEDOMINANCE_H

#include "mlir/IR/Operation.h"

namespace regionfuzz::reference {

/// Whether the order of ops in `region` is free of meaning.
bool isGraphRegion(mlir::Region &region);

/// Returns the op that is `op` or encloses it, and lies directly in `region`.
mlir::Operation *findAncestorIn(mlir::Region &region, mlir::Operation *op);

/// Returns an isolated op that encloses `user` but not the definition of
/// `value`, or null.
mlir::Operation *findIsolationBetween(mlir::Value value, mlir::Operation *user);

/// Answers for IR that does not change while this object lives.
class Dominance {
public:
  /// Whether a path leads from the entry of its region to `block`.
  bool isReachable(mlir::Block *block);

  /// For two blocks of one region: whether every path from the entry to `b`
  /// passes `a`. So every block dominates an unreachable one.
  bool dominates(mlir::Block *a, mlir::Block *b);

  /// Whether `a` comes before `b` on every path, or encloses it.
  bool properlyDominates(mlir::Operation *a, mlir::Operation *b);

  /// Whether `value` is defined on every path to `user`, isolation aside.
  bool properlyDominates(mlir::Value value, mlir::Operation *user);

  /// Whether `user` could take `value` as an operand.
  bool isAvailable(mlir::Value value, mlir::Operation *user) {
    return properlyDominates(value, user) && !findIsolationBetween(value, user);
  }

private:
  using BlockSet = llvm::SmallPtrSet<mlir::Block *, 8>;

  /// The blocks that the entry of `region` reaches with `deleted` taken out.
  const BlockSet &reachedWithout(mlir::Region *region, mlir::Block *deleted);
  bool precedes(mlir::Operation *a, mlir::Operation *b);

  llvm::DenseMap<std::pair<mlir::Region *, mlir::Block *>, BlockSet> searches;
};

} // namespace regionfuzz::reference

#endif // REGIONFUZZ_PROPERTIES_VALIDITY_REFERENCEDOMINANCE_H
