//===- Termination.h - Why generated programs end, and soon -----*- C++ -*-===//

#ifndef REGIONFUZZ_GENERATORS_CORE_TERMINATION_H
#define REGIONFUZZ_GENERATORS_CORE_TERMINATION_H

#include "generators/core/Builder.h"

// Every cycle is bounded by a counter that nothing else changes, and calls
// recurse only on such a counter. Place::runs holds the product of the trip
// counts around a point, and a new loop gets only the trips that keep it low.

namespace regionfuzz::gen {

/// The iterations of a counted loop. A bound that is known only at run time
/// lies within these, or makes the loop empty.
struct Span {
  int64_t lower = 0;
  int64_t upper = 0;
  int64_t step = 1;
  bool dynamicLower = false;
  bool dynamicUpper = false;
  bool dynamicStep = false;
  bool isUnsigned = false;
  /// An affine loop may be cut short by the counter of an outer one.
  bool isTriangular = false;

  int64_t getTrips() const;
  /// Returns the values that the counter can take.
  Range getCounterRange() const;
};

/// Returns the most iterations that one of `levels` nested loops can have here.
int64_t getMaxTrips(const Builder &b, unsigned levels = 1);
/// Draws the span of one of `levels` nested loops. Its numbers fit an i8.
Span drawSpan(Builder &b, unsigned levels = 1);
/// Draws a constant span at the ends of `type`, or across much of it.
Span drawExtremeSpan(Builder &b, mlir::Type type);

/// A span as operands.
struct Bounds {
  Span span;
  mlir::Value lower, upper, step;

  bool isAffine() const { return !step; }
};
/// With `asSymbols`, only the dynamic bounds are made, as affine symbols.
Bounds makeBounds(Builder &b, Span span, mlir::Type type,
                  bool asSymbols = false);

/// Bounds whose upper one is the least of a run-time index and a constant.
/// Tiling leaves such bounds, and specialisation looks for them.
Bounds makeCappedBounds(Builder &b, Span span);

/// The counter of a loop that has none built in.
class Counter {
public:
  /// Makes the start and the limit, so it comes before the loop.
  explicit Counter(Builder &b);

  mlir::Value getStart() const { return start; }
  /// Adds the counter to the first block of `scope`, and bounds its runs.
  mlir::Value addTo(Scope &scope) const;
  /// Returns whether the loop goes on when the counter is `value`.
  mlir::Value test(mlir::Value value) const;
  mlir::Value advance(mlir::Value value) const;

private:
  Builder &b;
  Span span;
  bool countsDown;
  mlir::Value start, limit, step;
};

} // namespace regionfuzz::gen

#endif // REGIONFUZZ_GENERATORS_CORE_TERMINATION_H
