//===- MoveDefinitions.cpp - Making values available earlier --------------===//

#include "regionfuzz/Transforms/MoveDefinitions.h"
#include "lib/Transforms/Reordering.h"
#include "lib/Transforms/Uses.h"
#include "regionfuzz/Transforms/Speculation.h"

using namespace mlir;
using namespace regionfuzz;
using regionfuzz::detail::forEachUse;
using regionfuzz::detail::isLocalTo;
using regionfuzz::detail::sortByUses;

namespace {
/// The ops that have to go before one insertion point. Nothing moves until all
/// of them are known to be able to.
class Slice {
public:
  Slice(Operation *point, DominanceInfo &dominance)
      : point(point), dominance(dominance),
        orderedBlock(dominance.hasSSADominance(point->getBlock())
                         ? point->getBlock()
                         : nullptr) {}

  void want(Value value);
  void wantNeedsOf(Operation *op);
  /// Puts the members so far in an order that is not the caller's.
  void sortTextually();
  LogicalResult move(RewriterBase &rewriter);

private:
  bool isAvailable(Value value);
  bool isReachable(Block *block);
  bool canLeave(Block *block);
  bool isSureToRun(Operation *op);
  bool canMove(Operation *op);
  LogicalResult sortMembers();

  Operation *point;
  DominanceInfo &dominance;
  /// The point's block, unless it is a graph. There, text order is dominance.
  Block *orderedBlock;
  /// Control surely goes from the point to here, with no effect on the way.
  Operation *reached = point;
  bool isBlocked = false;
  /// A chain often uses one outer value in every link.
  Value lastAvailable;
  SmallVector<Operation *> members;
  DenseSet<Operation *> isMember;
  /// The blocks for which canLeave holds.
  SmallPtrSet<Block *, 8> leavable;
  bool refused = false;
};
} // namespace

/// Whether `op` is inside an isolated op that is itself inside `region`.
static bool isIsolatedWithin(Region *region, Operation *op) {
  while (op && op->getParentRegion() != region) {
    op = op->getParentOp();
    if (op && op->hasTrait<OpTrait::IsIsolatedFromAbove>())
      return true;
  }
  return false;
}

bool Slice::isAvailable(Value value) {
  Block *block = value.getParentBlock();
  if (block == orderedBlock) {
    Operation *definition = value.getDefiningOp();
    return !definition ||
           (definition != point && definition->isBeforeInBlock(point));
  }
  if (value != lastAvailable && (!dominance.properlyDominates(value, point) ||
                                 isIsolatedWithin(block->getParent(), point)))
    return false;
  lastAvailable = value;
  return true;
}

void Slice::want(Value value) {
  bool isPlaced = value && value.getParentRegion();
  if (isPlaced && isAvailable(value))
    return;
  Operation *definition = isPlaced ? value.getDefiningOp() : nullptr;
  if (!definition) {
    refused = true;
    return;
  }
  if (!isMember.insert(definition).second)
    return;
  members.push_back(definition);
  refused = refused || !canMove(definition);
}

void Slice::wantNeedsOf(Operation *op) {
  forEachUse(op, [&](OpOperand &use) {
    if (!isLocalTo(op, use.get()))
      want(use.get());
  });
}

/// At every level of nesting.
bool Slice::isReachable(Block *block) {
  while (block && block->getParent()) {
    if (!dominance.isReachableFromEntry(block))
      return false;
    Operation *owner = block->getParentOp();
    block = owner ? owner->getBlock() : nullptr;
  }
  return true;
}

bool Slice::canLeave(Block *block) {
  if (leavable.contains(block))
    return true;
  if (!isReachable(block) ||
      isIsolatedWithin(point->getParentRegion(), &block->front()))
    return false;
  leavable.insert(block);
  return true;
}

/// Whether `op` runs whenever the point does, with no effect in between.
bool Slice::isSureToRun(Operation *op) {
  if (op->getBlock() != orderedBlock)
    return false;
  while (!isBlocked && reached != op && reached->isBeforeInBlock(op)) {
    isBlocked = !regionfuzz::detail::alwaysFallsThrough(reached);
    if (!isBlocked)
      reached = reached->getNextNode();
  }
  return reached == op || op->isBeforeInBlock(reached);
}

bool Slice::canMove(Operation *op) {
  // A member is not available, so in the point's block it comes later.
  return op != point &&
         (op->getBlock() == orderedBlock ||
          (dominance.properlyDominates(point, op) &&
           canLeave(op->getBlock()))) &&
         (isSafeToSpeculate(op) ||
          (regionfuzz::detail::canRunEarlier(op) && isSureToRun(op)));
}

void Slice::sortTextually() {
  if (refused || members.size() < 2)
    return;
  DenseMap<Block *, unsigned> blockNumbers;
  auto number = [&](Block *block) {
    if (!blockNumbers.contains(block))
      for (auto [index, peer] : llvm::enumerate(*block->getParent()))
        blockNumbers[&peer] = index;
    return std::pair(block->getParent()->getRegionNumber(),
                     blockNumbers[block]);
  };
  auto ancestry = [&](Operation *op) {
    SmallVector<Operation *, 8> path = {op};
    while (op->getParentRegion() != point->getParentRegion())
      path.push_back(op = op->getParentOp());
    std::reverse(path.begin(), path.end());
    return path;
  };
  auto precedesPeer = [&](Operation *a, Operation *b) {
    if (a->getBlock() != b->getBlock())
      return number(a->getBlock()) < number(b->getBlock());
    return a != b && a->isBeforeInBlock(b);
  };
  llvm::sort(members, [&](Operation *a, Operation *b) {
    if (a->getBlock() == b->getBlock())
      return precedesPeer(a, b);
    return std::ranges::lexicographical_compare(ancestry(a), ancestry(b),
                                                precedesPeer);
  });
}

LogicalResult Slice::sortMembers() {
  auto isBesidePoint = [&](Operation *op) {
    return op->getBlock() == orderedBlock && op->getNumRegions() == 0;
  };
  if (!llvm::all_of(members, isBesidePoint))
    return sortByUses(members);
  // The text is such an order. Users are as a rule met before their operands.
  auto precedes = [](Operation *a, Operation *b) {
    return a != b && a->isBeforeInBlock(b);
  };
  std::reverse(members.begin(), members.end());
  if (!llvm::is_sorted(members, precedes))
    llvm::sort(members, precedes);
  return success();
}

LogicalResult Slice::move(RewriterBase &rewriter) {
  for (size_t next = 0; next < members.size() && !refused; ++next)
    wantNeedsOf(members[next]);
  if (refused || !isReachable(point->getBlock()) || failed(sortMembers()))
    return failure();
  for (Operation *member : members)
    rewriter.moveOpBefore(member, point);
  return success();
}

static bool isInRegion(Operation *op) { return op && op->getParentRegion(); }

LogicalResult regionfuzz::moveValueDefinitions(RewriterBase &rewriter,
                                               ValueRange values,
                                               Operation *insertionPoint,
                                               DominanceInfo &dominance) {
  if (!isInRegion(insertionPoint))
    return failure();
  Slice slice(insertionPoint, dominance);
  for (Value value : values)
    slice.want(value);
  slice.sortTextually();
  return slice.move(rewriter);
}

LogicalResult regionfuzz::moveValueDefinitions(RewriterBase &rewriter,
                                               ValueRange values,
                                               Operation *insertionPoint) {
  DominanceInfo dominance;
  return regionfuzz::moveValueDefinitions(rewriter, values, insertionPoint,
                                          dominance);
}

LogicalResult regionfuzz::moveOperationDependencies(RewriterBase &rewriter,
                                                    Operation *op,
                                                    Operation *insertionPoint,
                                                    DominanceInfo &dominance) {
  if (!isInRegion(op) || !isInRegion(insertionPoint) || op == insertionPoint ||
      !dominance.properlyDominates(insertionPoint, op))
    return failure();
  Slice slice(insertionPoint, dominance);
  slice.wantNeedsOf(op);
  return slice.move(rewriter);
}

LogicalResult regionfuzz::moveOperationDependencies(RewriterBase &rewriter,
                                                    Operation *op,
                                                    Operation *insertionPoint) {
  DominanceInfo dominance;
  return regionfuzz::moveOperationDependencies(rewriter, op, insertionPoint,
                                               dominance);
}
