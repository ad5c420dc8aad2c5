//===- SubByte.cpp - Rows of integers that are narrower than a byte -------===//
//
// Other rows cannot compute with such elements, so these offer only what they
// have widened again.
//
//===----------------------------------------------------------------------===//

#include "generators/scalar/Scalars.h"
#include "generators/vector/VectorOperands.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;

namespace regionfuzz::gen {

static Type drawSubByteType(Builder &b) {
  return b.ir.getIntegerType(b.random.pick({4, 4, 2}));
}

/// Returns `type` with the same bits in lanes of `element`.
static VectorType repack(VectorType type, Type element) {
  Sizes shape(type.getShape());
  shape.back() = shape.back() * type.getElementTypeBitWidth() /
                 element.getIntOrFloatBitWidth();
  return VectorType::get(shape, element);
}

static bool fillsBytes(VectorType type) {
  return type.getShape().back() * type.getElementTypeBitWidth() % 8 == 0;
}

/// Makes a vector of `type` from wider lanes, or from packed bytes.
static Value makeNarrow(Builder &b, VectorType type) {
  if (fillsBytes(type) && b.random.oneIn(2))
    return b.create<vector::BitCastOp>(
        type, pickValue(b, repack(type, b.ir.getI8Type())));
  Type wide = b.ir.getIntegerType(b.random.pick({8, 16, 32}));
  return b.create<arith::TruncIOp>(type, pickValue(b, type.clone(wide)));
}

static void offerWidened(Builder &b, Value narrow) {
  VectorType type = getVectorType(narrow);
  if (fillsBytes(type) && b.random.oneIn(3)) {
    b.offer(
        b.create<vector::BitCastOp>(repack(type, b.ir.getI8Type()), narrow));
    return;
  }
  bool isToFloat = b.mix.has(Float) && b.random.oneIn(2);
  Type wide = isToFloat ? b.mix.floatType
                        : Type(b.ir.getIntegerType(b.random.pick({8, 16, 32})));
  StringRef name = isToFloat ? b.random.pick({"arith.sitofp", "arith.uitofp"})
                             : b.random.pick({"arith.extsi", "arith.extui"});
  b.offer(b.create(name, narrow, type.clone(wide))->getResult(0));
}

static void emitSubByteCasts(Builder &b) {
  Sizes shape = {b.random.pick({2, 3, 4, 4, 8, 8})};
  if (b.random.oneIn(3))
    shape.insert(shape.begin(), b.random.between(1, 4));
  Type element = b.random.oneIn(4) ? b.ir.getIntegerType(b.random.between(3, 7))
                                   : drawSubByteType(b);
  Value narrow = makeNarrow(b, VectorType::get(shape, element));
  if (shape.size() == 2 && b.random.oneIn(2))
    narrow = b.create<vector::TransposeOp>(narrow, Sizes{1, 0});
  offerWidened(b, narrow);
}

/// Reads or writes some lanes of one row of `buffer`.
static void accessLanes(Builder &b, Value buffer) {
  auto whole = cast<MemRefType>(buffer.getType());
  int64_t length = whole.getShape().back();
  int64_t lanes = b.random.between(1, length);
  auto type = VectorType::get(lanes, whole.getElementType());
  Values indices = drawIndices(b, whole.getShape().drop_back());
  indices.push_back(drawPosition(b, length - lanes));
  switch (b.random.below(5)) {
  case 0:
    return offerWidened(b, b.create<vector::LoadOp>(type, buffer, indices));
  case 1:
    b.create<vector::StoreOp>(makeNarrow(b, type), buffer, indices);
    return;
  case 2:
    return offerWidened(b, b.create<vector::TransferReadOp>(
                               type, buffer, indices,
                               getConstant(b, type.getElementType(), 0)));
  default:
    Value mask = drawMask(b, lanes, lanes), vector = makeNarrow(b, type);
    if (b.random.oneIn(2))
      b.create<vector::MaskedStoreOp>(buffer, indices, mask, vector);
    else
      offerWidened(b, b.create<vector::MaskedLoadOp>(type, buffer, indices,
                                                     mask, vector));
  }
}

/// A buffer that is written whole, accessed in parts, and read whole.
static void emitSubByteBuffer(Builder &b) {
  Sizes shape = {b.random.pick({4, 6, 8, 8, 16})};
  if (b.random.oneIn(2))
    shape.insert(shape.begin(), b.random.between(1, 3));
  auto row = VectorType::get(shape.back(), drawSubByteType(b));
  Value buffer =
      b.create<memref::AllocOp>(MemRefType::get(shape, row.getElementType()));
  SmallVector<Values> starts;
  for (int64_t index : llvm::seq(countElements(shape) / shape.back())) {
    starts.emplace_back(shape.size(), getIndex(b, 0));
    starts.back().front() = getIndex(b, index);
    b.create<vector::StoreOp>(makeNarrow(b, row), buffer, starts.back());
  }
  for (int count = b.random.between(1, 2); count > 0; --count)
    accessLanes(b, buffer);
  for (const Values &start : starts)
    offerWidened(b, b.create<vector::LoadOp>(row, buffer, start));
}

ArrayRef<Row> getSubByteRows() {
  static constexpr unsigned flags = Structured | Vector | Widths;
  static constexpr Row rows[] = {
      {"sub-byte-casts", flags, 6, emitSubByteCasts},
      {"sub-byte-buffer", flags | Effects, 4, emitSubByteBuffer},
  };
  return rows;
}

} // namespace regionfuzz::gen
