//===- Scf.cpp - Rows of the scf dialect that run in order ----------------===//

#include "mlir/Dialect/SCF/IR/SCF.h"
#include "generators/control/Control.h"
#include "generators/core/Observation.h"
#include "generators/scalar/Scalars.h"
#include "generators/tensor/Shaped.h"

using namespace mlir;

namespace regionfuzz::gen {

Values drawInits(Builder &b) {
  Values inits;
  if (!b.random.percent(b.mix.carried))
    return inits;
  Type type = drawScalarType(b);
  for (int count = b.random.pick({0, 1, 1, 2, 2, 3}); count > 0; --count) {
    if (b.random.oneIn(4))
      type = drawScalarType(b);
    inits.push_back(!inits.empty() && b.random.oneIn(5) ? inits.back()
                                                        : pickOperand(b, type));
  }
  if (b.mix.has(Structured) && !b.place.inPayload && b.random.oneIn(2))
    if (Value aggregate = b.find([&](Value value) {
          auto shaped = dyn_cast<ShapedType>(value.getType());
          return isAggregate(value.getType()) && shaped.hasStaticShape() &&
                 shaped.getNumElements() <= 16;
        }))
      inits.push_back(aggregate);
  return inits;
}

ValueRange emitScfFor(Builder &b, const Bounds &bounds, ValueRange inits,
                      LoopBody body) {
  Region region;
  {
    Scope scope(b, region);
    scope.repeat(bounds.span.getTrips());
    Value counter =
        scope.addCounter(bounds.step.getType(), bounds.span.getCounterRange());
    Values carried = scope.addArguments(inits.getTypes());
    scope.finish<scf::YieldOp>(body(counter, carried, scope.getEntry()));
  }
  Values allInits = inits;
  allInits.append(pickOperands(
      b, TypeRange(region.getArgumentTypes()).drop_front(1 + inits.size())));
  auto loop =
      b.create<scf::ForOp>(bounds.lower, bounds.upper, bounds.step, allInits);
  if (bounds.span.isUnsigned)
    loop->setAttr("unsignedCmp", b.ir.getUnitAttr());
  loop.getRegion().takeBody(region);
  b.offerAll(loop.getResults());
  return loop.getResults();
}

ValueRange emitFor(Builder &b, const Bounds &bounds, ValueRange inits,
                   LoopBody body) {
  return (bounds.isAffine() ? emitAffineFor : emitScfFor)(b, bounds, inits,
                                                          body);
}

void emitLoop(Builder &b, const Bounds &bounds, Grow grow) {
  emitFor(b, bounds, drawInits(b),
          [&](Value, ValueRange carried, Block *entry) {
            grow();
            return observeAsCarried(b, carried, entry);
          });
}

static Bounds drawScfBounds(Builder &b) {
  Type type = b.random.percent(60) ? b.indexType : drawIntegerType(b);
  if (b.random.percent(b.mix.oddBounds / 4))
    return makeBounds(b, drawExtremeSpan(b, type), type);
  Span span = drawSpan(b);
  span.isUnsigned = span.lower >= 0 && span.upper >= 0 && b.random.oneIn(8);
  return makeBounds(b, span, type);
}

Bounds drawBounds(Builder &b) {
  if (b.mix.has(Affine) && (!b.mix.has(Scf) || b.random.percent(70)))
    return makeBounds(b, drawSpan(b), b.indexType, /*asSymbols=*/true);
  return drawScfBounds(b);
}

static void emitForRow(Builder &b) {
  emitLoop(b, drawScfBounds(b), [&] { b.growBody(); });
}

void emitScfIf(Builder &b, Value condition, Grow grow) {
  Region thenRegion, elseRegion;
  Values results;
  {
    Scope scope(b, thenRegion);
    grow();
    results = observeAsResults(b, b.random.pick({0, 1, 1, 2, 3}));
    scope.finish<scf::YieldOp>(results);
  }
  if (!results.empty() || b.random.oneIn(3)) {
    Scope scope(b, elseRegion);
    if (b.random.percent(60))
      b.growBody();
    scope.finish<scf::YieldOp>(observeAs(b, TypeRange(results)));
  }
  auto op = b.create<scf::IfOp>(TypeRange(results), condition);
  op.getThenRegion().takeBody(thenRegion);
  op.getElseRegion().takeBody(elseRegion);
  b.offerAll(op.getResults());
}

void emitIf(Builder &b, Value condition, Grow grow) {
  if (b.mix.has(Cf) && b.place.canBranch && b.random.oneIn(2))
    emitCfIf(b, condition, grow);
  else if (b.mix.has(Nest) && b.random.oneIn(2))
    emitNestIf(b, condition, grow);
  else
    emitScfIf(b, condition, grow);
}

static void emitIfRow(Builder &b) {
  emitScfIf(b, pickCondition(b), [&] { b.growBody(); });
}

/// Returns what the first region of an scf.while hands on beside its counter:
/// its own values and the carried ones, some of them twice or not at all.
static Values drawForwarded(Builder &b, ValueRange carried) {
  Values forwarded = observeAsResults(b, 2);
  for (Value value : carried)
    if (!b.random.oneIn(6))
      forwarded.push_back(value);
  if (!forwarded.empty() && b.random.oneIn(3))
    forwarded.push_back(b.random.pick(forwarded));
  if (b.random.oneIn(3))
    b.random.shuffle(forwarded);
  return forwarded;
}

static void emitWhile(Builder &b) {
  Counter counter(b);
  Values inits = drawInits(b);
  Region before, after;
  Values forwarded;
  bool advancesFirst = b.random.oneIn(4);
  {
    Scope scope(b, before);
    Value count = counter.addTo(scope);
    Values carried = scope.addArguments(TypeRange(inits));
    if (b.random.oneIn(2))
      b.growBody();
    if (advancesFirst)
      count = counter.advance(count);
    Value goesOn = counter.test(count);
    if (b.random.oneIn(4))
      emitScfIf(b, goesOn, [&] { b.grow(b.random.between(1, 2)); });
    forwarded = drawForwarded(b, carried);
    if (b.random.oneIn(10))
      forwarded.push_back(goesOn);
    forwarded.insert(forwarded.begin(), count);
    b.create<scf::ConditionOp>(goesOn, forwarded);
  }
  {
    Scope scope(b, after);
    Value count = counter.addTo(scope);
    b.offerAll(scope.addArguments(TypeRange(forwarded).drop_front()));
    b.growBody();
    if (!advancesFirst)
      count = counter.advance(count);
    count = passThrough(b, count);
    Values next = observeAs(b, TypeRange(inits));
    next.insert(next.begin(), count);
    scope.finish<scf::YieldOp>(next);
  }
  inits.insert(inits.begin(), counter.getStart());
  auto loop = b.create<scf::WhileOp>(TypeRange(forwarded), inits);
  loop.getBefore().takeBody(before);
  loop.getAfter().takeBody(after);
  b.offerAll(loop.getResults().drop_front(b.random.below(2)));
}

Value passThrough(Builder &b, Value value) {
  if (!b.random.oneIn(8))
    return value;
  if (b.random.oneIn(2))
    return emitFor(
        b, drawBounds(b), value,
        [](Value, ValueRange carried, Block *) { return Values(carried); })[0];
  auto op = b.create<scf::IfOp>(value.getType(), pickCondition(b));
  for (Region &region : op->getRegions())
    Scope(b, region).finish<scf::YieldOp>(value);
  return op.getResult(0);
}

static void emitIndexSwitch(Builder &b) {
  Sizes cases;
  Value selector = pickSelector(b, b.indexType, cases);
  std::vector<Region> regions(cases.size() + 1);
  Values results;
  for (Region &region : regions) {
    Scope scope(b, region);
    b.growBody();
    results = &region == &regions.front()
                  ? observeAsResults(b, b.random.pick({0, 1, 1, 2}))
                  : observeAs(b, TypeRange(results));
    scope.finish<scf::YieldOp>(results);
  }
  auto op = b.create<scf::IndexSwitchOp>(TypeRange(results), selector,
                                         ArrayRef(cases), cases.size());
  for (auto [target, region] : llvm::zip(op->getRegions(), regions))
    target.takeBody(region);
  b.offerAll(op.getResults());
}

void emitManyBlockRegion(Builder &b, Grow grow) {
  Region region;
  Values results;
  {
    Scope scope(b, region, Scope::ManyBlocks);
    grow();
    results = observeAsResults(b, b.random.pick({0, 1, 2, 2}));
    scope.finish<scf::YieldOp>(results);
  }
  auto op = b.create<scf::ExecuteRegionOp>(TypeRange(results));
  if (b.random.oneIn(8))
    op->setAttr("no_inline", b.ir.getUnitAttr());
  op.getRegion().takeBody(region);
  b.offerAll(op.getResults());
}

static void emitExecuteRegion(Builder &b) {
  emitManyBlockRegion(b, [&] { b.growBody(); });
}

ArrayRef<Row> getScfRows() {
  static constexpr Row rows[] = {
      {"scf.for", Scf | Nests | Theme, 18, emitForRow},
      {"scf.if", Scf | Nests | Theme, 12, emitIfRow},
      {"scf.while", Scf | Nests | Theme, 4, emitWhile},
      {"scf.index_switch", Scf | Nests | Theme, 3, emitIndexSwitch},
      {"scf.execute_region", Scf | Nests, 2, emitExecuteRegion},
  };
  return rows;
}

} // namespace regionfuzz::gen
