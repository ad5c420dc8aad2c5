//===- Affine.cpp - Rows of the affine dialect ----------------------------===//

#include "generators/control/Control.h"
#include "generators/core/Observation.h"
#include "generators/memory/Memory.h"
#include "generators/scalar/AffineMaps.h"
#include "generators/scalar/Scalars.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"

using namespace mlir;
using namespace mlir::affine;

namespace regionfuzz::gen {

/// Returns one bound of a loop as a map. If `mayVary`, a constant bound can
/// gain a second result that cuts the loop short, as in a triangular nest.
static AffineMap makeBound(Builder &b, MapBuilder &map, Value symbol,
                           int64_t number, bool mayVary) {
  SmallVector<AffineExpr> results = {
      symbol ? map.use(symbol).expr : b.ir.getAffineConstantExpr(number)};
  if (symbol && b.random.oneIn(5))
    results.push_back(b.ir.getAffineConstantExpr(number));
  if (mayVary && !symbol) {
    auto [expr, range] = map.drawTerm(b.random.below(2));
    results.push_back(expr + (number - (range.low + range.high) / 2));
  }
  return map.getMap(results);
}

ValueRange emitAffineFor(Builder &b, const Bounds &bounds, ValueRange inits,
                         LoopBody body) {
  Span span = bounds.span;
  MapBuilder lower(b), upper(b);
  bool varies = !b.frame->counters.empty() &&
                b.getRole(b.frame->counters.back()) != AffineRole::None &&
                span.isTriangular;
  bool lowerVaries = varies && b.random.oneIn(3);
  AffineMap lowerMap =
      makeBound(b, lower, bounds.lower, span.lower, lowerVaries);
  AffineMap upperMap =
      makeBound(b, upper, bounds.upper, span.upper, varies && !lowerVaries);
  span.dynamicLower |= lowerVaries;

  Region region;
  {
    Scope scope(b, region);
    scope.repeat(span.getTrips());
    Value counter = scope.addCounter(b.indexType, span.getCounterRange(),
                                     AffineRole::Dimension);
    Values carried = scope.addArguments(inits.getTypes());
    scope.finish<AffineYieldOp>(body(counter, carried, scope.getEntry()));
  }
  Values allInits = inits;
  allInits.append(pickOperands(
      b, TypeRange(region.getArgumentTypes()).drop_front(1 + inits.size())));
  auto loop =
      b.create<AffineForOp>(lower.getOperands(), lowerMap, upper.getOperands(),
                            upperMap, span.step, allInits);
  loop.getRegion().takeBody(region);
  b.offerAll(loop.getResults());
  return loop.getResults();
}

static void emitAffineForRow(Builder &b) {
  emitLoop(b, makeBounds(b, drawSpan(b), b.indexType, /*asSymbols=*/true),
           [&] { b.growBody(); });
}

static void emitAffineIfRow(Builder &b) {
  MapBuilder map(b);
  IntegerSet set = map.drawSet();
  Region thenRegion, elseRegion;
  Values results;
  {
    Scope scope(b, thenRegion);
    b.growBody();
    results = observeAsResults(b, b.random.pick({0, 0, 1, 2}));
    scope.finish<AffineYieldOp>(results);
  }
  if (!results.empty() || b.random.oneIn(3)) {
    Scope scope(b, elseRegion);
    b.growBody();
    scope.finish<AffineYieldOp>(observeAs(b, TypeRange(results)));
  }
  auto op = b.create<AffineIfOp>(TypeRange(results), set, map.getOperands(),
                                 /*withElseRegion=*/true);
  op.getThenRegion().takeBody(thenRegion);
  op.getElseRegion().takeBody(elseRegion);
  b.offerAll(op.getResults());
}

static void emitApply(Builder &b) {
  MapBuilder map(b, /*isStrict=*/b.random.percent(70));
  auto [expr, range] = map.drawTerm(b.random.between(1, 4));
  Value value = b.create<AffineApplyOp>(map.getMap(expr), map.getOperands());
  Facts &facts = b.describe(b.offer(value), range);
  if (facts.role == AffineRole::None && map.getRole() != AffineRole::None)
    facts.role = AffineRole::Dimension;
}

template <typename Op>
static void emitMinMax(Builder &b) {
  MapBuilder map(b, /*isStrict=*/false);
  SmallVector<AffineExpr> results;
  Range hull = {INT64_MAX, INT64_MIN};
  for (int count = b.random.pick({1, 2, 2, 2, 3}); count > 0; --count) {
    int64_t number = b.random.between(-2, 8);
    MapBuilder::Term term = {b.ir.getAffineConstantExpr(number),
                             {number, number}};
    if (results.empty() || b.random.oneIn(2))
      term = map.drawTerm(b.random.below(3));
    results.push_back(term.expr);
    hull = {std::min(hull.low, term.range.low),
            std::max(hull.high, term.range.high)};
  }
  b.random.shuffle(results);
  b.offer(b.create<Op>(map.getMap(results), map.getOperands()), hull);
}

static void emitAffineChain(Builder &b) {
  for (int count = b.random.between(2, 4); count > 0; --count)
    b.random.pick({emitApply, emitApply, emitMinMax<AffineMinOp>,
                   emitMinMax<AffineMaxOp>})(b);
}

/// The distance to a loop's end, capped by its step, as tiling leaves it.
static void emitTileSize(Builder &b) {
  Span span = drawSpan(b);
  int64_t trips = std::max<int64_t>(span.getTrips(), 1);
  span.step = b.random.between(2, 4);
  span.upper = span.lower + trips * span.step - b.random.pick({0, 0, 1});
  Bounds bounds = makeBounds(b, span, b.indexType);
  emitLoop(b, bounds, [&] {
    AffineExpr left = b.ir.getAffineDimExpr(0) - b.ir.getAffineDimExpr(1);
    int64_t cap = span.step + b.random.pick({0, 0, 0, 1, -1});
    auto map = AffineMap::get(2, 0, {b.ir.getAffineConstantExpr(cap), left},
                              b.ir.getContext());
    Values operands = {bounds.upper, b.frame->counters.back()};
    if (b.random.oneIn(5))
      b.offer(b.create<AffineMaxOp>(map, operands));
    else
      b.offer(b.create<AffineMinOp>(map, operands), {1, cap});
    b.growBody();
  });
}

/// Splits an index and puts one together, in either order, so that the second
/// op may undo the first.
static void emitIndexSplit(Builder &b) {
  Sizes sizes;
  SmallVector<OpFoldResult> basis;
  for (int count = b.random.between(2, 3); count > 0; --count) {
    sizes.push_back(b.random.pick({1, 2, 2, 3, 4, 4}));
    if (b.random.oneIn(5))
      basis.push_back(getIndex(b, sizes.back()));
    else
      basis.push_back(b.ir.getIndexAttr(sizes.back()));
  }
  Value linear;
  Values parts;
  bool splits = b.random.oneIn(2);
  for (int count = b.random.between(1, 3); count > 0;
       --count, splits = !splits) {
    bool hasOuterBound = !b.random.oneIn(3);
    auto used = ArrayRef(basis).drop_front(!hasOuterBound);
    Range whole = {0, ShapedType::getNumElements(sizes) - 1};
    if (splits) {
      if (!linear)
        linear = pickBounded(b, b.indexType, whole);
      parts = b.create<AffineDelinearizeIndexOp>(linear, used, hasOuterBound)
                  .getResults();
      for (auto [part, size] : llvm::zip(parts, sizes))
        b.offer(part, {0, size - 1});
    } else {
      parts.resize(sizes.size());
      for (auto [part, size] : llvm::zip(parts, sizes))
        if (!part || b.random.oneIn(4))
          part = drawSubscript(b, size);
      linear = b.offer(
          b.create<AffineLinearizeIndexOp>(parts, used, b.random.oneIn(2)),
          whole);
      if (b.random.oneIn(3)) {
        std::swap(sizes.front(), sizes.back());
        std::swap(basis.front(), basis.back());
      }
    }
  }
}

ArrayRef<Row> getAffineRows() {
  static constexpr Row rows[] = {
      {"affine.for", Affine | Nests, 20, emitAffineForRow},
      {"affine.if", Affine | Nests, 6, emitAffineIfRow},
      {"affine.apply", Affine, 8, emitApply},
      {"affine.min", Affine, 2, emitMinMax<AffineMinOp>},
      {"affine.max", Affine, 2, emitMinMax<AffineMaxOp>},
      {"affine-chain", Affine | Theme, 2, emitAffineChain},
      {"tile-size", Affine | Scf | Nests, 1, emitTileSize},
      {"index-split", Affine, 2, emitIndexSplit},
  };
  return rows;
}

} // namespace regionfuzz::gen
