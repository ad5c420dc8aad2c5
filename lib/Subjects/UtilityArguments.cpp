//===- UtilityArguments.cpp - What to ask of a utility --------------------===//

#include "lib/Subjects/UtilitySubjects.h"
#include "lib/Transforms/PinnedCalls.h"
#include "lib/Transforms/Pins.h"
#include "llvm/ADT/MapVector.h"

using namespace mlir;
using namespace regionfuzz;

/// Returns the ops inside functions and the like, in textual order.
static SmallVector<Operation *> getInnerOps(ModuleOp module) {
  SmallVector<Operation *> ops;
  module.walk<WalkOrder::PreOrder>([&](Operation *op) {
    if (op != module && op->getParentOp() != module)
      ops.push_back(op);
  });
  return ops;
}

/// Draws from `candidates` a few times, to find one that `wanted` accepts.
template <typename Range, typename Predicate>
static auto prefer(const Range &candidates, Random &random, Predicate wanted) {
  auto drawn = random.pick(candidates);
  for (int attempt = 0; attempt < 12 && !wanted(drawn); ++attempt)
    drawn = random.pick(candidates);
  return drawn;
}

/// Draws the name of an op with regions, and then one of the first values that
/// such an op computes. So a rare region gets its share.
static Value drawByRegion(ArrayRef<Operation *> ops, Random &random) {
  llvm::MapVector<OperationName, SmallVector<Value>> regions;
  for (Operation *op : ops)
    if (op->getNumResults() != 0 && op->getNumOperands() != 0)
      regions[op->getParentOp()->getName()].push_back(op->getResult(0));
  if (regions.empty())
    return nullptr;
  ArrayRef<Value> values = regions.begin()[random.below(regions.size())].second;
  return values[random.below(1 + random.below(values.size()))];
}

/// Draws an op near `op`, as a rule one that comes earlier or encloses it.
static Operation *drawPoint(Operation *op, ArrayRef<Operation *> ops,
                            Random &random) {
  int64_t position = llvm::find(ops, op) - ops.begin();
  if (random.oneIn(5))
    return ops[std::clamp<int64_t>(position + random.between(-12, 12), 0,
                                   ops.size() - 1)];
  for (int64_t steps = random.pick({0, 1, 1, 2, 3, 5, 8}); steps > 0; --steps) {
    Block *block = op->getBlock();
    bool canClimb = !isa<ModuleOp>(op->getParentOp()->getParentOp());
    if (op->getPrevNode() && !(canClimb && random.oneIn(6)))
      op = op->getPrevNode();
    else if (!block->hasNoPredecessors())
      op = &(*block->pred_begin())->back();
    else if (canClimb)
      op = op->getParentOp();
  }
  return op;
}

/// The same, but seldom an op that `definition` itself needs, since that is
/// refused whatever else holds.
static Operation *drawPointBefore(Operation *definition,
                                  ArrayRef<Operation *> ops, Random &random) {
  constexpr size_t horizon = 32;
  llvm::SetVector<Operation *> needed;
  needed.insert(definition);
  for (size_t next = 0; next < std::min(needed.size(), horizon); ++next)
    for (Value operand : needed[next]->getOperands())
      if (Operation *source = operand.getDefiningOp())
        needed.insert(source);
  Operation *point = drawPoint(definition, ops, random);
  for (int left = random.oneIn(6) ? 0 : 6; left > 0 && needed.contains(point);
       --left)
    point = drawPoint(definition, ops, random);
  return point;
}

static bool isComputed(Value value) {
  return value.getDefiningOp() && !matchPattern(value, m_Constant());
}

/// Whether `value` comes from a pure op that has others before it.
static bool isComputedPurely(Value value) {
  Operation *op = value.getDefiningOp();
  return op && op->getPrevNode() && isPure(op);
}

void regionfuzz::pinDependencyRequest(ModuleOp module, Random &random) {
  SmallVector<Operation *> ops = getInnerOps(module);
  // A request that has lost a part is left so, or reducing it would never end.
  if (ops.empty() || pins::findOp(module, pins::op) ||
      pins::findOp(module, pins::insertionPoint))
    return;
  // MLIR's own utility works only within one block.
  bool isEasy = !random.oneIn(4);
  auto listWanted = [&](Operation *user) {
    return llvm::filter_to_vector(user->getOperands(), [&](Value value) {
      return isEasy ? isComputedPurely(value) &&
                          value.getParentBlock() == user->getBlock()
                    : isComputed(value);
    });
  };
  Operation *op = prefer(
      ops, random, [&](Operation *any) { return !listWanted(any).empty(); });
  if (!isEasy && random.oneIn(2))
    op = prefer(ops, random,
                [](Operation *any) { return any->getNumRegions() != 0; });
  // Starting from a definition leaves something to move.
  Operation *start = op;
  auto computed = listWanted(op);
  if (!computed.empty() && (isEasy || !random.oneIn(3)))
    start = random.pick(computed).getDefiningOp();
  pins::setOp(op, pins::op);
  pins::setOp(
      drawPointBefore(start->getParentOp() == module ? op : start, ops, random),
      pins::insertionPoint);
}

static SmallVector<Value> getValues(ArrayRef<Operation *> ops) {
  SmallVector<Value> values;
  for (Operation *op : ops) {
    if (!op->getPrevNode())
      llvm::append_range(values, op->getBlock()->getArguments());
    llvm::append_range(values, op->getResults());
  }
  return values;
}

/// Draws `count` values from around `first`.
static SmallVector<Value> drawNeighbours(ArrayRef<Value> values, Value first,
                                         int64_t count, Random &random) {
  int64_t position = llvm::find(values, first) - values.begin(),
          reach = random.pick({2, 5, 12});
  SmallVector<Value> drawn = {first};
  while (--count > 0)
    drawn.push_back(values[std::clamp<int64_t>(
        position + random.between(-reach, reach), 0, values.size() - 1)]);
  random.shuffle(drawn);
  return drawn;
}

void regionfuzz::pinDefinitionRequest(ModuleOp module, Random &random) {
  SmallVector<Operation *> ops = getInnerOps(module);
  SmallVector<Value> values = getValues(ops);
  if (values.empty() || !pins::findValues(module).empty() ||
      pins::findOp(module, pins::insertionPoint))
    return;
  Value first =
      prefer(values, random, random.oneIn(3) ? isComputed : isComputedPurely);
  if (random.oneIn(6))
    first = prefer(values, random, [](Value any) {
      return isComputed(any) && any.getDefiningOp()->getNumRegions() != 0;
    });
  else if (Value rare = random.oneIn(3) ? drawByRegion(ops, random) : Value())
    first = rare;
  pins::setValues(
      drawNeighbours(values, first, random.pick({1, 1, 1, 2, 2, 3}), random));
  Operation *start = first.getDefiningOp() ? first.getDefiningOp()
                                           : &first.getParentBlock()->front();
  pins::setOp(drawPointBefore(start, ops, random), pins::insertionPoint);
}

void regionfuzz::pinRelatedValues(ModuleOp module, Random &random) {
  SmallVector<Value> values = getValues(getInnerOps(module));
  if (values.empty() || !pins::findValues(module).empty())
    return;
  Value first = prefer(values, random, isComputed);
  pins::setValues(drawNeighbours(values, first,
                                 random.pick({1, 2, 2, 3, 3, 4, 5}), random));
}

void regionfuzz::pinWalk(ModuleOp module, Random &random) {
  SmallVector<Operation *> ops = getInnerOps(module);
  SmallVector<Value> values = getValues(ops), roots;
  if (values.empty() || !pins::findValues(module).empty())
    return;
  for (int64_t count = random.between(1, 4); count > 0; --count)
    roots.push_back(prefer(values, random, [](Value any) {
      Operation *op = any.getDefiningOp();
      return op ? op->getNumRegions() != 0 || op->getNumOperands() == 3
                : !any.getParentBlock()->isEntryBlock() ||
                      !isa<FunctionOpInterface>(
                          any.getParentBlock()->getParentOp());
    }));
  pins::setValues(roots);
  for (StringRef pin : {pins::skip, pins::skip, pins::interrupt})
    if (random.oneIn(2))
      pins::setOp(random.pick(ops), pin);
}
