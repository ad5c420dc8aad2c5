//===- Shaped.cpp - What tensors, vectors and buffers share ---------------===//

#include "generators/tensor/Shaped.h"
#include "generators/memory/Memory.h"
#include "generators/scalar/Scalars.h"
#include "generators/tensor/TensorOperands.h"
#include "generators/vector/VectorOperands.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;

namespace regionfuzz::gen {

bool isElement(Type type) {
  return isScalar(type) && !type.isIndex() && getWidth(type) >= 8;
}

Type getElementType(Value shaped) { return getElementTypeOrSelf(shaped); }

Type drawElementType(Builder &b) {
  bool isUsual = !b.random.oneIn(8);
  if (b.mix.has(Float) && isUsual)
    return b.mix.floatType;
  Type type = isUsual ? b.mix.integers.front() : b.random.pick(b.mix.integers);
  return isElement(type) ? type : b.ir.getI32Type();
}

Type drawWiderType(Builder &b, Type type) {
  unsigned width = getWidth(type);
  if (width == 64 || !b.random.oneIn(4))
    return type;
  if (isa<FloatType>(type) || b.random.oneIn(4))
    return width < 32 ? Type(b.ir.getF32Type()) : b.ir.getF64Type();
  return b.ir.getIntegerType(width < 32 ? 32 : 64);
}

Sizes getSizes(const Builder &b, Value shaped) {
  auto type = cast<ShapedType>(shaped.getType());
  if (type.hasStaticShape())
    return Sizes(type.getShape());
  return isa<MemRefType>(type) ? b.buffers.at(shaped).sizes
                               : b.tensorSizes.at(shaped);
}

int64_t countElements(ArrayRef<int64_t> sizes) {
  return ShapedType::getNumElements(sizes);
}

int64_t getMaxElements(const Builder &b) {
  return std::clamp<int64_t>(192 / b.place.runs, 8, 64);
}

int64_t drawSize(Builder &b) {
  if (b.random.percent(b.mix.unitSizes))
    return 1;
  if (b.random.percent(b.mix.evenSizes))
    return b.random.pick({2, 4, 4, 8, 16});
  // Sizes that agree let more ops fit together, and let a mix-up verify.
  return b.random.oneIn(3) ? b.mix.extent / 2
                           : b.random.pick({2, 2, 3, 3, 4, 4, 4, 5, 6, 7, 8});
}

Sizes drawSizes(Builder &b, int64_t rank, int64_t most) {
  Sizes sizes;
  while (std::ssize(sizes) < rank)
    sizes.push_back(drawSize(b));
  while (countElements(sizes) > std::max<int64_t>(most, 1)) {
    int64_t &largest = *llvm::max_element(sizes);
    largest = (largest + 1) / 2;
  }
  return sizes;
}

int64_t drawDivisor(Random &random, int64_t number) {
  Sizes divisors;
  for (int64_t divisor = 2; divisor < number; ++divisor)
    if (number % divisor == 0)
      divisors.push_back(divisor);
  return divisors.empty() || random.oneIn(4) ? random.pick<int64_t>({1, number})
                                             : random.pick(divisors);
}

Sizes getSequence(int64_t count) {
  return llvm::to_vector<4>(llvm::seq(count));
}

Sizes drawPermutation(Random &random, int64_t count) {
  Sizes order = getSequence(count);
  random.shuffle(order);
  return order;
}

Sizes drawSubset(Random &random, int64_t count, int64_t least) {
  Sizes subset = drawPermutation(random, count);
  subset.resize(random.between(least, count));
  llvm::sort(subset);
  return subset;
}

Sizes select(ArrayRef<int64_t> sizes, ArrayRef<int64_t> positions) {
  return llvm::map_to_vector<4>(positions,
                                [&](int64_t at) { return sizes[at]; });
}

AffineMap getProjection(Builder &b, int64_t count,
                        ArrayRef<int64_t> positions) {
  auto results = llvm::map_to_vector(
      positions, [&](int64_t at) { return b.ir.getAffineDimExpr(at); });
  return AffineMap::get(count, 0, results, b.ir.getContext());
}

Value getOpaqueIndex(Builder &b, int64_t number) {
  if (Value known = b.frame->opaqueIndices.lookup(number))
    return known;
  Value index = b.inPrologue([&] {
    Value any = pickValue(b, b.indexType), bound = getIndex(b, number);
    Value atMost = b.create<arith::MinSIOp>(any, bound);
    Value exact = b.create<arith::MaxSIOp>(atMost, bound);
    b.describe(exact, {number, number});
    return exact;
  });
  return b.frame->opaqueIndices[number] = index;
}

Value getOpaqueFalse(Builder &b) {
  Value zero = getOpaqueIndex(b, 0);
  return b.create<arith::CmpIOp>(arith::CmpIPredicate::ne, zero,
                                 getIndex(b, 0));
}

Value getDynamicIndex(Builder &b, int64_t number) {
  return b.random.oneIn(3) ? getIndex(b, number) : getOpaqueIndex(b, number);
}

OpFoldResult getMixedIndex(Builder &b, int64_t number) {
  if (b.random.percent(b.mix.dynamicSizes))
    return getDynamicIndex(b, number);
  return b.ir.getIndexAttr(number);
}

Value drawPosition(Builder &b, int64_t most) {
  bool counts = !b.frame->counters.empty() && b.random.oneIn(2);
  return drawSubscript(b, most + 1,
                       counts ? b.frame->counters.back() : nullptr);
}

Values drawIndices(Builder &b, ArrayRef<int64_t> sizes) {
  Values indices;
  for (int64_t size : sizes)
    indices.push_back(drawPosition(b, size - 1));
  return indices;
}

Regrouping drawCollapse(Builder &b, Value source) {
  Regrouping to;
  Sizes from = getSizes(b, source);
  if (cast<ShapedType>(source.getType()).hasStaticShape() &&
      countElements(from) == 1 && b.random.oneIn(2))
    return to;
  size_t merged = b.random.below(std::max<size_t>(from.size() - 1, 1)) + 1;
  for (auto [dim, size] : llvm::enumerate(from)) {
    if (dim == 0 || (dim != merged && b.random.percent(60))) {
      to.groups.emplace_back();
      to.sizes.push_back(1);
    }
    to.groups.back().push_back(dim);
    to.sizes.back() *= size;
  }
  return to;
}

Regrouping drawExpansion(Builder &b, Value source) {
  Regrouping to;
  Sizes from = getSizes(b, source);
  auto add = [&](int64_t size, bool isDynamic) {
    to.sizes.push_back(size);
    to.shape.push_back(isDynamic ? ShapedType::kDynamic : size);
    to.operands.push_back(isDynamic ? OpFoldResult(getDynamicIndex(b, size))
                                    : b.ir.getIndexAttr(size));
  };
  if (from.empty())
    add(1, false);
  size_t split = b.random.below(std::max<size_t>(from.size(), 1));
  for (auto [dim, size] : llvm::enumerate(from)) {
    Sizes factors = {size};
    for (bool splits = dim == split || (from.size() < 4 && b.random.oneIn(4));
         splits;
         splits = factors.size() == 2 && from.size() < 3 && b.random.oneIn(4)) {
      factors.push_back(drawDivisor(b.random, factors[0]));
      factors[0] /= factors.back();
    }
    size_t open = b.random.below(factors.size());
    to.groups.emplace_back();
    for (auto [position, factor] : llvm::enumerate(factors)) {
      to.groups.back().push_back(to.sizes.size());
      add(factor, cast<ShapedType>(source.getType()).isDynamicDim(dim) &&
                      (position == open || b.random.oneIn(4)));
    }
  }
  return to;
}

Value getAggregateConstant(Builder &b, ShapedType type,
                           ArrayRef<int64_t> numbers) {
  Type element = type.getElementType();
  SmallVector<Attribute> elements;
  for (int64_t number : numbers)
    if (isa<FloatType>(element))
      elements.push_back(b.ir.getFloatAttr(element, number));
    else
      elements.push_back(IntegerAttr::get(
          element, APInt(64, number, true).sextOrTrunc(getWidth(element))));
  return b.create<arith::ConstantOp>(DenseElementsAttr::get(type, elements));
}

Value drawAggregateConstant(Builder &b, ShapedType type) {
  Sizes numbers(type.getNumElements(), b.random.pick({0, 0, 1, 1, -1, 2, 5}));
  if (!b.random.oneIn(3))
    for (int64_t &number : numbers)
      number = b.random.between(-4, 9);
  return getAggregateConstant(b, type, numbers);
}

Value splat(Builder &b, Value scalar, ShapedType type) {
  return b
      .create(isa<VectorType>(type) ? "vector.broadcast" : "tensor.splat",
              scalar, type)
      ->getResult(0);
}

Value computeChecksum(Builder &b, Value aggregate) {
  Sizes sizes = getSizes(b, aggregate), weights;
  Type element = getElementType(aggregate);
  bool isFloat = isa<FloatType>(element);
  // An odd factor loses no bit of an integer, and a small one keeps a sum of
  // floats exact.
  for (int64_t index : llvm::seq(countElements(sizes)))
    weights.push_back(isFloat ? index % 7 + 1 : 2 * index + 1);
  if (isFloat && getWidth(element) < 32)
    element = b.ir.getF32Type();
  auto type = cast<ShapedType>(aggregate.getType()).clone(sizes, element);
  Value factors = getAggregateConstant(b, type, weights);
  return isa<VectorType>(type) ? multiplyAndSumVector(b, aggregate, factors)
                               : multiplyAndSumTensor(b, aggregate, factors);
}

} // namespace regionfuzz::gen
