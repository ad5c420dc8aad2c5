//===- InsertPoints.cpp - Positions that follow values --------------------===//

#include "lib/Answers/Answers.h"
#include "properties/Properties.h"
#include "properties/utilities/ReferenceMotion.h"
#include "properties/validity/ReferenceDominance.h"
#include "regionfuzz/Core/Identity.h"
#include "llvm/Support/FormatVariadic.h"
#include <set>

using namespace mlir;
using namespace regionfuzz;
using llvm::formatv;

namespace {

/// The position just before `next`, which is null at the end of the block.
struct Position {
  Block *block = nullptr;
  Operation *next = nullptr;

  static Position startOf(Block *block) {
    return {block, block->empty() ? nullptr : &block->front()};
  }
  static Position after(Operation *op) {
    return {op->getBlock(), op->getNextNode()};
  }
  static Position of(Value value) {
    return value.getDefiningOp() ? after(value.getDefiningOp())
                                 : startOf(value.getParentBlock());
  }
  static Position of(OpBuilder::InsertPoint point) {
    if (!point.isSet())
      return {};
    return {point.getBlock(), point.getPoint() == point.getBlock()->end()
                                  ? nullptr
                                  : &*point.getPoint()};
  }

  Region &getRegion() const { return *block->getParent(); }
  bool isNotAfter(Position other) const {
    return !other.next || next == other.next ||
           (next && next->isBeforeInBlock(other.next));
  }
  std::string str() const {
    return !block ? "unset"
           : next ? "before " + describe(next)
                  : "the end of a block";
  }
  auto operator<=>(const Position &) const = default;
};

} // namespace

/// Whether control can get from `from` out of its region, with `deleted` gone.
static bool findsWayOut(Position from, Position deleted) {
  std::set<Position> seen = {deleted};
  for (SmallVector<Position> pending = {from}; !pending.empty();) {
    Position here = pending.pop_back_val();
    if (!seen.insert(here).second)
      continue;
    if (here.next ? reference::isEscaped(here.next)
                  : here.block->hasNoSuccessors())
      return true;
    if (here.next)
      pending.push_back(Position::after(here.next));
    else
      for (Block *successor : here.block->getSuccessors())
        pending.push_back(Position::startOf(successor));
  }
  return false;
}

/// Answers across the blocks of such a region are left open.
static bool hasTrap(Region &region) {
  return llvm::any_of(
      region, [](Block &block) { return !findsWayOut({&block, nullptr}, {}); });
}

static Operation *findHolder(Position p, Position q) {
  return reference::findAncestorIn(p.getRegion(), q.block->getParentOp());
}

static bool covers(Position p, Position q) {
  Operation *holder = findHolder(p, q);
  if (!holder && &p.getRegion() != &q.getRegion())
    return false;
  if (reference::isGraphRegion(p.getRegion()))
    return true;
  if (holder && reference::isEscaped(holder))
    return false;
  return !findsWayOut(holder ? Position::after(holder) : q, p);
}

static bool dominates(Position p, Position q) {
  if (Operation *holder = findHolder(p, q))
    q = {holder->getBlock(), holder};
  if (&p.getRegion() != &q.getRegion())
    return false;
  if (p.block != q.block)
    return reference::Dominance().dominates(p.block, q.block);
  return reference::isGraphRegion(p.getRegion()) || p.isNotAfter(q);
}

/// Whether a value that is defined at `definition` can be used at `use`.
static bool sees(Position use, Position definition) {
  if (!dominates(definition, use))
    return false;
  Block *block = use.block;
  for (; block->getParent() != &definition.getRegion();
       block = block->getParentOp()->getBlock())
    if (block->getParentOp()->hasTrait<OpTrait::IsIsolatedFromAbove>())
      return false;
  return block == definition.block ||
         reference::Dominance().isReachable(definition.block);
}

static Position findLast(ArrayRef<Value> values,
                         bool (*follows)(Position, Position)) {
  Position last;
  for (Value candidate : values) {
    Position p = Position::of(candidate);
    if (llvm::all_of(
            values,
            [&](Value other) { return follows(p, Position::of(other)); }) &&
        (last.block != p.block || last.isNotAfter(p)))
      last = p;
  }
  bool isPastTerminator = last.block && !last.next && !last.block->empty() &&
                          last.block->back().hasTrait<OpTrait::IsTerminator>();
  return isPastTerminator ? Position() : last;
}

static Verdict checkPairs(const DominanceAnswer &answer) {
  reference::Dominance dominance;
  for (const DominanceAnswer::Pair &pair : answer.pairs) {
    Position p = Position::of(pair.a), q = Position::of(pair.b);
    Operation *definition = pair.a.getDefiningOp(),
              *user = pair.b.getDefiningOp();
    Verdict verdict;
    auto expect = [&](StringRef relation, bool given, bool right) {
      // MLIR's analyses may say no when in doubt.
      if (given != right && (given || answer.isExact))
        verdict = Verdict::violated(
            ("wrong " + relation).str(),
            formatv("{0} of {1} over {2} is {3}, not {4}", relation,
                    describe(pair.a), describe(pair.b), right, given));
    };
    expect("dominance", pair.dominates, dominates(p, q));
    // MLIR's post-dominance knows nothing of early exits, by design.
    bool hasExits = llvm::any_of(p.getRegion().getOps(), [](Operation &op) {
      return reference::isEscaped(&op);
    });
    if (!hasTrap(p.getRegion()) && (answer.isExact || !hasExits))
      expect("post-dominance", pair.covers, covers(p, q));
    if (pair.valueDominatesOp)
      expect("dominance of a value", *pair.valueDominatesOp,
             dominance.properlyDominates(pair.a, user));
    if (pair.opDominatesOp)
      expect("dominance of an op", *pair.opDominatesOp,
             dominance.properlyDominates(definition, user));
    if (verdict.isViolated())
      return verdict;
  }
  return Verdict::holds();
}

static Verdict checkInsertPoints(Trial &trial) {
  if (const auto *answer = std::any_cast<DominanceAnswer>(&trial.answer))
    return checkPairs(*answer);
  const auto *answer = std::any_cast<InsertPointAnswer>(&trial.answer);
  if (!answer || answer->queries.empty())
    return Verdict::holds();
  // The queries are the same values in different orders.
  ArrayRef<Value> values = answer->queries.front().values;
  if (llvm::any_of(values, [](Value value) {
        return hasTrap(*value.getParentRegion());
      }))
    return Verdict::inconclusive("a block cannot reach an exit");
  Position after = findLast(values, covers), available = findLast(values, sees);
  for (const InsertPointAnswer::Query &query : answer->queries) {
    auto report = [&](StringRef what, Position given, Position right) {
      auto names = llvm::map_range(query.values,
                                   [](Value value) { return describe(value); });
      return Verdict::violated(("wrong point " + what).str(),
                               formatv("for {0} the point is {1}, not {2}",
                                       llvm::join(names, ", "), right.str(),
                                       given.str()));
    };
    if (Position::of(query.after) != after)
      return report("after values", Position::of(query.after), after);
    if (Position::of(query.whereAvailable) != available)
      return report("where values are available",
                    Position::of(query.whereAvailable), available);
  }
  return checkPairs(answer->dominance);
}

Property regionfuzz::getInsertPointProperty() {
  return {"positions",
          "Insertion points and (post-)dominance match a search of paths",
          FaultKind::WrongAnswer, checkInsertPoints};
}
