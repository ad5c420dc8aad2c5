//===- LoopInvariantCodeMotion.cpp - Hoisting from loops ------------------===//

#include "regionfuzz/Transforms/LoopInvariantCodeMotion.h"
#include "lib/Transforms/Uses.h"
#include "mlir/IR/Dominance.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "regionfuzz/Transforms/Speculation.h"

using namespace mlir;
using namespace regionfuzz;
using regionfuzz::detail::forEachUse;
using regionfuzz::detail::isLocalTo;

namespace {
/// Hoists from one region of a loop, in time linear in its uses.
class Hoister {
public:
  Hoister(Operation *loop, Region &body) : loop(loop), body(body) {}

  size_t run();

private:
  std::optional<unsigned> countUsesOfBody(Operation *candidate);
  void hoistWithUsers(Operation *first);

  Operation *loop;
  Region &body;
  DominanceInfo dominance;
  /// The candidates passed so far that still use results of the body, and how
  /// often. Graphs, and blocks out of order, use values before they are
  /// defined.
  DenseMap<Operation *, unsigned> waiting;
  size_t hoisted = 0;
};
} // namespace

/// Returns nullopt if `candidate` needs a value that no hoisting can supply.
std::optional<unsigned> Hoister::countUsesOfBody(Operation *candidate) {
  unsigned count = 0;
  bool isVariant = false;
  forEachUse(candidate, [&](OpOperand &use) {
    Value value = use.get();
    if (value.getParentRegion() == &body) {
      isVariant |= isa<BlockArgument>(value);
      ++count;
      return;
    }
    // A value from above comes before the loop, unless an unreachable block
    // uses it: there the verifier does not look.
    Operation *user = use.getOwner();
    if (user != candidate && !user->getBlock()->isEntryBlock() &&
        !isLocalTo(candidate, value))
      isVariant |= !dominance.properlyDominates(value, loop);
  });
  return isVariant ? std::nullopt : std::optional(count);
}

void Hoister::hoistWithUsers(Operation *first) {
  SmallVector<Operation *> ready = {first};
  for (size_t next = 0; next < ready.size(); ++next) {
    Operation *op = ready[next];
    if (!isSafeToSpeculate(op))
      continue;
    op->moveBefore(loop);
    ++hoisted;
    if (waiting.empty())
      continue;
    for (Operation *user : op->getUsers()) {
      auto entry = waiting.find(body.findAncestorOpInRegion(*user));
      if (entry != waiting.end() && --entry->second == 0)
        ready.push_back(entry->first);
    }
  }
}

size_t Hoister::run() {
  for (Block &block : body) {
    if (!dominance.isReachableFromEntry(&block))
      continue;
    for (Operation &op : llvm::make_early_inc_range(block)) {
      // Asking first spares a walk through most inner loops.
      if (op.getNumRegions() != 0 && !isSpeculatable(&op))
        continue;
      std::optional<unsigned> uses = countUsesOfBody(&op);
      if (uses == 0u)
        hoistWithUsers(&op);
      else if (uses)
        waiting[&op] = *uses;
    }
  }
  return hoisted;
}

size_t regionfuzz::moveLoopInvariantCode(LoopLikeOpInterface loop) {
  if (!loop || !loop->getParentRegion() ||
      loop->hasTrait<OpTrait::IsIsolatedFromAbove>())
    return 0;
  size_t hoisted = 0;
  for (Region *body : loop.getLoopRegions())
    hoisted += Hoister(loop, *body).run();
  return hoisted;
}

size_t regionfuzz::moveLoopInvariantCodeWithin(Operation *root) {
  size_t hoisted = 0;
  root->walk<WalkOrder::PostOrder>([&](LoopLikeOpInterface loop) {
    if (loop != root)
      hoisted += regionfuzz::moveLoopInvariantCode(loop);
  });
  return hoisted;
}
