//===- Tensor.cpp - Rows that make, read and reshape tensors --------------===//

#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "generators/linalg/Linalg.h"
#include "generators/scalar/Scalars.h"
#include "generators/tensor/TensorOperands.h"

using namespace mlir;

namespace regionfuzz::gen {

static RankedTensorType getTensorType(Value tensor) {
  return cast<RankedTensorType>(tensor.getType());
}

static void emitElement(Builder &b) {
  Value tensor = pickTensor(b);
  Sizes sizes = getSizes(b, tensor);
  Values indices = drawIndices(b, sizes);
  if (b.random.oneIn(2)) {
    Value scalar = pickOperand(b, getElementType(tensor));
    tensor = offerTensor(b, b.create<tensor::InsertOp>(scalar, tensor, indices),
                         sizes);
    if (b.random.oneIn(2))
      return;
    if (b.random.oneIn(2))
      indices = drawIndices(b, sizes);
  }
  b.offer(b.create<tensor::ExtractOp>(tensor, indices));
}

static void emitTensorDim(Builder &b) {
  Value tensor = pickTensor(b, {1, 6});
  Sizes sizes = getSizes(b, tensor);
  size_t dim = b.random.below(sizes.size());
  if (b.random.oneIn(8))
    b.offer(b.create<tensor::RankOp>(tensor));
  else
    b.offer(b.create<tensor::DimOp>(tensor, getIndex(b, dim)),
            {sizes[dim], sizes[dim]});
}

static void emitTensorCast(Builder &b) {
  Value tensor = pickTensor(b, {1, 6});
  Sizes sizes = getSizes(b, tensor), shape = sizes;
  for (int64_t &size : shape)
    if (b.random.oneIn(2))
      size = ShapedType::kDynamic;
  if (b.random.oneIn(8))
    tensor = b.create<tensor::CastOp>(
        UnrankedTensorType::get(getElementType(tensor)), tensor);
  offerTensor(b,
              b.create<tensor::CastOp>(
                  RankedTensorType::get(shape, getElementType(tensor)), tensor),
              sizes);
}

static void emitTensorElementwise(Builder &b) {
  Value lhs = pickTensor(b);
  Sizes sizes = getSizes(b, lhs);
  Value result = b.random.oneIn(4) ? applyCast(b, lhs) : lhs;
  if (result == lhs) {
    Value rhs = pickTensorOf(b, sizes, getElementType(lhs));
    result = applyElementwise(
        b, lhs, castTensor(b, rhs, getTensorType(lhs).getShape()));
  }
  offerTensor(b, result, sizes);
}

/// Gives `op` a region that computes an element from its indices.
static void addElementRegion(Builder &b, Operation *op, const Sizes &sizes) {
  Type element = getElementType(op->getResult(0));
  Region region;
  {
    PayloadScope scope(b, region, countElements(sizes));
    Values operands;
    for (int64_t size : sizes)
      operands.push_back(
          scope.addCounter(b.indexType, {0, std::max<int64_t>(size - 1, 0)}));
    operands.push_back(pickOperand(b, element));
    b.create<tensor::YieldOp>(computeElement(b, operands, element));
  }
  op->getRegion(0).takeBody(region);
}

static void emitSource(Builder &b) {
  unsigned kind = b.random.below(3);
  Sizes sizes =
      drawSizes(b, drawRank(b, {0, 3}), kind == 0 ? 6 : getMaxElements(b));
  Type element = drawElementType(b);
  if (kind == 0) {
    b.offer(b.create<tensor::FromElementsOp>(
        RankedTensorType::get(sizes, element),
        pickOperands(b, Types(countElements(sizes), element))));
    return;
  }
  Values dynamicSizes;
  RankedTensorType type = drawTensorType(b, sizes, element, dynamicSizes);
  Operation *op = nullptr;
  if (kind == 1) {
    op = b.create<tensor::SplatOp>(pickOperand(b, element), type, dynamicSizes);
  } else {
    op = b.create<tensor::GenerateOp>(type, dynamicSizes);
    addElementRegion(b, op, sizes);
  }
  offerTensor(b, op->getResult(0), sizes);
}

Value padTensor(Builder &b, Value source) {
  Sizes sizes = getSizes(b, source);
  SmallVector<OpFoldResult> low, high;
  bool onlyHigh = b.random.oneIn(2);
  for (int64_t &size : sizes)
    for (auto *amounts : {&low, &high}) {
      int64_t amount = b.random.pick({0, 0, 1, 1, 2, 3});
      if ((onlyHigh && amounts == &low) ||
          countElements(sizes) > getMaxElements(b))
        amount = 0;
      amounts->push_back(getMixedIndex(b, amount));
      size += amount;
    }
  // The result may be more static than the operands.
  Type type;
  if (b.random.oneIn(2))
    type = getTensorType(source).clone(sizes);
  Value padding = pickOperand(b, getElementType(source));
  auto pad = b.create<tensor::PadOp>(type, source, low, high, padding,
                                     /*nofold=*/b.random.oneIn(6));
  if (b.random.oneIn(6))
    addElementRegion(b, pad, sizes);
  return offerTensor(b, pad, sizes);
}

static void emitPad(Builder &b) {
  Value padded = padTensor(b, pickTensor(b, {1, 4}));
  if (b.random.oneIn(6))
    padTensor(b, padded);
}

Value concatenate(Builder &b, Value source) {
  Sizes total = getSizes(b, source), part = total;
  size_t dim = b.random.below(total.size());
  Values parts = {source};
  for (int count = b.random.pick({0, 1, 1, 1, 1, 2}); count > 0; --count) {
    part[dim] = b.random.pick({0, 1, 1, 2, 2, 3});
    total[dim] += part[dim];
    parts.push_back(pickTensorOf(b, part, getElementType(source)));
  }
  b.random.shuffle(parts);
  return offerTensor(b, b.create<tensor::ConcatOp>(dim, parts), total);
}

static void emitConcat(Builder &b) { concatenate(b, pickTensor(b, {1, 4})); }

static Value collapse(Builder &b, Value source) {
  if (getTensorType(source).getRank() == 0)
    return source;
  Regrouping to = drawCollapse(b, source);
  return offerTensor(b, b.create<tensor::CollapseShapeOp>(source, to.groups),
                     to.sizes);
}

static Value expand(Builder &b, Value source) {
  Regrouping to = drawExpansion(b, source);
  return offerTensor(
      b,
      b.create<tensor::ExpandShapeOp>(getTensorType(source).clone(to.shape),
                                      source, to.groups, to.operands),
      to.sizes);
}

/// One reshape after another is what the folds look for.
static void reshapeAgain(Builder &b, Value tensor) {
  if (b.random.oneIn(3))
    (b.random.oneIn(2) ? collapse : expand)(b, tensor);
}

static void emitCollapse(Builder &b) {
  reshapeAgain(b, collapse(b, pickTensor(b, {2, 6})));
}

static void emitExpand(Builder &b) {
  reshapeAgain(b, expand(b, pickTensor(b, {0, 3})));
}

static void emitReshape(Builder &b) {
  Value source = pickTensor(b, {1, 4});
  Sizes sizes = {countElements(getSizes(b, source))};
  for (int count = b.random.below(3); count > 0; --count) {
    sizes.push_back(drawDivisor(b.random, sizes[0]));
    sizes[0] /= sizes.back();
  }
  Values operands;
  Sizes shape = sizes;
  for (int64_t &size : shape) {
    operands.push_back(getDynamicIndex(b, size));
    if (b.random.percent(b.mix.dynamicSizes))
      size = ShapedType::kDynamic;
  }
  Value list = b.create<tensor::FromElementsOp>(operands);
  offerTensor(b,
              b.create<tensor::ReshapeOp>(getTensorType(source).clone(shape),
                                          source, list),
              sizes);
}

/// Gathers some slices along one dimension, and may scatter them elsewhere.
static void emitTensorGather(Builder &b) {
  Value source = pickTensor(b, {1, 3});
  Sizes sizes = getSizes(b, source), shape = sizes;
  source = castTensor(b, source, sizes);
  int64_t dim = b.random.below(sizes.size());
  int64_t count = b.random.between(1, sizes[dim]);
  auto drawCoordinates = [&] {
    Sizes coordinates = drawPermutation(b.random, sizes[dim]);
    return getAggregateConstant(b,
                                RankedTensorType::get({count, 1}, b.indexType),
                                ArrayRef(coordinates).take_front(count));
  };
  shape[dim] = 1;
  if (b.random.oneIn(2))
    shape.erase(shape.begin() + dim);
  shape.insert(shape.begin(), count);
  Value slices = b.offer(
      b.create<tensor::GatherOp>(getTensorType(source).clone(shape), source,
                                 drawCoordinates(), ArrayRef(dim)));
  if (b.random.oneIn(2))
    b.offer(b.create<tensor::ScatterOp>(source.getType(), slices, source,
                                        drawCoordinates(), ArrayRef(dim),
                                        /*unique=*/true));
}

ArrayRef<Row> getTensorRows() {
  static constexpr unsigned flags = Structured | Tensor;
  static constexpr Row rows[] = {
      {"tensor-element", flags, 6, emitElement},
      {"tensor.dim", flags, 3, emitTensorDim},
      {"tensor.cast", flags, 4, emitTensorCast},
      {"tensor-elementwise", flags, 5, emitTensorElementwise},
      {"tensor-source", flags, 5, emitSource},
      {"tensor.pad", flags | Theme, 10, emitPad},
      {"tensor.concat", flags | Theme, 5, emitConcat},
      {"tensor.collapse_shape", flags | Theme, 8, emitCollapse},
      {"tensor.expand_shape", flags | Theme, 8, emitExpand},
      {"tensor.reshape", flags, 2, emitReshape},
      {"tensor.gather", flags | Rare, 2, emitTensorGather},
  };
  return rows;
}

} // namespace regionfuzz::gen
