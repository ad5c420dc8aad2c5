//===- ReferenceDominance.cpp - Dominance by its definition ---------------===//

#include "properties/validity/ReferenceDominance.h"
#include "mlir/IR/RegionKindInterface.h"

using namespace mlir;
using namespace regionfuzz;
using namespace regionfuzz::reference;

bool reference::isGraphRegion(Region &region) {
  if (!region.hasOneBlock())
    return false;
  Operation *owner = region.getParentOp();
  if (!owner->isRegistered())
    return true;
  auto kinds = dyn_cast<RegionKindInterface>(owner);
  return kinds && !kinds.hasSSADominance(region.getRegionNumber());
}

Operation *reference::findAncestorIn(Region &region, Operation *op) {
  while (op && op->getParentRegion() != &region)
    op = op->getParentOp();
  return op;
}

Operation *reference::findIsolationBetween(Value value, Operation *user) {
  Region *home = value.getParentRegion();
  for (Operation *op = user; op->getParentRegion() != home;) {
    op = op->getParentOp();
    if (!op || op->isAncestor(home->getParentOp()))
      return nullptr;
    if (op->hasTrait<OpTrait::IsIsolatedFromAbove>())
      return op;
  }
  return nullptr;
}

const Dominance::BlockSet &Dominance::reachedWithout(Region *region,
                                                     Block *deleted) {
  auto [search, isNew] = searches.try_emplace({region, deleted});
  BlockSet &reached = search->second;
  if (!isNew)
    return reached;
  SmallVector<Block *> pending = {&region->front()};
  while (!pending.empty()) {
    Block *block = pending.pop_back_val();
    if (block != deleted && reached.insert(block).second)
      llvm::append_range(pending, block->getSuccessors());
  }
  return reached;
}

bool Dominance::isReachable(Block *block) {
  return block->isEntryBlock() ||
         reachedWithout(block->getParent(), nullptr).contains(block);
}

bool Dominance::dominates(Block *a, Block *b) {
  return a == b || a->isEntryBlock() ||
         !reachedWithout(a->getParent(), a).contains(b);
}

/// For two ops directly in one region.
bool Dominance::precedes(Operation *a, Operation *b) {
  if (a->getBlock() != b->getBlock())
    return dominates(a->getBlock(), b->getBlock());
  return (a != b && a->isBeforeInBlock(b)) ||
         isGraphRegion(*a->getParentRegion());
}

bool Dominance::properlyDominates(Operation *a, Operation *b) {
  if (a->isProperAncestor(b))
    return true;
  Region *region = a->getParentRegion();
  Operation *peer = region ? findAncestorIn(*region, b) : nullptr;
  return peer && precedes(a, peer);
}

bool Dominance::properlyDominates(Value value, Operation *user) {
  Operation *peer = findAncestorIn(*value.getParentRegion(), user);
  if (!peer)
    return false;
  if (Operation *definition = value.getDefiningOp())
    return precedes(definition, peer);
  return dominates(value.getParentBlock(), peer->getBlock());
}
