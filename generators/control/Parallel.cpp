//===- Parallel.cpp - Parallel loops without races ------------------------===//

#include "generators/control/Control.h"
#include "generators/core/Observation.h"
#include "generators/memory/Memory.h"
#include "generators/scalar/Scalars.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "llvm/Support/SaveAndRestore.h"

// An iteration touches the loop's output only at its own element, reads the
// other outer buffers, and writes only those that it allocates.

using namespace mlir;

namespace regionfuzz::gen {
namespace {
enum class Kind { Parallel, Forall, AffineParallel };
using Reduction = arith::AtomicRMWKind;
using Space = SmallVector<Bounds, 3>;
} // namespace

static Space drawSpace(Builder &b, Kind kind) {
  Space space;
  unsigned rank = b.random.pick({1, 1, 1, 2, 2, 3});
  while (space.size() < rank) {
    Span span = drawSpan(b, rank);
    // Keeps the output small.
    if (rank > 1 && span.upper > b.mix.extent + 2)
      span.upper = b.mix.extent + 2;
    space.push_back(makeBounds(b, span, b.indexType, kind != Kind::Parallel));
  }
  return space;
}

/// Returns a buffer with an element for each iteration, or null if the place
/// allows no writes.
static Value pickOutput(Builder &b, const Space &space,
                        ValueRange others = {}) {
  if (b.place.pure || b.place.parallelDepth > 0)
    return nullptr;
  Sizes sizes;
  for (const Bounds &bounds : space) {
    Range range = bounds.span.getCounterRange();
    sizes.push_back(std::max(space.size() > 2 ? 1 : b.mix.extent,
                             range.high - std::min<int64_t>(range.low, 0) + 1));
  }
  auto type = MemRefType::get(sizes, b.mix.integers.front());
  if (b.random.oneIn(3))
    return makeLocalBuffer(b, type, b.random.oneIn(2));
  Value output = pickBufferOfType(b, type, true, others);
  return b.buffers.at(output).root ? output : makeSharedBuffer(b, type);
}

static Address getOwnElement(Builder &b, const Space &space, Value buffer) {
  Sizes offsets;
  for (const Bounds &bounds : space)
    offsets.push_back(-std::min<int64_t>(bounds.span.lower, 0));
  Values counters(ArrayRef(b.frame->counters).take_back(space.size()));
  return getAddressAt(b, buffer, counters, offsets);
}

/// Only these give the same result in any order.
static Reduction drawReduction(Builder &b, Kind kind) {
  // affine.parallel has no signed or unsigned minimum of signless integers.
  if (kind == Kind::AffineParallel)
    return b.random.pick({Reduction::addi, Reduction::addi, Reduction::muli,
                          Reduction::andi, Reduction::ori});
  return b.random.pick({Reduction::addi, Reduction::addi, Reduction::addi,
                        Reduction::muli, Reduction::andi, Reduction::ori,
                        Reduction::maxs, Reduction::mins, Reduction::maxu,
                        Reduction::minu});
}

static void finishParallel(Builder &b, ValueRange reduced) {
  auto reduce = b.create<scf::ReduceOp>(reduced);
  for (Region &region : reduce.getReductions()) {
    Scope scope(b, region);
    ++b.opCount;
    b.create<scf::ReduceReturnOp>(
        arith::getReductionOp(drawReduction(b, Kind::Parallel), b.ir, b.loc,
                              region.getArgument(0), region.getArgument(1)));
  }
}

static Operation *createLoop(Builder &b, Kind kind, const Space &space,
                             TypeRange results) {
  Values lowers, uppers, steps;
  SmallVector<OpFoldResult> mixedLowers, mixedUppers, mixedSteps;
  Sizes numbers;
  auto fold = [&](Value value, int64_t number) -> OpFoldResult {
    return value ? OpFoldResult(value) : b.ir.getIndexAttr(number);
  };
  for (const Bounds &bounds : space) {
    lowers.push_back(bounds.lower);
    uppers.push_back(bounds.upper);
    steps.push_back(bounds.step);
    mixedLowers.push_back(fold(bounds.lower, bounds.span.lower));
    mixedUppers.push_back(fold(bounds.upper, bounds.span.upper));
    mixedSteps.push_back(fold(bounds.step, bounds.span.step));
    numbers.push_back(bounds.span.step);
  }
  if (kind == Kind::Parallel)
    return b.create<scf::ParallelOp>(lowers, uppers, steps,
                                     pickOperands(b, results));
  if (kind == Kind::Forall)
    return b.create<scf::ForallOp>(mixedLowers, mixedUppers, mixedSteps,
                                   ValueRange(), std::nullopt);

  auto makeMaps = [&](Values &symbols, int64_t Span::*number) {
    unsigned count = symbols.size() - llvm::count(symbols, nullptr), next = 0;
    SmallVector<AffineMap> maps;
    for (auto [symbol, bounds] : llvm::zip(symbols, space))
      maps.push_back(AffineMap::get(
          0, count,
          symbol ? b.ir.getAffineSymbolExpr(next++)
                 : b.ir.getAffineConstantExpr(bounds.span.*number)));
    llvm::erase(symbols, nullptr);
    return maps;
  };
  auto lowerMaps = makeMaps(lowers, &Span::lower);
  auto upperMaps = makeMaps(uppers, &Span::upper);
  SmallVector<Reduction> reductions;
  while (reductions.size() < results.size())
    reductions.push_back(drawReduction(b, kind));
  return b.create<affine::AffineParallelOp>(results, reductions, lowerMaps,
                                            lowers, upperMaps, uppers, numbers);
}

/// Returns the values for the loop to reduce.
static Values observeAsReductions(Builder &b, Kind kind) {
  Values reduced = observeAsResults(b, b.random.between(1, 2));
  // Sums of floats depend on the order, and affine.parallel reduces no index.
  for (Value &value : reduced)
    if (!value.getType().isIntOrIndex() ||
        (kind == Kind::AffineParallel && value.getType().isIndex()))
      value = convert(b, value, b.ir.getI64Type());
  return reduced;
}

static void emitParallel(Builder &b, Kind kind, const Space &space,
                         Value output, Grow grow) {
  Region region;
  Values reduced;
  {
    Scope scope(b, region);
    ++b.place.parallelDepth;
    for (const Bounds &bounds : space) {
      scope.repeat(bounds.span.getTrips());
      scope.addCounter(b.indexType, bounds.span.getCounterRange(),
                       kind == Kind::AffineParallel ? AffineRole::Dimension
                                                    : AffineRole::None);
    }
    llvm::SaveAndRestore reserved(b.reserved);
    if (output) {
      b.reserved.push_back(b.buffers.at(output).root);
      if (b.random.oneIn(3))
        load(b, getOwnElement(b, space, output));
    }
    grow();
    if (output) {
      Value value = observeAs(b, getElementType(output))[0];
      store(b, getOwnElement(b, space, output), value);
    }
    if (kind == Kind::Forall) {
      observeByEffects(b);
      b.create<scf::InParallelOp>();
    } else {
      if (!output || b.random.oneIn(8))
        reduced = observeAsReductions(b, kind);
      if (kind == Kind::Parallel)
        finishParallel(b, reduced);
      else
        scope.finish<affine::AffineYieldOp>(reduced);
    }
  }
  Operation *loop = createLoop(b, kind, space, TypeRange(reduced));
  loop->getRegion(0).takeBody(region);
  b.offerAll(loop->getResults());
}

template <Kind LoopKind>
static void emitRow(Builder &b) {
  Space space = drawSpace(b, LoopKind);
  bool reduces = LoopKind != Kind::Forall && b.random.percent(40);
  emitParallel(b, LoopKind, space, reduces ? nullptr : pickOutput(b, space),
               [&] { b.growBody(); });
}

static void emitCapped(Builder &b) {
  Space space = {makeCappedBounds(b, drawSpan(b))};
  emitParallel(b, Kind::Parallel, space,
               b.random.oneIn(6) ? nullptr : pickOutput(b, space),
               [&] { b.growBody(); });
}

/// Loops over one space, each of which reads what the one before it wrote, at
/// its own element or elsewhere.
static void emitAdjacent(Builder &b) {
  Space space = drawSpace(b, Kind::Parallel);
  Values outputs;
  for (int count = b.random.pick({2, 2, 3}); count > 0; --count)
    outputs.push_back(pickOutput(b, space, outputs));
  if (b.random.oneIn(4))
    outputs.back() = outputs.front();
  Value input = outputs.back();
  if (b.mix.has(View) && b.random.oneIn(2))
    makeView(b, outputs.front());
  for (Value output : outputs) {
    emitParallel(b, Kind::Parallel, space, output, [&] {
      b.place.focus = input;
      if (input == output || b.random.oneIn(2)) {
        if (output != outputs.front() || b.random.oneIn(2))
          load(b, getOwnElement(b, space, input));
      } else if (output != outputs.front()) {
        // Either dialect's load will do in any loop.
        Sizes corner = b.buffers.at(input).sizes;
        for (int64_t &subscript : corner)
          subscript = b.random.below(subscript);
        load(b, b.random.oneIn(2) ? getAddressAt(b, input, {}, corner)
                                  : pickAddress(b, false));
      }
      b.grow(b.random.below(3));
    });
    input = output;
  }
}

ArrayRef<Row> getParallelRows() {
  static constexpr Row rows[] = {
      {"scf.parallel", Parallel | Nests, 10, emitRow<Kind::Parallel>},
      {"scf.forall", Parallel | Nests, 5, emitRow<Kind::Forall>},
      {"affine.parallel", Parallel | Affine | Nests, 6,
       emitRow<Kind::AffineParallel>},
      {"capped-parallel", Parallel | Affine | Nests, 1, emitCapped},
      {"adjacent-parallel", Parallel | MemRef | Writes | Theme, 2,
       emitAdjacent},
  };
  return rows;
}

} // namespace regionfuzz::gen
