//===- MoveDefinitions.cpp - Making values available earlier --------------===//

#include "regionfuzz/Transforms/MoveDefinitions.h"
#include "lib/Transforms/Hazards.h"
#include "lib/Transforms/Placement.h"
#include "lib/Transforms/Scopes.h"
#include "lib/Transforms/Uses.h"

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
  Slice(Operation *point, DominanceInfo &dominance, const MotionPolicy &policy)
      : point(point), dominance(dominance), policy(policy), hazards(policy),
        orderedBlock(dominance.hasSSADominance(point->getBlock())
                         ? point->getBlock()
                         : nullptr) {}

  void want(Value value);
  void wantNeedsOf(Operation *op);
  /// Puts the members so far in an order that is not the caller's.
  void sortTextually();
  LogicalResult move(RewriterBase &rewriter);

private:
  /// What lies between a block and the point.
  struct Crossing {
    std::optional<Refusal::Reason> obstacle = {};
    bool leavesScope = false, leavesAffineScope = false;
  };

  bool isAvailable(Value value);
  bool isReachable(Block *block);
  Crossing findCrossing(Block *block);
  bool isSureToRun(Operation *op);
  std::optional<Refusal> findObstacleToLeaving(Operation *op);
  std::optional<Refusal> findObstacle(Operation *op);
  LogicalResult sortMembers();

  Operation *point;
  DominanceInfo &dominance;
  const MotionPolicy &policy;
  regionfuzz::detail::HazardFinder hazards;
  /// The point's block, unless it is a graph. There, text order is dominance.
  Block *orderedBlock;
  /// Control surely goes from the point to here, with no effect on the way.
  Operation *reached = point;
  bool isBlocked = false;
  /// A chain often uses one outer value in every link.
  Value lastAvailable;
  SmallVector<Operation *> members;
  DenseSet<Operation *> isMember;
  llvm::SmallDenseMap<Block *, Crossing> crossings;
  std::optional<Refusal> refusal;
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
  if (refusal)
    return;
  if (!value || !value.getParentRegion()) {
    refusal = {Refusal::BadArgument, value ? value.getDefiningOp() : nullptr};
    return;
  }
  if (isAvailable(value))
    return;
  Operation *definition = value.getDefiningOp();
  if (!definition) {
    refusal = {Refusal::NeedsBlockArgument,
               value.getParentRegion()->getParentOp()};
  } else if (isMember.insert(definition).second) {
    members.push_back(definition);
    refusal = findObstacle(definition);
  }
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

/// The point dominates `block`, so that lies in its region at some depth.
Slice::Crossing Slice::findCrossing(Block *block) {
  if (auto known = crossings.find(block); known != crossings.end())
    return known->second;
  Crossing crossing;
  if (block->getParent() != point->getParentRegion()) {
    Operation *owner = block->getParentOp();
    crossing = findCrossing(owner->getBlock());
    crossing.leavesScope |= !regionfuzz::detail::runsInSameThread(owner);
    crossing.leavesAffineScope |= owner->hasTrait<OpTrait::AffineScope>();
    if (owner->hasTrait<OpTrait::IsIsolatedFromAbove>())
      crossing.obstacle = Refusal::LeavesIsolatedOp;
  }
  if (!dominance.isReachableFromEntry(block))
    crossing.obstacle = Refusal::Unreachable;
  return crossings[block] = crossing;
}

/// Whether `op` runs whenever the point does, with no effect in between.
bool Slice::isSureToRun(Operation *op) {
  if (op->getBlock() != orderedBlock)
    return false;
  while (!isBlocked && reached != op && reached->isBeforeInBlock(op)) {
    isBlocked = !regionfuzz::detail::hasNoEffects(reached) ||
                !regionfuzz::detail::alwaysFallsThrough(reached);
    if (!isBlocked)
      reached = reached->getNextNode();
  }
  return reached == op || op->isBeforeInBlock(reached);
}

/// For an op that is not in the block of the point.
std::optional<Refusal> Slice::findObstacleToLeaving(Operation *op) {
  using namespace regionfuzz::detail;
  Crossing crossing = findCrossing(op->getBlock());
  if (crossing.obstacle)
    return Refusal{*crossing.obstacle, op};
  if (isTiedToParent(op))
    return Refusal{Refusal::TiedToParent, op};
  if (Operation *owner = point->getParentOp();
      owner && isClosedToOtherOps(owner))
    return Refusal{Refusal::ClosedBlock, owner};
  if (crossing.leavesScope)
    if (Operation *bound = findScopedOp(op, policy))
      return Refusal{Refusal::LeavesScope, bound};
  if (crossing.leavesAffineScope)
    if (Operation *user = findBrokenAffineUser(
            op, point, [&](Value value) { return isAvailable(value); }))
      return Refusal{Refusal::BreaksAffineOperand, user};
  return std::nullopt;
}

std::optional<Refusal> Slice::findObstacle(Operation *op) {
  // A member is not available, so in the point's block it comes later.
  if (op == point || (op->getBlock() != orderedBlock &&
                      !dominance.properlyDominates(point, op)))
    return Refusal{Refusal::NotDominated, op};
  if (op->getBlock() != point->getBlock())
    if (std::optional<Refusal> obstacle = findObstacleToLeaving(op))
      return obstacle;
  std::optional<Refusal> hazard = hazards.findWorst(op);
  if (hazard && regionfuzz::detail::isHarmlessIfSureToRun(*hazard) &&
      isSureToRun(op))
    return std::nullopt;
  return hazard;
}

void Slice::sortTextually() {
  if (refusal || members.size() < 2)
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
  for (size_t next = 0; next < members.size() && !refusal; ++next)
    wantNeedsOf(members[next]);
  if (!refusal && !isReachable(point->getBlock()))
    refusal = {Refusal::Unreachable, point};
  if (!refusal && failed(sortMembers()))
    refusal = {Refusal::Cycle, members.front()};
  if (refusal)
    return regionfuzz::detail::refuse(rewriter, policy, *refusal);
  for (Operation *member : members)
    regionfuzz::detail::placeBefore(rewriter, policy, member, point);
  return success();
}

static bool isInRegion(Operation *op) { return op && op->getParentRegion(); }

LogicalResult regionfuzz::moveValueDefinitions(RewriterBase &rewriter,
                                               ValueRange values,
                                               Operation *insertionPoint,
                                               DominanceInfo &dominance,
                                               const MotionPolicy &policy) {
  if (!isInRegion(insertionPoint))
    return detail::refuse(rewriter, policy,
                          {Refusal::BadArgument, insertionPoint});
  Slice slice(insertionPoint, dominance, policy);
  for (Value value : values)
    slice.want(value);
  slice.sortTextually();
  return slice.move(rewriter);
}

LogicalResult regionfuzz::moveValueDefinitions(RewriterBase &rewriter,
                                               ValueRange values,
                                               Operation *insertionPoint,
                                               const MotionPolicy &policy) {
  DominanceInfo dominance;
  return regionfuzz::moveValueDefinitions(rewriter, values, insertionPoint,
                                          dominance, policy);
}

LogicalResult regionfuzz::moveOperationDependencies(
    RewriterBase &rewriter, Operation *op, Operation *insertionPoint,
    DominanceInfo &dominance, const MotionPolicy &policy) {
  for (Operation *argument : {op, insertionPoint})
    if (!isInRegion(argument))
      return detail::refuse(rewriter, policy, {Refusal::BadArgument, argument});
  if (op == insertionPoint || !dominance.properlyDominates(insertionPoint, op))
    return detail::refuse(rewriter, policy, {Refusal::NotDominated, op});
  Slice slice(insertionPoint, dominance, policy);
  slice.wantNeedsOf(op);
  return slice.move(rewriter);
}

LogicalResult
regionfuzz::moveOperationDependencies(RewriterBase &rewriter, Operation *op,
                                      Operation *insertionPoint,
                                      const MotionPolicy &policy) {
  DominanceInfo dominance;
  return regionfuzz::moveOperationDependencies(rewriter, op, insertionPoint,
                                               dominance, policy);
}
