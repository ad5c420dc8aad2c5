//===- MotionPolicy.h - A caller's say in code motion -----------*- C++ -*-===//

#ifndef REGIONFUZZ_TRANSFORMS_MOTIONPOLICY_H
#define REGIONFUZZ_TRANSFORMS_MOTIONPOLICY_H

#include "mlir/IR/Operation.h"
#include <functional>

namespace regionfuzz {

/// Why code did not move.
struct Refusal {
  enum Reason {
    /// An argument is null or detached.
    BadArgument,
    NotDominated,
    NeedsBlockArgument,
    Unreachable,
    Cycle,
    LeavesIsolatedOp,
    /// It may depend on the thread, the device or the op that it runs in.
    LeavesScope,
    BreaksAffineOperand,
    /// The block of the insertion point holds only certain ops.
    ClosedBlock,
    Terminator,
    TiedToParent,
    HasEffects,
    Escapes,
    UnknownRegion,
    /// It needs other threads to run it too.
    Convergent,
    /// It may be undefined or never end, and is not sure to run.
    MayBeUndefined,
    /// MotionPolicy::mayMove or a hook of the loop said no.
    Vetoed,
  };

  /// Returns what goes after the name of `op` in a sentence.
  llvm::StringRef describe() const;

  Reason reason;
  /// The op at fault, which may lie inside the one that was to move. It can be
  /// null only for a bad argument.
  mlir::Operation *op;
};

/// What the caller knows better. Each member may be left empty, and nullopt
/// asks for the default answer. No answer overrules dominance, isolation or the
/// validity of the IR.
struct MotionPolicy {
  /// False keeps `op` in place. True vouches that it computes the same wherever
  /// its operands are available, even if it has effects.
  std::function<std::optional<bool>(mlir::Operation *op)> mayMove = {};
  /// Whether `op` alone ends, and is defined, for all values that its operands
  /// can have. It is also asked about the ops inside one that is to move.
  std::function<std::optional<bool>(mlir::Operation *op)> isDefined = {};
  /// Puts `op` just before `point`, in place of the rewriter.
  std::function<void(mlir::Operation *op, mlir::Operation *point)> move = {};
  /// Hears why a move fails, and why an invariant op stays in its loop.
  std::function<void(const Refusal &)> onRefusal = {};
};

} // namespace regionfuzz

#endif // REGIONFUZZ_TRANSFORMS_MOTIONPOLICY_H
