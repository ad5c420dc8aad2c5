//===- Scopes.cpp - Regions that give meaning to what they hold -----------===//

#include "generators/control/Control.h"
#include "generators/core/Observation.h"
#include "generators/scalar/Scalars.h"
#include "generators/tensor/Shaped.h"
#include "mlir/AsmParser/AsmParser.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "regionfuzz/Dialect/Nest.h"

using namespace mlir;

namespace regionfuzz::gen {

/// The interpreter has one thread, so these rows stand in a branch that never
/// runs. Their ops go by name, and only a case that has one loads its dialect.
template <void (*Emit)(Builder &)>
static void emitUnreached(Builder &b) {
  MLIRContext *context = b.ir.getContext();
  for (StringRef dialect : {"async", "gpu", "llvm", "omp"})
    if (!context->getOrLoadDialect(dialect))
      return;
  emitScfIf(b, getOpaqueFalse(b), [&] { Emit(b); });
}

static Operation *createHolder(Builder &b, StringRef name, ValueRange operands,
                               TypeRange results,
                               ArrayRef<NamedAttribute> attributes = {}) {
  OperationState state(b.loc, name, operands, results, attributes);
  state.addRegion();
  ++b.opCount;
  return b.ir.create(state);
}

static NamedAttribute makeSegments(Builder &b, ArrayRef<int32_t> sizes) {
  return {"operandSegmentSizes", b.ir.getDenseI32ArrayAttr(sizes)};
}

static void emitLane(Builder &b) {
  b.offerAll(b.create("gpu.lane_id", {}, b.indexType)->getResults());
}

/// Ops that mean the same anywhere, among some that ask for their thread.
static void growThreadBody(Builder &b) {
  if (b.random.oneIn(2))
    emitLane(b);
  else
    emitScfIf(b, pickCondition(b), [&] { emitLane(b); });
  b.grow(b.random.between(1, 4));
}

/// A launch is an affine scope, so the counter of a loop around it is a symbol
/// inside, and only a dimension outside.
static void emitLaunch(Builder &b, Value counter) {
  constexpr unsigned sizeCount = 6;
  Operation *launch =
      createHolder(b, "gpu.launch", Values(sizeCount, getIndex(b, 1)), {},
                   makeSegments(b, {0, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0}));
  Scope scope(b, launch->getRegion(0));
  scope.addArguments(Types(2 * sizeCount, b.indexType));
  if (counter) {
    bool isSymbol = b.random.oneIn(2);
    AffineExpr operand =
        isSymbol ? b.ir.getAffineSymbolExpr(0) : b.ir.getAffineDimExpr(0);
    b.offer(b.create<affine::AffineApplyOp>(
        AffineMap::get(!isSymbol, isSymbol, operand * 4), counter));
  }
  growThreadBody(b);
  b.create("gpu.terminator", {}, {});
}

static void emitKernel(Builder &b) {
  if (b.random.oneIn(3))
    return emitLaunch(b, nullptr);
  emitLoop(b, makeBounds(b, drawSpan(b), b.indexType, /*asSymbols=*/true),
           [&] { emitLaunch(b, b.frame->counters.back()); });
}

static void emitTask(Builder &b) {
  bool isAsync = b.random.oneIn(2);
  Operation *task =
      isAsync ? createHolder(b, "async.execute", {},
                             parseType("!async.token", b.ir.getContext()),
                             makeSegments(b, {0, 0}))
              : createHolder(b, "omp.parallel", {}, {});
  Scope scope(b, task->getRegion(0));
  growThreadBody(b);
  b.create(isAsync ? "async.yield" : "omp.terminator", {}, {});
}

/// A loop whose trips run on other threads, or else on this one.
static void emitDistributedLoop(Builder &b) {
  std::optional<ArrayAttr> mapping;
  if (!b.random.oneIn(3))
    mapping =
        cast<ArrayAttr>(parseAttribute("[#gpu.thread<x>]", b.ir.getContext()));
  auto loop = b.create<scf::ForallOp>(
      ArrayRef<OpFoldResult>(b.ir.getIndexAttr(2)), ValueRange(), mapping);
  Operation *end = loop.getTerminator();
  {
    Scope scope(b, loop.getRegion());
    growThreadBody(b);
  }
  end->moveBefore(loop.getBody(), loop.getBody()->end());
}

/// Each lane gets what the first one yields.
static void emitWarp(Builder &b) {
  Type type = drawIntegerType(b);
  Operation *warp = createHolder(
      b, "gpu.warp_execute_on_lane_0", pickValue(b, b.indexType), type,
      NamedAttribute("warp_size", b.ir.getI64IntegerAttr(32)));
  {
    Scope scope(b, warp->getRegion(0));
    growThreadBody(b);
    b.create("gpu.yield", observeAs(b, type), {});
  }
  b.offerAll(warp->getResults());
}

/// Splits a drawn dimension of a vector among `lanes`, if they divide it.
static Type drawPartOfLane(Builder &b, Type whole, int64_t lanes) {
  auto type = dyn_cast<VectorType>(whole);
  if (!type || type.getRank() == 0)
    return whole;
  int64_t dim =
      b.random.oneIn(2) ? type.getRank() - 1 : b.random.below(type.getRank());
  if (type.getDimSize(dim) % lanes != 0)
    return whole;
  return VectorType(
      VectorType::Builder(type).setDim(dim, type.getDimSize(dim) / lanes));
}

/// Each lane gets a part of the vectors that the first one computes.
static void emitDistributedVectors(Builder &b) {
  constexpr int64_t lanes = 2;
  Value lane = pickValue(b, b.indexType);
  Region region;
  Types parts;
  {
    Scope scope(b, region);
    b.place.inWarp = true;
    b.grow(b.random.between(2, 10));
    Values results = observeAsResults(b, 1);
    for (Value result : results)
      parts.push_back(drawPartOfLane(b, result.getType(), lanes));
    b.create("gpu.yield", results, {});
  }
  Operation *warp =
      createHolder(b, "gpu.warp_execute_on_lane_0", lane, parts,
                   NamedAttribute("warp_size", b.ir.getI64IntegerAttr(lanes)));
  warp->getRegion(0).takeBody(region);
  b.offerAll(warp->getResults());
}

static void emitOutermostWarp(Builder &b) {
  if (!b.place.inWarp)
    emitUnreached<emitDistributedVectors>(b);
}

/// A return is a pure terminator, and `nest.if` takes any terminator.
static void emitReturnInLoop(Builder &b) {
  Value condition = pickCondition(b);
  emitLoop(b, drawBounds(b), [&] {
    auto branch = b.create<nest::IfOp>(TypeRange(), condition);
    Scope scope(b, branch.getThenRegion());
    b.create("llvm.return", {}, {});
  });
}

/// The verifier tries an indexing map only at the first and the last point.
static void emitSkewedGeneric(Builder &b) {
  Type element = b.mix.integers.front();
  AffineExpr row = b.ir.getAffineDimExpr(0), column = b.ir.getAffineDimExpr(1);
  AffineExpr index =
      b.random.pick({row - column, row - column + 2, row + column,
                     row * 3 - column, (row + column) % 7});
  Value input = b.create<tensor::EmptyOp>(ArrayRef<int64_t>{5}, element),
        output = b.create<tensor::EmptyOp>(ArrayRef<int64_t>{3, 3}, element);
  AffineMap maps[] = {AffineMap::get(2, 0, index),
                      b.ir.getMultiDimIdentityMap(2)};
  SmallVector iterators(2, utils::IteratorType::parallel);
  emitLoop(b, drawBounds(b), [&] {
    b.create<linalg::GenericOp>(
        output.getType(), input, output, maps, iterators,
        [](OpBuilder &body, Location loc, ValueRange elements) {
          linalg::YieldOp::create(body, loc, elements.front());
        });
  });
}

/// A graph loop is no allocation scope, so the cell outlives each trip.
static void emitAllocaInGraphLoop(Builder &b) {
  Value value = pickValue(b, drawIntegerType(b));
  auto loop = b.create<nest::GraphLoopOp>(getIndex(b, 1));
  Scope scope(b, loop.getRegion());
  b.create<memref::StoreOp>(
      value, b.create<memref::AllocaOp>(MemRefType::get({}, value.getType())));
  scope.finish<nest::YieldOp>({});
}

ArrayRef<Row> getScopeRows() {
  static constexpr unsigned flags = Nest | Nests | Writes;
  static constexpr Row rows[] = {
      {"gpu.launch", flags | Theme, 2, emitUnreached<emitKernel>},
      {"task", flags, 1, emitUnreached<emitTask>},
      {"distributed-loop", flags, 1, emitUnreached<emitDistributedLoop>},
      {"warp", flags, 1, emitUnreached<emitWarp>},
      {"distributed-vectors", Structured | Vector | Rare | Nests | Writes, 0,
       emitOutermostWarp},
      {"return-in-loop", flags, 1, emitUnreached<emitReturnInLoop>},
      {"skewed-generic", flags, 1, emitUnreached<emitSkewedGeneric>},
      {"alloca-in-graph-loop", flags, 1, emitAllocaInGraphLoop},
  };
  return rows;
}

} // namespace regionfuzz::gen
