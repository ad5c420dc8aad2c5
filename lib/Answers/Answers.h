//===- Answers.h - What the utilities tell their oracles --------*- C++ -*-===//
//
// The types of Trial::answer. Queries speak of `after`, which they leave as it
// is. A move is asked of `after` too, but its request speaks of `before`.
//
// `isExact` is false for MLIR's own utilities, which only have to be sound.
//
// They are a layer of their own, so that the utilities and their oracles can
// share them without seeing each other.
//
//===----------------------------------------------------------------------===//

#ifndef REGIONFUZZ_LIB_ANSWERS_ANSWERS_H
#define REGIONFUZZ_LIB_ANSWERS_ANSWERS_H

#include "mlir/IR/Builders.h"

namespace regionfuzz {

struct HoistAnswer {
  size_t count = 0;
  /// What a second run returned.
  size_t secondCount = 0;
};

struct ParityAnswer {
  /// The invariant ops that our LICM leaves in a loop, and MLIR's then hoists.
  llvm::SmallVector<mlir::Operation *> leftBehind = {};
};

struct MoveRequest {
  /// The op whose needs are wanted, or null when `values` are.
  mlir::Operation *op = nullptr;
  llvm::SmallVector<mlir::Value> values = {};
  mlir::Operation *insertionPoint = nullptr;
};

struct MoveAnswer {
  bool isExact = true;
  MoveRequest request;
  /// The same request in `after`, read before the call.
  MoveRequest requestAfter;
  bool succeeded = false;
  /// The ops of `after` that the rewriter said had moved.
  llvm::SmallVector<mlir::Operation *> moved = {};
  /// What each refusal that the policy heard says.
  llvm::SmallVector<llvm::StringRef, 1> reasons = {};
  /// Whether repeating a call that succeeded failed or moved something.
  bool secondCallActed = false;
  /// Whether the values, reversed and repeated, gave another outcome.
  bool orderMattered = false;
};

struct DominanceAnswer {
  /// About the points at which two values are defined.
  struct Pair {
    mlir::Value a, b;
    bool dominates = false;
    bool covers = false;
    /// Stock only, and if `b` has a defining op: whether `a`, and the op that
    /// defines `a`, properly dominate that op.
    std::optional<bool> valueDominatesOp = {}, opDominatesOp = {};
  };

  bool isExact = true;
  std::vector<Pair> pairs = {};
};

struct InsertPointAnswer {
  struct Query {
    llvm::SmallVector<mlir::Value> values;
    mlir::OpBuilder::InsertPoint after, whereAvailable;
  };

  DominanceAnswer dominance;
  std::vector<Query> queries = {};
};

struct SliceAnswer {
  struct Predecessors {
    mlir::Value value;
    /// Stock entries may be garbage: compare them, but never look inside.
    std::optional<llvm::SmallVector<mlir::Value>> list;
  };
  /// One call of the callback, and what it handed back.
  struct Visit {
    mlir::Value value;
    llvm::SmallVector<mlir::Value> next = {};
    bool interrupts = false;
  };

  bool isExact = true;
  std::vector<Predecessors> predecessors = {};
  llvm::SmallVector<mlir::Value> roots = {};
  std::vector<Visit> visits = {};
  bool wasInterrupted = false;
  bool wasSkipped = false;
};

struct ExitsAnswer {
  /// Terminators, each with its level.
  using Visits = llvm::SmallVector<std::pair<mlir::Operation *, unsigned>>;

  struct Queries {
    mlir::Operation *op = nullptr;
    Visits visited = {};
    /// The calls made when the callback interrupts the middle one, number
    /// `visited.size() / 2` from 0, and whether the walk then said so.
    size_t callsUntilInterrupt = 0;
    bool wasInterrupted = false;
    /// Starts out holding `op`, since the collector must append.
    llvm::SmallVector<mlir::Operation *> collected = {};
    bool hasNestedPredecessors = false;
    bool hasBreakingControlFlowOps = false;
  };

  std::vector<Queries> ops;
};

struct LoweringAnswer {
  bool succeeded = false;
};

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_ANSWERS_ANSWERS_H
