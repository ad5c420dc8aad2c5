//===- Cf.cpp - Rows of the cf dialect ------------------------------------===//

#include "generators/control/Control.h"
#include "generators/core/Observation.h"
#include "generators/scalar/Scalars.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"

using namespace mlir;

namespace regionfuzz::gen {
namespace {
struct Edge {
  Block *target;
  Values values = {};
};
} // namespace

Block *addBlock(Builder &b) {
  return &b.ir.getBlock()->getParent()->emplaceBlock();
}

void continueIn(Builder &b, Block *block) {
  Region &region = *block->getParent();
  region.getBlocks().splice(region.end(), region.getBlocks(), block);
  b.ir.setInsertionPointToEnd(block);
  b.offerAll(block->getArguments());
}

static void branch(Builder &b, Value condition, const Edge &onTrue,
                   const Edge &onFalse) {
  b.create<cf::CondBranchOp>(condition, onTrue.target, onTrue.values,
                             onFalse.target, onFalse.values);
}

/// Adds a block that `grow` fills and that leads to `join`. The first one
/// decides the arguments of `join`.
static Edge addArm(Builder &b, Block *join, Grow grow) {
  Edge edge = {addBlock(b)};
  if (b.random.oneIn(4))
    edge.values = {pickOperand(b, drawScalarType(b))};
  Scope scope(b, edge.target);
  b.offerAll(scope.addArguments(TypeRange(edge.values)));
  grow();
  Values values;
  if (join->hasNoPredecessors()) {
    values = observeAsResults(b, b.random.pick({0, 1, 1, 2, 3}));
    for (Value value : values)
      join->addArgument(value.getType(), b.loc);
  } else {
    values = observeAs(b, join->getArgumentTypes());
  }
  b.create<cf::BranchOp>(join, values);
  return edge;
}

/// Returns another way to `join`: straight, or through a block.
static Edge drawEdge(Builder &b, Block *join) {
  if (b.random.oneIn(3))
    return {join, pickOperands(b, join->getArgumentTypes())};
  return addArm(b, join, [&] { b.growBody(); });
}

void emitCfIf(Builder &b, Value condition, Grow grow) {
  Block *join = addBlock(b);
  Edge onTrue = addArm(b, join, grow);
  branch(b, condition, onTrue, drawEdge(b, join));
  continueIn(b, join);
}

static void emitDiamond(Builder &b) {
  emitCfIf(b, pickCondition(b), [&] { b.growBody(); });
}

/// One branch with both edges to one block, or a plain jump.
static void emitJump(Builder &b) {
  Block *join = addBlock(b);
  Edge first = {join}, second = {join};
  for (int count = b.random.between(0, 2); count > 0; --count) {
    Type type = drawScalarType(b);
    join->addArgument(type, b.loc);
    first.values.push_back(pickOperand(b, type));
    second.values.push_back(b.random.oneIn(4) ? first.values.back()
                                              : pickOperand(b, type));
  }
  if (b.random.oneIn(3))
    b.create<cf::BranchOp>(join, first.values);
  else
    branch(b, pickCondition(b), first, second);
  continueIn(b, join);
}

static void createSwitch(Builder &b, Value selector, ArrayRef<int64_t> cases,
                         ArrayRef<Edge> edges) {
  SmallVector<APInt> numbers;
  SmallVector<Block *> targets;
  SmallVector<ValueRange> operands;
  for (auto [number, edge] : llvm::zip(cases, edges)) {
    numbers.emplace_back(getWidth(selector.getType()), number, true);
    targets.push_back(edge.target);
    operands.push_back(edge.values);
  }
  b.create<cf::SwitchOp>(selector, edges.back().target, edges.back().values,
                         numbers, targets, operands);
}

static Type drawSelectorType(Builder &b) {
  Type type = drawIntegerType(b);
  return type.isIndex() ? b.ir.getI32Type() : type;
}

static void emitSwitchOn(Builder &b, Value selector, Sizes cases) {
  Block *join = addBlock(b);
  SmallVector<Edge> edges = {addArm(b, join, [&] {
    // The outer switch has settled some cases of a second one.
    if (!cases.empty() && b.random.oneIn(4))
      emitSwitchOn(b, selector, Sizes(ArrayRef(cases).drop_back()));
    else
      b.growBody();
  })};
  while (edges.size() <= cases.size()) {
    Edge edge = b.random.oneIn(4) ? b.random.pick(edges) : drawEdge(b, join);
    if (b.random.oneIn(3))
      edge.values = pickOperands(b, edge.target->getArgumentTypes());
    edges.push_back(edge);
  }
  b.random.shuffle(edges);
  createSwitch(b, selector, cases, edges);
  continueIn(b, join);
}

static void emitSwitch(Builder &b) {
  Sizes cases;
  Value selector = pickSelector(b, drawSelectorType(b), cases);
  emitSwitchOn(b, selector, cases);
}

static Values prepend(Value first, Values rest) {
  rest.insert(rest.begin(), first);
  return rest;
}

/// A loop that tests at its top or at its bottom.
static void emitCfLoop(Builder &b) {
  Counter counter(b);
  Values inits = drawInits(b);
  if (inits.empty() && b.random.oneIn(2))
    inits.push_back(pickOperand(b, drawScalarType(b)));
  Block *header = addBlock(b), *exit = addBlock(b);
  Values carried, leaving;
  {
    Scope scope(b, header);
    Value count = counter.addTo(scope);
    carried = scope.addArguments(TypeRange(inits));
    bool passesValues = b.random.oneIn(2);
    auto growBody = [&] {
      b.growBody();
      Values next = observeAsCarried(b, carried);
      return prepend(counter.advance(count), next);
    };
    Edge repeat = {header};
    if (b.random.oneIn(3)) {
      repeat.values = growBody();
      count = repeat.values.front();
      carried.assign(repeat.values.begin() + 1, repeat.values.end());
    } else {
      repeat.target = addBlock(b);
      Scope body(b, repeat.target);
      b.create<cf::BranchOp>(header, growBody());
    }
    if (passesValues)
      std::swap(leaving, carried);
    for (Value value : leaving)
      exit->addArgument(value.getType(), b.loc);
    branch(b, counter.test(count), repeat, {exit, leaving});
  }
  b.create<cf::BranchOp>(header, prepend(counter.getStart(), inits));
  continueIn(b, exit);
  for (Value value : carried)
    if (!b.isVisible(value))
      b.offer(value);
}

/// Blocks with edges between any of them, so mostly irreducible. Every edge
/// that does not lead forward is taken only while the counter lasts.
static void emitTangle(Builder &b) {
  Counter counter(b);
  Values inits = drawInits(b);
  inits.push_back(pickOperand(b, drawScalarType(b)));
  SmallVector<Block *> blocks;
  for (int count = b.random.between(3, 5); count > 0; --count)
    blocks.push_back(addBlock(b));
  Block *exit = blocks.back();
  for (Value value : inits)
    exit->addArgument(value.getType(), b.loc);
  auto edgeTo = [&](Block *target, Value count, Values values) {
    return Edge{target, target == exit ? values : prepend(count, values)};
  };
  size_t last = blocks.size() - 1;
  for (size_t position = 0; position < last; ++position) {
    Scope scope(b, blocks[position]);
    Value count = counter.addTo(scope);
    Values carried = scope.addArguments(TypeRange(inits));
    b.grow(b.random.below(3));
    Values next = observeAsCarried(b, carried);
    Edge forward =
        edgeTo(blocks[b.random.between(position + 1, last)], count, next);
    if (position + 1 == last || b.random.oneIn(2)) {
      Block *back = blocks[b.random.below(position + 1)];
      Edge repeat = edgeTo(back, counter.advance(count), next);
      branch(b, counter.test(count), repeat, forward);
    } else {
      branch(b, pickCondition(b), edgeTo(blocks[position + 1], count, carried),
             forward);
    }
  }
  Block *second = blocks[b.random.between(1, last - 1)];
  branch(b, pickCondition(b), edgeTo(blocks[0], counter.getStart(), inits),
         edgeTo(second, counter.getStart(), inits));
  continueIn(b, exit);
}

/// Ends the current block with the terminator of its region.
static void leaveRegion(Builder &b) {
  Values candidates = observeAsResults(b, 2);
  for (int count = 0; count < 3; ++count)
    if (Value value = b.find([](Value any) { return isScalar(any.getType()); }))
      candidates.push_back(value);
  b.place.openExits->push_back({b.ir.getBlock(), candidates});
}

static void emitEarlyReturn(Builder &b) {
  Block *leaving = addBlock(b), *next = addBlock(b);
  {
    Scope scope(b, leaving);
    b.grow(b.random.below(3));
    leaveRegion(b);
  }
  branch(b, pickCondition(b), {leaving}, {next});
  continueIn(b, next);
}

/// Blocks that nothing leads to, but perhaps themselves.
static void emitUnreachable(Builder &b) {
  Block *join = addBlock(b);
  Edge live = addArm(b, join, [&] { b.grow(b.random.below(3)); });
  Block *dead = addBlock(b);
  {
    Scope scope(b, dead);
    Values arguments = scope.addArguments(TypeRange(drawInits(b)));
    b.grow(b.random.below(4));
    if (b.random.oneIn(2)) {
      Block *next = addBlock(b);
      if (b.random.oneIn(2))
        b.create<cf::BranchOp>(next);
      else
        branch(b, pickCondition(b),
               {dead, pickOperands(b, dead->getArgumentTypes())}, {next});
      continueIn(b, next);
      b.grow(b.random.below(3));
    }
    if (b.random.oneIn(3))
      leaveRegion(b);
    else
      b.create<cf::BranchOp>(join, observeAs(b, join->getArgumentTypes()));
  }
  b.create<cf::BranchOp>(live.target, live.values);
  continueIn(b, join);
}

/// An assertion that holds, though no fold can tell.
static void emitAssert(Builder &b) {
  Type type = drawIntegerType(b);
  Value value = pickBounded(b, type, {0, 7});
  Value holds = b.create<arith::CmpIOp>(arith::CmpIPredicate::ne, value,
                                        getConstant(b, type, 8));
  b.create<cf::AssertOp>(holds, "in range");
}

ArrayRef<Row> getCfRows() {
  static constexpr Row rows[] = {
      {"cf-diamond", Cf | Branches | Theme, 10, emitDiamond},
      {"cf-jump", Cf | Branches, 3, emitJump},
      {"cf.switch", Cf | Branches | Theme, 4, emitSwitch},
      {"cf-loop", Cf | Branches | Theme, 5, emitCfLoop},
      {"irreducible", Cf | Branches, 2, emitTangle},
      {"early-return", Cf | Branches, 1, emitEarlyReturn},
      {"unreachable", Cf | Branches, 2, emitUnreachable},
      {"cf.assert", Cf | Writes, 1, emitAssert},
  };
  return rows;
}

} // namespace regionfuzz::gen
