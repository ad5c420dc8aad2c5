//===- Nest.cpp - Rows of the nest dialect --------------------------------===//

#include "regionfuzz/Dialect/Nest.h"
#include "generators/control/Control.h"
#include "generators/core/Observation.h"
#include "generators/scalar/Scalars.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"

using namespace mlir;

namespace regionfuzz::gen {

/// A nest.loop that is being grown.
struct ExitTarget {
  /// The depth of its body.
  unsigned depth;
  /// What it carries beside its counter. Its results have the same types.
  Values carried;
  Value nextCount;
  /// The next loop out that an exit can reach.
  const ExitTarget *outer;
  /// Only a loop that tests its counter may be restarted.
  bool canContinue = false;
};

static void finishWithExit(Builder &b, const ExitTarget &target, bool breaks) {
  unsigned count = b.place.depth - target.depth + 1;
  if (breaks || !target.canContinue) {
    b.create<nest::BreakOp>(count, observeAs(b, TypeRange(target.carried)));
    return;
  }
  Values next = observeAsCarried(b, target.carried);
  next.insert(next.begin(), target.nextCount);
  b.create<nest::ContinueOp>(count, next);
}

static void finishWithDrawnExit(Builder &b) {
  const ExitTarget *target = b.place.exitTarget;
  while (target->outer && b.random.oneIn(2))
    target = target->outer;
  finishWithExit(b, *target, b.random.oneIn(2));
}

/// Grows a region that exits can cross. `grow` must end it.
static void growCrossable(Builder &b, Region &region, Scope::Blocks blocks,
                          llvm::function_ref<void(Scope &)> grow) {
  const ExitTarget *target = b.place.exitTarget;
  Scope scope(b, region, blocks);
  b.place.exitTarget = target;
  grow(scope);
}

static void createIf(Builder &b, Value condition, TypeRange results,
                     Region &thenRegion, Region &elseRegion) {
  auto op = b.create<nest::IfOp>(results, condition);
  op.getThenRegion().takeBody(thenRegion);
  op.getElseRegion().takeBody(elseRegion);
  b.offerAll(op.getResults());
}

void emitNestIf(Builder &b, Value condition, Grow grow) {
  Region thenRegion, elseRegion;
  Values results;
  growCrossable(b, thenRegion, Scope::ManyBlocks, [&](Scope &scope) {
    grow();
    results = observeAsResults(b, b.random.pick({0, 1, 1, 2}));
    scope.finish<nest::YieldOp>(results);
  });
  bool exits = b.place.exitTarget && b.random.oneIn(4);
  if (exits || !results.empty() || b.random.oneIn(3))
    growCrossable(b, elseRegion, exits ? Scope::OneBlock : Scope::ManyBlocks,
                  [&](Scope &scope) {
                    b.growBody();
                    if (exits)
                      finishWithDrawnExit(b);
                    else
                      scope.finish<nest::YieldOp>(
                          observeAs(b, TypeRange(results)));
                  });
  createIf(b, condition, TypeRange(results), thenRegion, elseRegion);
}

static void emitNestIfRow(Builder &b) {
  emitNestIf(b, pickCondition(b), [&] { b.growBody(); });
}

/// Takes the exit that `finish` makes unless `staysIf` holds.
static void exitUnless(Builder &b, Value staysIf, Grow finish) {
  if (b.mix.has(Cf) && b.place.canBranch && b.random.oneIn(3)) {
    Block *leaving = addBlock(b), *next = addBlock(b);
    {
      Scope scope(b, leaving);
      finish();
    }
    b.create<cf::CondBranchOp>(staysIf, next, leaving);
    return continueIn(b, next);
  }
  Region staying, leaving;
  Scope(b, staying).finish<nest::YieldOp>({});
  growCrossable(b, leaving, Scope::OneBlock, [&](Scope &) { finish(); });
  createIf(b, staysIf, {}, staying, leaving);
}

static void emitExit(Builder &b) {
  Value condition = pickCondition(b);
  auto finish = [&] {
    b.grow(b.random.below(3));
    finishWithDrawnExit(b);
  };
  if (b.random.oneIn(3))
    return exitUnless(b, condition, finish);
  Region leaving, none;
  growCrossable(b, leaving, Scope::OneBlock, [&](Scope &) { finish(); });
  createIf(b, condition, {}, leaving, none);
}

static void emitNestLoop(Builder &b) {
  Counter counter(b);
  Values inits = drawInits(b);
  if (inits.empty() && !b.random.oneIn(3))
    inits.push_back(pickOperand(b, drawScalarType(b)));
  Types types(TypeRange{inits});
  bool runsOnce = b.random.oneIn(6);
  Region body;
  growCrossable(b, body, Scope::ManyBlocks, [&](Scope &scope) {
    Value count = counter.addTo(scope);
    ExitTarget target = {b.place.depth, scope.addArguments(types),
                         counter.advance(count), b.place.exitTarget};
    if (!runsOnce)
      exitUnless(b, counter.test(count), [&] {
        b.create<nest::BreakOp>(b.place.depth - target.depth + 1,
                                target.carried);
      });
    target.canContinue = !runsOnce;
    b.place.exitTarget = &target;
    b.growBody();
    if (b.random.oneIn(3))
      emitExit(b);
    finishWithExit(b, target, /*breaks=*/false);
    scope.finishEarlyExits(
        types, [&](ValueRange values) { b.create<nest::BreakOp>(1, values); });
  });
  inits.insert(inits.begin(), counter.getStart());
  auto loop = b.create<nest::LoopOp>(types, inits);
  loop.getBody().takeBody(body);
  b.offerAll(loop.getResults());
}

/// Two ways into one block, of which one makes the first argument itself.
static void emitProduce(Builder &b) {
  Block *producing = addBlock(b), *join = addBlock(b);
  Types types = {b.boolType};
  for (int count = b.random.below(3); count > 0; --count)
    types.push_back(drawScalarType(b));
  for (Type type : types)
    join->addArgument(type, b.loc);
  {
    Scope scope(b, producing);
    b.grow(b.random.below(3));
    b.create<nest::ProduceOp>(observeAs(b, TypeRange(types).drop_front()),
                              join);
  }
  Values passed = pickOperands(b, types);
  b.create<cf::CondBranchOp>(pickCondition(b), join, passed, producing,
                             ValueRange());
  continueIn(b, join);
}

static void emitIsolated(Builder &b) {
  Frame frame = {.isAffineScope = false, .hasKnownCallers = true};
  Region body;
  Values results;
  {
    Scope scope(b, body, Scope::ManyBlocks, &frame);
    b.growBody();
    results = observeAsResults(b, b.random.between(1, 2));
    scope.finish<nest::YieldOp>(results);
  }
  SmallVector<Range> ranges;
  for (Value argument : body.getArguments())
    ranges.push_back(b.getRange(argument));
  Values inputs = supplyArguments(b, body.getArgumentTypes(), ranges);
  auto op = b.create<nest::IsolatedOp>(TypeRange(results), inputs);
  op.getBody().takeBody(body);
  b.offerAll(op.getResults());
}

/// Grows ops without effects, and puts them in any order. Some form a cycle,
/// which has no value and so is not observed.
static Values growGraph(Builder &b, bool isLoop) {
  bool wasPure = std::exchange(b.place.pure, true);
  b.growBody();
  if (b.random.oneIn(6)) {
    Value value = pickValue(b, drawIntegerType(b));
    auto first = b.create<arith::AddIOp>(value, value);
    Value last = first;
    if (b.random.oneIn(2))
      last = b.create<arith::MulIOp>(first, value);
    first->setOperand(0, last);
  }
  Block *block = b.ir.getBlock();
  for (Operation *op : llvm::to_vector(llvm::make_pointer_range(*block)))
    if (b.random.oneIn(2))
      op->moveBefore(block, block->begin());
  b.place.pure = wasPure;
  if (!isLoop)
    return observeAsResults(b, b.random.between(1, 2));
  observeByEffects(b);
  return {};
}

static void emitGraph(Builder &b) {
  Region body;
  Values results;
  {
    Scope scope(b, body);
    results = growGraph(b, /*isLoop=*/false);
    scope.finish<nest::YieldOp>(results);
  }
  auto op = b.create<nest::GraphOp>(TypeRange(results));
  op.getRegion().takeBody(body);
  b.offerAll(op.getResults());
}

static void emitGraphLoop(Builder &b) {
  int64_t trips = std::min<int64_t>(getMaxTrips(b), 3);
  Value count = b.random.oneIn(2) ? getIndex(b, trips)
                                  : pickBounded(b, b.indexType, {0, trips});
  Region body;
  {
    Scope scope(b, body);
    scope.repeat(trips);
    scope.finish<nest::YieldOp>(growGraph(b, /*isLoop=*/true));
  }
  b.create<nest::GraphLoopOp>(count).getRegion().takeBody(body);
}

ArrayRef<Row> getNestRows() {
  static constexpr Row rows[] = {
      {"nest.loop", Nest | Nests | Theme, 10, emitNestLoop},
      {"nest.if", Nest | Nests, 7, emitNestIfRow},
      {"early-exit", Nest | Exits, 16, emitExit},
      {"nest.produce", Nest | Branches, 1, emitProduce},
      {"nest.isolated", Nest | Nests, 4, emitIsolated},
      {"nest.graph", Nest | Nests, 3, emitGraph},
      {"nest.graph_loop", Nest | Nests, 2, emitGraphLoop},
  };
  return rows;
}

} // namespace regionfuzz::gen
