//===- Termination.cpp - Why generated programs end, and soon -------------===//

#include "generators/core/Termination.h"
#include "generators/scalar/Scalars.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"

using namespace mlir;

namespace regionfuzz::gen {

/// How often any op may run in one call.
static constexpr int64_t maxRuns = 36;

int64_t Span::getTrips() const {
  if ((isUnsigned ? uint64_t(upper) <= uint64_t(lower) : upper <= lower) ||
      step <= 0)
    return 0;
  return (uint64_t(upper) - uint64_t(lower) - 1) / step + 1;
}

Range Span::getCounterRange() const {
  if (getTrips() == 0)
    return {lower, lower};
  if (upper < lower)
    return {INT64_MIN, INT64_MAX};
  if (dynamicLower || dynamicStep)
    return {lower, upper - 1};
  return {lower, int64_t(lower + uint64_t(getTrips() - 1) * step)};
}

int64_t getMaxTrips(const Builder &b, unsigned levels) {
  int64_t allowed = maxRuns / b.place.runs;
  int64_t trips = 1;
  for (;; ++trips) {
    int64_t product = 1;
    for (unsigned level = 0; level < levels; ++level)
      product *= trips + 1;
    if (product > allowed)
      return trips;
  }
}

Span drawSpan(Builder &b, unsigned levels) {
  Random &random = b.random;
  int64_t most = std::min(getMaxTrips(b, levels), b.mix.extent);
  int64_t trips = random.between(std::min<int64_t>(most, 2), most);
  Span span;
  // More than a tile, or than a pass would unroll.
  if (levels == 1 && b.place.runs == 1 && random.percent(b.mix.longLoops)) {
    span.upper = random.between(17, 100);
    span.dynamicUpper = random.percent(std::max(b.mix.dynamicBounds, 30U));
    return span;
  }
  if (random.percent(b.mix.oddBounds)) {
    span.lower = random.pick({0, 0, 1, 1, 2, 3, -1, -3});
    span.step = random.pick({1, 1, 2, 2, 3, 4});
    span.isTriangular = random.oneIn(4);
    if (random.oneIn(4))
      trips = b.place.depth >= 3 ? 1 : random.pick({1, 1, 1, 0, 0, -1});
  }
  span.upper = span.lower + trips * span.step;
  if (trips != 0)
    span.upper -= random.below(span.step);
  if (trips > 0 && random.percent(b.mix.dynamicBounds)) {
    span.dynamicLower = random.oneIn(3);
    span.dynamicUpper = !span.dynamicLower || random.oneIn(2);
    span.dynamicStep = random.oneIn(8);
  }
  return span;
}

Span drawExtremeSpan(Builder &b, Type type) {
  Random &random = b.random;
  Range all = Range::of(type);
  int64_t trips = random.between(1, std::min<int64_t>(getMaxTrips(b), 3));
  Span span;
  // The bounds lie around the sign bit, where as signed numbers they are
  // reversed, or around the end of the type.
  if (random.oneIn(2)) {
    span.isUnsigned = true;
    span.step = random.between(1, 3);
    trips = random.between(1, std::min<int64_t>(getMaxTrips(b), 12));
    uint64_t length = trips * span.step, middle = all.high;
    span.lower = random.oneIn(3) ? 2 * middle + 1 - length - random.below(3)
                                 : middle + 2 - random.below(length + 2);
    span.upper = span.lower + length - random.below(span.step);
    if (random.oneIn(6))
      span.upper = random.between(0, 8);
    return span;
  }
  // With a wide step, the distance between the bounds overflows the type.
  span.step = random.oneIn(2) ? random.between(1, 3) : all.high / 7 * 4;
  uint64_t length = uint64_t(trips) * span.step;
  span.lower = random.oneIn(2) ? all.low + random.between(0, 2)
                               : int64_t(all.high - length);
  span.upper = span.lower + length - random.below(span.step);
  if (random.oneIn(8))
    std::swap(span.lower, span.upper);
  return span;
}

Bounds makeBounds(Builder &b, Span span, Type type, bool asSymbols) {
  auto make = [&](bool isDynamic, int64_t number, Range range) -> Value {
    if (asSymbols)
      return isDynamic ? pickSymbol(b, range) : nullptr;
    return isDynamic ? pickBounded(b, type, range)
                     : getConstant(b, type, number);
  };
  // A run-time bound sometimes passes the other one.
  int64_t slack = span.isUnsigned ? 0 : b.random.pick({0, 0, 1, 3});
  Bounds bounds = {span, nullptr, nullptr, nullptr};
  if (!span.dynamicLower && !span.dynamicUpper)
    slack = 0;
  bounds.lower =
      make(span.dynamicLower, span.lower, {span.lower, span.upper + slack});
  bounds.upper =
      make(span.dynamicUpper, span.upper, {span.lower - slack, span.upper});
  if (!asSymbols)
    bounds.step = make(span.dynamicStep, span.step, {span.step, span.step + 1});
  return bounds;
}

Bounds makeCappedBounds(Builder &b, Span span) {
  span.dynamicUpper = span.getTrips() > 0;
  Bounds bounds = makeBounds(b, span, b.indexType);
  auto map = AffineMap::get(
      1, 0, {b.ir.getAffineConstantExpr(span.upper), b.ir.getAffineDimExpr(0)},
      b.ir.getContext());
  bounds.upper = b.create<affine::AffineMinOp>(map, bounds.upper);
  return bounds;
}

Counter::Counter(Builder &b)
    : b(b), span(drawSpan(b)), countsDown(b.random.oneIn(5)) {
  span.dynamicStep = false;
  Bounds bounds = makeBounds(b, span, drawIntegerType(b));
  start = countsDown ? bounds.upper : bounds.lower;
  limit = countsDown ? bounds.lower : bounds.upper;
  step = bounds.step;
}

Value Counter::addTo(Scope &scope) const {
  scope.repeat(span.getTrips());
  // Makes room for the slack of run-time bounds, and for the last advance.
  Range range = {std::min(span.lower, span.upper) - 3,
                 std::max(span.lower, span.upper) + 3};
  range = range + (countsDown ? Range{-span.step, 0} : Range{0, span.step});
  return scope.addCounter(start.getType(), range);
}

Value Counter::test(Value value) const {
  using Predicate = arith::CmpIPredicate;
  if (b.random.oneIn(4))
    return b.create<arith::CmpIOp>(countsDown ? Predicate::slt : Predicate::sgt,
                                   limit, value);
  return b.create<arith::CmpIOp>(countsDown ? Predicate::sgt : Predicate::slt,
                                 value, limit);
}

Value Counter::advance(Value value) const {
  if (countsDown)
    return b.create<arith::SubIOp>(value, step);
  return b.create<arith::AddIOp>(value, step);
}

} // namespace regionfuzz::gen
