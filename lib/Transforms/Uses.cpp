//===- Uses.cpp - What an op and all inside it use ------------------------===//

#include "lib/Transforms/Uses.h"

using namespace mlir;

LogicalResult
regionfuzz::detail::sortByUses(SmallVectorImpl<Operation *> &ops) {
  enum class State : char { Waiting, Open, Placed };
  DenseMap<Operation *, State> states(ops.size());
  for (Operation *op : ops)
    states.try_emplace(op, State::Waiting);

  // An op stays on the stack, open, until those that it uses are placed.
  SmallVector<std::pair<Operation *, State *>> stack;
  SmallVector<Operation *> sorted;
  sorted.reserve(ops.size());
  bool hasCycle = false;
  for (Operation *root : ops) {
    stack.emplace_back(root, &states[root]);
    while (!stack.empty() && !hasCycle) {
      auto [op, state] = stack.back();
      if (*state != State::Waiting) {
        if (std::exchange(*state, State::Placed) == State::Open)
          sorted.push_back(op);
        stack.pop_back();
        continue;
      }
      *state = State::Open;
      size_t height = stack.size();
      forEachUse(op, [&](OpOperand &use) {
        auto used = states.find(use.get().getDefiningOp());
        if (used == states.end())
          return;
        hasCycle |= used->second == State::Open;
        if (used->second == State::Waiting)
          stack.emplace_back(used->first, &used->second);
      });
      std::reverse(stack.begin() + height, stack.end());
    }
  }
  if (hasCycle)
    return failure();
  ops = std::move(sorted);
  return success();
}
