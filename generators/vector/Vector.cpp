//===- Vector.cpp - Rows that make vectors and move their lanes -----------===//

#include "generators/scalar/Scalars.h"
#include "generators/vector/VectorOperands.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;

namespace regionfuzz::gen {

int64_t getMaxLanes(const Builder &b) {
  return std::min<int64_t>(getMaxElements(b), 32);
}

VectorType drawVectorType(Builder &b, Range ranks) {
  int64_t rank =
      std::clamp<int64_t>(b.random.pick({0, 1, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3}),
                          ranks.low, ranks.high);
  Sizes shape = drawSizes(b, rank, getMaxLanes(b));
  return VectorType::get(shape, drawElementType(b));
}

Value pickVector(Builder &b, Range ranks) {
  auto suits = [&](Value value) {
    auto type = dyn_cast<VectorType>(value.getType());
    return type && isElement(type.getElementType()) &&
           ranks.contains(type.getRank()) &&
           type.getNumElements() <= getMaxElements(b);
  };
  Value vector = b.random.oneIn(8) ? nullptr : b.findUnused(suits);
  if (!vector && !b.random.oneIn(4))
    vector = b.find(suits);
  return vector ? vector : pickValue(b, drawVectorType(b, ranks));
}

Value pickVectorOrScalar(Builder &b, ArrayRef<int64_t> shape, Type element) {
  return pickOperand(b,
                     shape.empty() ? element : VectorType::get(shape, element));
}

Value drawMask(Builder &b, ArrayRef<int64_t> shape, ArrayRef<int64_t> limits) {
  auto type = VectorType::get(shape, b.boolType);
  bool isFree = shape == limits;
  if (isFree && b.random.oneIn(5)) {
    Type compared = type.clone(b.ir.getI8Type());
    Value lhs = pickValue(b, compared);
    return b.create<arith::CmpIOp>(arith::CmpIPredicate::slt, lhs,
                                   drawConstant(b, compared));
  }
  if (isFree && b.random.oneIn(6)) {
    Sizes lanes(type.getNumElements());
    for (int64_t &lane : lanes)
      lane = b.random.below(2);
    return getAggregateConstant(b, type, lanes);
  }
  Sizes bounds;
  for (int64_t limit : limits)
    bounds.push_back(b.random.oneIn(2) ? limit : b.random.between(1, limit));
  if (b.random.oneIn(3)) {
    if (b.random.oneIn(8))
      llvm::fill(bounds, 0);
    return b.create<vector::ConstantMaskOp>(type, ArrayRef(bounds));
  }
  Values operands;
  for (auto [bound, limit, size] : llvm::zip(bounds, limits, shape)) {
    // A bound is clamped to its dimension.
    Range range = {b.random.pick({-1, 0, 1, 1}), limit + (limit == size)};
    operands.push_back(b.random.oneIn(3) ? pickBounded(b, b.indexType, range)
                                         : getDynamicIndex(b, bound));
  }
  return b.create<vector::CreateMaskOp>(type, operands);
}

Operation *wrapInMask(Builder &b, Operation *op, Value mask,
                      Value passThrough) {
  b.opCount += 2;
  return vector::maskOperation(b.ir, op, mask, passThrough);
}

static void emitElementwise(Builder &b) {
  Value lhs = pickVector(b);
  VectorType type = getVectorType(lhs);
  Value rhs = b.random.oneIn(4)
                  ? splat(b, pickValue(b, type.getElementType()), type)
                  : pickOperand(b, type);
  if (type.getRank() > 0 && b.random.oneIn(8))
    b.compute<arith::SelectOp>(drawMask(b, type.getShape(), type.getShape()),
                               lhs, rhs);
  else if (isa<FloatType>(type.getElementType()) && b.random.oneIn(6))
    b.compute<vector::FMAOp>(lhs, rhs, pickOperand(b, type));
  else
    b.offer(applyElementwise(b, lhs, rhs));
}

static void emitUnary(Builder &b) {
  Value operand = pickVector(b);
  Value result = (b.random.oneIn(3) ? applyUnary : applyCast)(b, operand);
  if (result != operand)
    b.offer(result);
}

static void emitBroadcast(Builder &b) {
  if (b.random.oneIn(3)) {
    VectorType type = drawVectorType(b, {0, 3});
    b.offer(splat(b, pickValue(b, type.getElementType()), type));
    return;
  }
  Value source = pickVector(b, {0, 2});
  Sizes shape = getSizes(b, source);
  if (!b.random.oneIn(4))
    shape.insert(shape.begin(), 1);
  for (int64_t &size : shape)
    if (size == 1 && !b.random.oneIn(4))
      size = drawSizes(b, 1, getMaxLanes(b) / countElements(shape))[0];
  b.offer(b.create<vector::BroadcastOp>(
      VectorType::get(shape, getElementType(source)), source));
}

/// Draws the position of a lane or of a part of `vector`.
static SmallVector<OpFoldResult> drawPlace(Builder &b, Value vector) {
  Sizes shape = getSizes(b, vector);
  if (!shape.empty())
    shape.resize(b.random.between(1, shape.size()));
  SmallVector<OpFoldResult> position;
  for (int64_t size : shape)
    position.push_back(b.ir.getIndexAttr(b.random.below(size)));
  // Only the last dimension of a vector can be indexed at run time in LLVM.
  if (!shape.empty() && std::ssize(shape) == getVectorType(vector).getRank() &&
      b.random.oneIn(3))
    position.back() = drawPosition(b, shape.back() - 1);
  return position;
}

static void emitExtract(Builder &b) {
  Value source = pickVector(b);
  b.offer(b.create<vector::ExtractOp>(source, ArrayRef(drawPlace(b, source))));
}

static void emitInsert(Builder &b) {
  Value whole = pickVector(b);
  VectorType type = getVectorType(whole);
  for (int count = b.random.pick({1, 1, 2, 3}); count > 0; --count) {
    auto position = drawPlace(b, whole);
    Value part = pickVectorOrScalar(
        b, type.getShape().drop_front(position.size()), type.getElementType());
    whole =
        b.offer(b.create<vector::InsertOp>(part, whole, ArrayRef(position)));
  }
}

static void emitTranspose(Builder &b) {
  Value source = pickVector(b, {2, 4});
  b.offer(b.create<vector::TransposeOp>(
      source, drawPermutation(b.random, getVectorType(source).getRank())));
}

static void emitShapeCast(Builder &b) {
  Value source = pickVector(b, {0, 4});
  Sizes shape = getSizes(b, source);
  if (b.random.oneIn(2)) {
    llvm::erase(shape, 1);
    if (shape.size() < 3 && !b.random.oneIn(3))
      shape.insert(shape.begin() + b.random.below(shape.size() + 1), 1);
  } else {
    shape = {countElements(shape)};
    for (int count = b.random.below(3); count > 0; --count) {
      shape.push_back(drawDivisor(b.random, shape[0]));
      shape[0] /= shape.back();
    }
  }
  b.offer(b.create<vector::ShapeCastOp>(
      VectorType::get(shape, getElementType(source)), source));
}

static void emitShuffle(Builder &b) {
  Value lhs = pickVector(b);
  Sizes shape = getSizes(b, lhs);
  int64_t rows = 2, length = 1;
  if (!shape.empty()) {
    rows = shape[0];
    length = countElements(shape) / rows;
    if (b.random.oneIn(3))
      shape[0] = drawSizes(b, 1, getMaxLanes(b) / length)[0];
    rows += shape[0];
  }
  Value rhs = pickOperand(b, VectorType::get(shape, getElementType(lhs)));
  Sizes mask(drawSizes(b, 1, getMaxLanes(b) / length)[0]);
  int64_t next = b.random.below(rows);
  bool isRun = b.random.oneIn(3);
  for (int64_t &row : mask)
    row = isRun ? next++ % rows : b.random.below(rows);
  b.offer(b.create<vector::ShuffleOp>(lhs, rhs, ArrayRef(mask)));
}

static void emitInterleave(Builder &b) {
  Value source = pickVector(b);
  Sizes shape = getSizes(b, source);
  if (!shape.empty() && shape.back() % 2 == 0 && b.random.oneIn(2))
    b.offerAll(b.create<vector::DeinterleaveOp>(source).getResults());
  else
    b.offer(b.create<vector::InterleaveOp>(source,
                                           pickOperand(b, source.getType())));
}

static void emitVectorExtractSlice(Builder &b) {
  Value source = pickVector(b, {1, 4});
  Sizes sizes = getSizes(b, source), offsets;
  sizes.resize(b.random.between(1, sizes.size()));
  for (int64_t &size : sizes) {
    offsets.push_back(b.random.oneIn(3) ? 0 : b.random.below(size));
    size = b.random.between(1, size - offsets.back());
  }
  b.offer(b.create<vector::ExtractStridedSliceOp>(source, offsets, sizes,
                                                  Sizes(sizes.size(), 1)));
}

static void emitVectorInsertSlice(Builder &b) {
  Value whole = pickVector(b, {1, 4});
  Sizes shape = getSizes(b, whole), offsets, sizes;
  size_t leading = b.random.below(shape.size());
  for (auto [dim, size] : llvm::enumerate(shape)) {
    offsets.push_back(b.random.oneIn(3) ? 0 : b.random.below(size));
    if (dim >= leading)
      sizes.push_back(b.random.between(1, size - offsets.back()));
  }
  Value part = pickOperand(b, VectorType::get(sizes, getElementType(whole)));
  b.offer(b.create<vector::InsertStridedSliceOp>(part, whole, offsets,
                                                 Sizes(sizes.size(), 1)));
}

static void emitBitCast(Builder &b) {
  Value source = pickVector(b, {1, 3});
  Sizes shape = getSizes(b, source);
  // The bits of a NaN are open, so floats are only made.
  if (isa<FloatType>(getElementType(source)))
    source = pickValue(b, VectorType::get(shape, b.ir.getI32Type()));
  int64_t bits = shape.back() * getWidth(getElementType(source));
  int64_t width = 8 << b.random.below(4);
  while (bits % width != 0)
    width /= 2;
  shape.back() = bits / width;
  b.offer(b.create<vector::BitCastOp>(
      VectorType::get(shape, b.ir.getIntegerType(width)), source));
}

/// Builds a vector from scalars, which may be the lanes of another.
static void emitFromElements(Builder &b) {
  Sizes shape = drawSizes(b, b.random.pick({0, 1, 1, 1, 2, 2}), 6);
  auto type = VectorType::get(shape, drawElementType(b));
  Values lanes;
  if (b.random.oneIn(2)) {
    lanes =
        pickOperands(b, Types(type.getNumElements(), type.getElementType()));
  } else {
    lanes = b.create("vector.to_elements", pickValue(b, type),
                     Types(type.getNumElements(), type.getElementType()))
                ->getResults();
    if (b.random.oneIn(2))
      b.random.shuffle(lanes);
    if (b.random.oneIn(2))
      lanes[0] = pickOperand(b, type.getElementType());
  }
  b.offer(b.create<vector::FromElementsOp>(type, lanes));
}

static void emitStep(Builder &b) {
  Value source = pickVector(b, {1, 1});
  VectorType type = getVectorType(source), indices = type.clone(b.indexType);
  Value step = b.create<vector::StepOp>(indices);
  Value limit = splat(b, drawPosition(b, type.getNumElements()), indices);
  Value mask = b.create<arith::CmpIOp>(arith::CmpIPredicate(b.random.below(10)),
                                       step, limit);
  b.compute<arith::SelectOp>(mask, source, pickOperand(b, type));
}

/// A matrix of the size that a target's registers hold, for which some
/// lowerings have code of their own.
static void emitRegisterTile(Builder &b) {
  if (b.place.runs > 2)
    return;
  Sizes shape = {b.random.pick({8, 16, 16}), b.random.pick({8, 16, 16})};
  auto type = VectorType::get(shape, drawElementType(b));
  Value tile = pickValue(b, type);
  if (b.random.oneIn(2)) {
    b.offer(b.create<vector::TransposeOp>(tile, Sizes{1, 0}));
    return;
  }
  Value mask = drawMask(b, shape, shape);
  b.compute<arith::SelectOp>(mask, tile, pickValue(b, type));
}

ArrayRef<Row> getVectorRows() {
  static constexpr unsigned flags = Structured | Vector;
  static constexpr Row rows[] = {
      {"vector-elementwise", flags, 12, emitElementwise},
      {"vector-unary", flags, 4, emitUnary},
      {"vector.broadcast", flags | Theme, 8, emitBroadcast},
      {"vector.extract", flags | Theme, 8, emitExtract},
      {"vector.insert", flags | Theme, 6, emitInsert},
      {"vector.transpose", flags | Theme, 7, emitTranspose},
      {"vector.shape_cast", flags | Theme, 8, emitShapeCast},
      {"vector.shuffle", flags, 4, emitShuffle},
      {"vector.interleave", flags, 3, emitInterleave},
      {"vector.extract_strided_slice", flags | Theme, 6,
       emitVectorExtractSlice},
      {"vector.insert_strided_slice", flags, 5, emitVectorInsertSlice},
      {"vector.bitcast", flags, 3, emitBitCast},
      {"vector.from_elements", flags, 3, emitFromElements},
      {"vector.step", flags, 1, emitStep},
      {"register-tile", flags, 1, emitRegisterTile},
  };
  return rows;
}

} // namespace regionfuzz::gen
