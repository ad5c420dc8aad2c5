//===- CarriedTensors.cpp - Small tensors, mostly carried by loops --------===//

#include "generators/control/Control.h"
#include "generators/core/Observation.h"
#include "generators/memory/Memory.h"
#include "generators/scalar/Scalars.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;

namespace regionfuzz::gen {

static bool isRow(Value value) {
  auto type = dyn_cast<RankedTensorType>(value.getType());
  return type && type.getRank() == 1 && type.hasStaticShape() &&
         type.getDimSize(0) > 0 && type.getDimSize(0) <= 16 &&
         !type.getEncoding() && isScalar(type.getElementType());
}

static int64_t getSize(Value tensor) {
  return cast<RankedTensorType>(tensor.getType()).getDimSize(0);
}

static Value makeCarriedTensor(Builder &b) {
  Type element = b.mix.integers.front();
  auto type = RankedTensorType::get({4}, element);
  Values elements = {pickValue(b, element)};
  if (b.random.oneIn(3))
    return b.offer(b.create<tensor::SplatOp>(elements[0], type));
  elements.append(pickOperands(b, Types(3, element)));
  return b.offer(b.create<tensor::FromElementsOp>(type, elements));
}

static Value pickRow(Builder &b) {
  Value tensor = b.findUnused(isRow);
  if (!tensor)
    tensor = b.find(isRow);
  return tensor ? tensor : makeCarriedTensor(b);
}

static Value drawElementIndex(Builder &b, int64_t size) {
  bool counts = !b.frame->counters.empty() && b.random.oneIn(3);
  return drawSubscript(b, size, counts ? b.frame->counters.back() : nullptr);
}

Value observeTensor(Builder &b, Value tensor) {
  if (!isRow(tensor))
    return nullptr;
  Span span = {.upper = getSize(tensor)};
  Bounds bounds = makeBounds(b, span, b.indexType);
  return emitScfFor(b, bounds, getConstant(b, getElementType(tensor), 1),
                    [&](Value counter, ValueRange sum, Block *) {
                      Value element =
                          b.create<tensor::ExtractOp>(tensor, counter);
                      // Doubling makes the order of the elements count.
                      Value twice = combine(b, sum[0], sum[0]);
                      return Values{combine(b, twice, element)};
                    })[0];
}

static void emitCarriedExtract(Builder &b) {
  Value tensor = pickRow(b);
  b.offer(b.create<tensor::ExtractOp>(tensor,
                                      drawElementIndex(b, getSize(tensor))));
}

/// Changes one element of `tensor`.
static Value update(Builder &b, Value tensor) {
  Value position = drawElementIndex(b, getSize(tensor));
  Value value = pickOperand(b, getElementType(tensor));
  if (b.random.percent(70))
    value = combine(b, b.create<tensor::ExtractOp>(tensor, position), value);
  return b.create<tensor::InsertOp>(value, tensor, position);
}

static void emitCarriedInsert(Builder &b) { b.offer(update(b, pickRow(b))); }

static OpFoldResult drawSliceOffset(Builder &b, int64_t room) {
  if (b.random.oneIn(3))
    return drawElementIndex(b, room + 1);
  return b.ir.getIndexAttr(b.random.between(0, room));
}

/// Takes a slice, changes it, and puts it back, as a rule where it came from.
static Value updateCarriedSlice(Builder &b, Value tensor) {
  int64_t count = b.random.between(1, (getSize(tensor) + 1) / 2);
  int64_t room = getSize(tensor) - count;
  OpFoldResult offset = drawSliceOffset(b, room);
  OpFoldResult size = b.ir.getIndexAttr(count), one = b.ir.getIndexAttr(1);
  Value slice = b.create<tensor::ExtractSliceOp>(tensor, ArrayRef(offset),
                                                 ArrayRef(size), ArrayRef(one));
  if (count > 1 && b.random.oneIn(4))
    slice = updateCarriedSlice(b, slice);
  else if (!b.random.oneIn(6))
    slice = update(b, slice);
  if (b.random.oneIn(5))
    offset = drawSliceOffset(b, room);
  return b.create<tensor::InsertSliceOp>(slice, tensor, ArrayRef(offset),
                                         ArrayRef(size), ArrayRef(one));
}

static void emitSlice(Builder &b) {
  b.offer(updateCarriedSlice(b, pickRow(b)));
}

static Value emitSubsetLoopOn(Builder &b, Value init) {
  return emitFor(
      b, drawBounds(b), init, [&](Value, ValueRange carried, Block *entry) {
        Value tensor = carried[0];
        for (int count = b.random.pick({1, 1, 2}); count > 0; --count)
          tensor = b.random.oneIn(8) && b.place.depth < 4
                       ? emitSubsetLoopOn(b, tensor)
                       : updateCarriedSlice(b, tensor);
        b.grow(b.random.below(3));
        // The loop's own result must not count as unobserved.
        llvm::erase(b.pending, tensor);
        Values next = observeAsCarried(b, {}, entry);
        next.insert(next.begin(), tensor);
        return next;
      })[0];
}

static void emitSubsetLoop(Builder &b) { emitSubsetLoopOn(b, pickRow(b)); }

/// Each iteration of an scf.forall writes its own element of a shared tensor.
static void emitSharedOutput(Builder &b) {
  Value init = pickRow(b);
  int64_t trips = std::min(getSize(init), getMaxTrips(b));
  OpFoldResult upper = b.ir.getIndexAttr(trips), one = b.ir.getIndexAttr(1);
  Region region;
  {
    Scope scope(b, region);
    scope.repeat(trips);
    b.place.pure = true;
    OpFoldResult counter = scope.addCounter(b.indexType, {0, trips - 1});
    Value shared = region.addArgument(init.getType(), b.loc);
    b.growBody();
    Value element = observeAs(b, getElementType(init))[0];
    Value slice = b.create<tensor::FromElementsOp>(element);
    b.ir.setInsertionPointToStart(b.create<scf::InParallelOp>().getBody());
    b.create<tensor::ParallelInsertSliceOp>(slice, shared, ArrayRef(counter),
                                            ArrayRef(one), ArrayRef(one));
  }
  auto loop = b.create<scf::ForallOp>(ArrayRef(upper), init, std::nullopt);
  loop.getRegion().takeBody(region);
  b.offerAll(loop.getResults());
}

ArrayRef<Row> getSmallTensorRows() {
  static constexpr Row rows[] = {
      {"tensor.extract", Tensor, 8, emitCarriedExtract},
      {"tensor.insert", Tensor, 6, emitCarriedInsert},
      {"tensor-slice", Tensor, 6, emitSlice},
      {"subset-loop", Tensor, 4, emitSubsetLoop},
      {"shared-output", Tensor | Nests, 3, emitSharedOutput},
  };
  return rows;
}

} // namespace regionfuzz::gen
