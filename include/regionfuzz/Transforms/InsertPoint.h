//===- InsertPoint.h - Positions that follow a set of values ----*- C++ -*-===//

#ifndef REGIONFUZZ_TRANSFORMS_INSERTPOINT_H
#define REGIONFUZZ_TRANSFORMS_INSERTPOINT_H

#include "mlir/IR/Builders.h"
#include "mlir/IR/Dominance.h"

namespace regionfuzz {

/// A block and an iterator into it.
using InsertPoint = mlir::OpBuilder::InsertPoint;

/// Returns the position after the op that defines `value`, or the start of the
/// block for an argument. It is unset if `value` is null or in no region.
InsertPoint getDefinitionPoint(mlir::Value value);

/// Dominance and post-dominance of positions. A position nested in an op is
/// later than the one at that op, and earlier than the one after it. The
/// positions of a graph block are related both ways, and to all nested in it.
///
/// It keeps what it learns of each region, and stays valid until a block, an
/// edge, or an op that an early exit escapes is added, moved or erased.
class PositionDominance {
public:
  PositionDominance();
  ~PositionDominance();

  /// Whether every way into the region of `p` that reaches `q` passes `p`.
  bool dominates(InsertPoint p, InsertPoint q);

  /// Whether `q` lies in the region of `p`, at any depth, and every way from
  /// `q` out of that region passes `p`. An op that an early exit escapes is
  /// such a way. Where there is none, only the rest of its block covers `q`.
  bool covers(InsertPoint p, InsertPoint q);

  /// Returns the definition point that covers those of all `values`; in a graph
  /// block, the last. It is unset if there is none or it is past a terminator.
  /// The values need not be available there.
  InsertPoint after(mlir::ValueRange values);

  /// Likewise returns the definition point at which all `values` can be used.
  /// A value of an unreachable block counts only within that block.
  InsertPoint whereAvailable(mlir::ValueRange values);

private:
  class Nesting;
  class WaysOut;

  bool dominates(InsertPoint p, InsertPoint q, Nesting &nesting);
  bool covers(InsertPoint p, InsertPoint q, Nesting &nesting);
  bool sees(InsertPoint use, InsertPoint definition, Nesting &nesting);

  mlir::DominanceInfo dominance;
  llvm::DenseMap<mlir::Region *, std::unique_ptr<WaysOut>> waysOut;
};

} // namespace regionfuzz

#endif // REGIONFUZZ_TRANSFORMS_INSERTPOINT_H
