//===- SliceWalk.h - Walking back through values ----------------*- C++ -*-===//

#ifndef REGIONFUZZ_TRANSFORMS_SLICEWALK_H
#define REGIONFUZZ_TRANSFORMS_SLICEWALK_H

#include "mlir/IR/ValueRange.h"

namespace regionfuzz {

/// How a walk goes on from one value.
class WalkContinuation {
public:
  /// Visits `values` next, the last one first.
  static WalkContinuation advanceTo(mlir::ValueRange values) {
    return {Action::AdvanceTo, values};
  }
  /// Goes on with the values that are already waiting.
  static WalkContinuation skip() { return {Action::Skip, {}}; }
  /// Ends the walk.
  static WalkContinuation interrupt() { return {Action::Interrupt, {}}; }

  bool wasAdvancedTo() const { return action == Action::AdvanceTo; }
  bool wasSkipped() const { return action == Action::Skip; }
  bool wasInterrupted() const { return action == Action::Interrupt; }
  llvm::ArrayRef<mlir::Value> getNextValues() const { return nextValues; }

private:
  enum class Action { AdvanceTo, Skip, Interrupt };

  WalkContinuation(Action action, mlir::ValueRange values)
      : action(action), nextValues(values) {}

  Action action;
  llvm::SmallVector<mlir::Value> nextValues;
};

/// Walks depth first from `roots`, the last one first, and shows `callback`
/// each distinct value once. Returns "interrupt" if `callback` did, and
/// otherwise "skip".
WalkContinuation
walkSlice(mlir::ValueRange roots,
          llvm::function_ref<WalkContinuation(mlir::Value)> callback);

/// Returns values of which `value` always equals one: an entry for each edge
/// that feeds it, in no particular order. For a select with a vector or tensor
/// as its condition, that holds of each element on its own.
///
/// Knows selects, branches, region branches and early exits. Returns nullopt,
/// which promises nothing, if `value` can come about in any other way, or
/// passes from one thread to another.
std::optional<llvm::SmallVector<mlir::Value>>
getControlFlowPredecessors(mlir::Value value);

/// Gives the same answers for many values. It searches each op for its edges
/// only once, and stays valid until the IR changes.
class ControlFlowPredecessors {
public:
  std::optional<llvm::SmallVector<mlir::Value>> get(mlir::Value value);

private:
  /// What one edge passes, and to which values.
  using Edge = std::pair<mlir::ValueRange, mlir::ValueRange>;
  llvm::DenseMap<mlir::Operation *, llvm::SmallVector<Edge, 2>> edges;
};

} // namespace regionfuzz

#endif // REGIONFUZZ_TRANSFORMS_SLICEWALK_H
