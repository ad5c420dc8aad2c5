//===- TensorOperands.cpp - Tensors for the rows to work on ---------------===//

#include "generators/tensor/TensorOperands.h"
#include "generators/linalg/Linalg.h"
#include "generators/scalar/Scalars.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;

namespace regionfuzz::gen {

Value setSizes(Builder &b, Value tensor, Sizes sizes) {
  b.tensorSizes[tensor] = std::move(sizes);
  return tensor;
}

Value offerTensor(Builder &b, Value tensor, Sizes sizes) {
  return b.offer(setSizes(b, tensor, std::move(sizes)));
}

int64_t drawRank(Builder &b, Range ranks) {
  return std::clamp<int64_t>(
      b.random.pick({0, 1, 1, 1, 2, 2, 2, 2, 2, 2, 3, 3, 3, 4}), ranks.low,
      ranks.high);
}

static bool isTensor(Value value) {
  return isa<RankedTensorType>(value.getType()) &&
         isElement(getElementType(value));
}

Value findTensor(Builder &b, Range ranks) {
  auto suits = [&](Value value) {
    if (!isTensor(value))
      return false;
    Sizes sizes = getSizes(b, value);
    return ranks.contains(sizes.size()) &&
           Range{1, getMaxElements(b)}.contains(countElements(sizes));
  };
  Value tensor = b.random.oneIn(8) ? nullptr : b.findUnused(suits);
  return tensor || b.random.oneIn(4) ? tensor : b.find(suits);
}

Value castTensor(Builder &b, Value tensor, ArrayRef<int64_t> shape) {
  auto type = cast<RankedTensorType>(tensor.getType());
  if (type.getShape() == shape)
    return tensor;
  return setSizes(b, b.create<tensor::CastOp>(type.clone(shape), tensor),
                  getSizes(b, tensor));
}

/// Returns the size of a tensor in scope that happens to be `size`, or null.
static Value findSize(Builder &b, int64_t size) {
  Value like = b.find([&](Value value) {
    return isTensor(value) && !value.use_empty() &&
           llvm::is_contained(getSizes(b, value), size);
  });
  if (!like)
    return nullptr;
  Sizes sizes = getSizes(b, like);
  return b.create<tensor::DimOp>(
      like, getIndex(b, llvm::find(sizes, size) - sizes.begin()));
}

RankedTensorType drawTensorType(Builder &b, ArrayRef<int64_t> sizes,
                                Type element, Values &dynamicSizes) {
  Sizes shape(sizes);
  for (int64_t &size : shape) {
    if (!b.random.percent(b.mix.dynamicSizes))
      continue;
    Value operand = b.random.oneIn(2) ? findSize(b, size) : nullptr;
    dynamicSizes.push_back(operand ? operand : getDynamicIndex(b, size));
    size = ShapedType::kDynamic;
  }
  return RankedTensorType::get(shape, element);
}

/// Opens some sizes of a static tensor. A cast folds away, and a slice of
/// opaque sizes does not.
static Value hideSizes(Builder &b, Value tensor) {
  Sizes sizes = getSizes(b, tensor), shape;
  SmallVector<OpFoldResult> mixed;
  bool slices = b.random.percent(60);
  for (int64_t size : sizes) {
    bool hides = b.random.percent(b.mix.dynamicSizes);
    shape.push_back(hides ? ShapedType::kDynamic : size);
    if (hides && slices)
      mixed.push_back(getOpaqueIndex(b, size));
    else
      mixed.push_back(b.ir.getIndexAttr(size));
  }
  if (shape == sizes || !slices || countElements(sizes) == 0)
    return castTensor(b, tensor, shape);
  SmallVector<OpFoldResult> zeros(sizes.size(), b.ir.getIndexAttr(0)),
      ones(sizes.size(), b.ir.getIndexAttr(1));
  return setSizes(
      b, b.create<tensor::ExtractSliceOp>(tensor, zeros, mixed, ones), sizes);
}

static Value makeTensor(Builder &b, ArrayRef<int64_t> sizes, Type element) {
  auto type = RankedTensorType::get(sizes, element);
  Value tensor =
      b.random.percent(b.mix.constants / 2) ? nullptr : b.addArgument(type);
  return hideSizes(b, tensor ? tensor : drawAggregateConstant(b, type));
}

Value pickTensor(Builder &b, Range ranks) {
  if (Value tensor = findTensor(b, ranks))
    return tensor;
  Sizes sizes = drawSizes(b, drawRank(b, ranks), getMaxElements(b));
  return makeTensor(b, sizes, drawElementType(b));
}

static Value findTensorOf(Builder &b, ArrayRef<int64_t> sizes, Type element) {
  auto suits = [&](Value value) {
    return isTensor(value) && getElementType(value) == element &&
           ArrayRef<int64_t>(getSizes(b, value)) == sizes;
  };
  Value tensor = b.findUnused(suits);
  return tensor || b.random.oneIn(2) ? tensor : b.find(suits);
}

Value pickTensorOf(Builder &b, ArrayRef<int64_t> sizes, Type element) {
  Value tensor = b.random.oneIn(3) ? nullptr : findTensorOf(b, sizes, element);
  return tensor ? tensor : makeTensor(b, sizes, element);
}

Value makeEmptyTensor(Builder &b, ArrayRef<int64_t> sizes, Type element) {
  Values dynamicSizes;
  RankedTensorType type = drawTensorType(b, sizes, element, dynamicSizes);
  return setSizes(b, b.create<tensor::EmptyOp>(type, dynamicSizes),
                  Sizes(sizes));
}

Value pickDestination(Builder &b, ArrayRef<int64_t> sizes, Type element,
                      bool isRead) {
  if (b.random.percent(isRead ? 55 : 30))
    return pickTensorOf(b, sizes, element);
  Value fresh = makeEmptyTensor(b, sizes, element);
  if (!isRead && !b.random.oneIn(8))
    return fresh;
  Value scalar =
      b.random.oneIn(2) ? getConstant(b, element, 0) : pickOperand(b, element);
  return b.expose(fill(b, scalar, fresh));
}

} // namespace regionfuzz::gen
