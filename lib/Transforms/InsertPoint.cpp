//===- InsertPoint.cpp - Positions that follow a set of values ------------===//

#include "regionfuzz/Transforms/InsertPoint.h"
#include "lib/Transforms/WaysOut.h"
#include "regionfuzz/Dialect/Nest.h"

using namespace mlir;
using namespace regionfuzz;
using regionfuzz::detail::isAtOrAfter;

PositionDominance::PositionDominance() = default;
PositionDominance::~PositionDominance() = default;

static Region *getRegion(InsertPoint point) {
  return point.isSet() ? point.getBlock()->getParent() : nullptr;
}

static InsertPoint getPointAfter(Operation *op) {
  return {op->getBlock(), std::next(op->getIterator())};
}

InsertPoint regionfuzz::getDefinitionPoint(Value value) {
  if (!value || !value.getParentRegion())
    return {};
  if (Operation *definition = value.getDefiningOp())
    return getPointAfter(definition);
  return {value.getParentBlock(), value.getParentBlock()->begin()};
}

/// Returns the op directly in `region` that `point` is nested in, or null.
static Operation *findHolder(Region *region, InsertPoint point) {
  Operation *op = point.getBlock()->getParentOp();
  while (op && op->getParentRegion() != region)
    op = op->getParentOp();
  return op;
}

bool PositionDominance::dominates(InsertPoint p, InsertPoint q) {
  Region *region = getRegion(p);
  if (!region || !getRegion(q))
    return false;
  if (getRegion(q) != region) {
    Operation *holder = findHolder(region, q);
    if (!holder)
      return false;
    q = {holder->getBlock(), holder->getIterator()};
  }
  if (p.getBlock() != q.getBlock())
    return dominance.dominates(p.getBlock(), q.getBlock());
  return !dominance.hasSSADominance(region) || isAtOrAfter(q, p);
}

bool PositionDominance::covers(InsertPoint p, InsertPoint q) {
  Region *region = getRegion(p);
  if (!region || !getRegion(q))
    return false;
  Operation *holder = nullptr;
  if (getRegion(q) != region) {
    holder = findHolder(region, q);
    if (!holder)
      return false;
    q = getPointAfter(holder);
  }
  if (!dominance.hasSSADominance(region))
    return true;

  Operation *owner = region->getParentOp();
  bool mayHaveExits =
      owner && owner->hasTrait<nest::PropagateControlFlowBreak>();
  if (!mayHaveExits && p.getBlock() == q.getBlock())
    return isAtOrAfter(p, q);
  std::unique_ptr<WaysOut> &ways = waysOut[region];
  if (!ways)
    ways = std::make_unique<WaysOut>(*region);
  return !ways->isEscaped(holder) && ways->covers(p, q);
}

/// Whether a value defined at `definition` can be used at `use`.
bool PositionDominance::sees(InsertPoint use, InsertPoint definition) {
  if (!dominates(definition, use))
    return false;
  Block *block = use.getBlock();
  while (block->getParent() != getRegion(definition)) {
    Operation *owner = block->getParentOp();
    if (owner->hasTrait<OpTrait::IsIsolatedFromAbove>())
      return false;
    block = owner->getBlock();
  }
  // Unreachable blocks all dominate each other, which orders nothing.
  return block == definition.getBlock() ||
         dominance.isReachableFromEntry(definition.getBlock());
}

static bool isPastTerminator(InsertPoint point) {
  Block *block = point.getBlock();
  if (point.getPoint() != block->end() || !block->mightHaveTerminator())
    return false;
  Operation *owner = block->getParentOp();
  return block->back().isRegistered() || !owner ||
         !owner->hasTrait<OpTrait::NoTerminator>();
}

/// Returns the definition point that `follows` all the others. The relation is
/// transitive, but leaves pairs unrelated, and in a graph block holds both
/// ways.
static InsertPoint
findLast(ValueRange values,
         function_ref<bool(InsertPoint, InsertPoint)> follows) {
  if (values.empty())
    return {};
  // If any point follows all, it is adopted when met, and then stays.
  InsertPoint last = getDefinitionPoint(values.front());
  for (Value value : values) {
    InsertPoint point = getDefinitionPoint(value);
    if (!follows(point, last))
      continue;
    bool losesTie = point.getBlock() == last.getBlock() &&
                    isAtOrAfter(last, point) && follows(last, point);
    if (!losesTie)
      last = point;
  }
  for (Value value : values)
    if (!follows(last, getDefinitionPoint(value)))
      return {};
  return isPastTerminator(last) ? InsertPoint() : last;
}

InsertPoint PositionDominance::after(ValueRange values) {
  return findLast(values,
                  [&](InsertPoint p, InsertPoint q) { return covers(p, q); });
}

InsertPoint PositionDominance::whereAvailable(ValueRange values) {
  return findLast(values,
                  [&](InsertPoint p, InsertPoint q) { return sees(p, q); });
}
