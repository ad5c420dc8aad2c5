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

/// The ops around the point that was last asked about. Neighbouring points
/// share most of them, so a series of queries in a deep nest stays linear.
class PositionDominance::Nesting {
public:
  /// Returns the op directly in `region` that `point` is nested in, or null.
  Operation *findHolder(Region *region, InsertPoint point) {
    moveTo(point.getBlock()->getParentOp());
    auto found = depths.find(region);
    return found == depths.end() ? nullptr : path[found->second].op;
  }

  /// Whether that op, or one between it and the point, is isolated from above.
  bool isIsolatedFrom(Region *region) const {
    return path.back().isolatedDepth > depths.lookup(region);
  }

private:
  void moveTo(Operation *innermost);

  struct Step {
    Operation *op;
    /// The length of the path up to its last isolated op so far.
    size_t isolatedDepth;
  };
  /// The outermost op comes first.
  SmallVector<Step, 8> path;
  /// For the region of each, its place.
  llvm::SmallDenseMap<Region *, size_t, 16> depths;
};

void PositionDominance::Nesting::moveTo(Operation *innermost) {
  SmallVector<Operation *, 8> added;
  size_t kept = 0;
  for (Operation *op = innermost; op && kept == 0; op = op->getParentOp()) {
    auto found = depths.find(op->getParentRegion());
    if (found != depths.end() && path[found->second].op == op)
      kept = found->second + 1;
    else
      added.push_back(op);
  }
  while (path.size() > kept)
    depths.erase(path.pop_back_val().op->getParentRegion());
  for (Operation *op : llvm::reverse(added)) {
    depths[op->getParentRegion()] = path.size();
    size_t outer = path.empty() ? 0 : path.back().isolatedDepth;
    path.push_back({op, op->hasTrait<OpTrait::IsIsolatedFromAbove>()
                            ? path.size() + 1
                            : outer});
  }
}

bool PositionDominance::dominates(InsertPoint p, InsertPoint q) {
  Nesting nesting;
  return dominates(p, q, nesting);
}

bool PositionDominance::covers(InsertPoint p, InsertPoint q) {
  Nesting nesting;
  return covers(p, q, nesting);
}

bool PositionDominance::dominates(InsertPoint p, InsertPoint q,
                                  Nesting &nesting) {
  Region *region = getRegion(p);
  if (!region || !getRegion(q))
    return false;
  if (getRegion(q) != region) {
    Operation *holder = nesting.findHolder(region, q);
    if (!holder)
      return false;
    q = {holder->getBlock(), holder->getIterator()};
  }
  if (p.getBlock() != q.getBlock())
    return dominance.dominates(p.getBlock(), q.getBlock());
  return !dominance.hasSSADominance(region) || isAtOrAfter(q, p);
}

bool PositionDominance::covers(InsertPoint p, InsertPoint q, Nesting &nesting) {
  Region *region = getRegion(p);
  if (!region || !getRegion(q))
    return false;
  Operation *holder = nullptr;
  if (getRegion(q) != region) {
    holder = nesting.findHolder(region, q);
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
bool PositionDominance::sees(InsertPoint use, InsertPoint definition,
                             Nesting &nesting) {
  if (!dominates(definition, use, nesting))
    return false;
  Block *block = use.getBlock();
  if (Region *region = getRegion(definition); block->getParent() != region) {
    block = nesting.findHolder(region, use)->getBlock();
    if (nesting.isIsolatedFrom(region))
      return false;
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
  Nesting nesting;
  return findLast(values, [&](InsertPoint p, InsertPoint q) {
    return covers(p, q, nesting);
  });
}

InsertPoint PositionDominance::whereAvailable(ValueRange values) {
  Nesting nesting;
  return findLast(values, [&](InsertPoint p, InsertPoint q) {
    return sees(p, q, nesting);
  });
}
