//===- VectorMemory.cpp - Rows of loads, stores, gathers and scatters -----===//

#include "generators/memory/Memory.h"
#include "generators/scalar/Scalars.h"
#include "generators/tensor/TensorOperands.h"
#include "generators/vector/VectorOperands.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;

namespace regionfuzz::gen {
namespace {
/// A place in a buffer whose rows are contiguous.
struct Access {
  Value buffer;
  Values indices;
  /// The elements from there to the end of the row, at least.
  int64_t room = 0;
};
} // namespace

static Value pickWhole(Builder &b, const Sizes &sizes, Type element,
                       bool forWriting) {
  return pickBufferOfType(b, MemRefType::get(sizes, element), forWriting);
}

static Value pickSubview(Builder &b, const Sizes &sizes, Type element,
                         bool forWriting) {
  Sizes larger = sizes;
  SmallVector<OpFoldResult> offsets, counts,
      strides(sizes.size(), b.ir.getIndexAttr(1));
  for (int64_t &size : larger) {
    int64_t offset = b.random.below(2);
    offsets.push_back(getMixedIndex(b, offset));
    counts.push_back(getMixedIndex(b, size));
    size += offset;
  }
  Value whole = pickWhole(b, larger, element, forWriting);
  return exposeView(
      b, b.create<memref::SubViewOp>(whole, offsets, counts, strides), whole,
      sizes);
}

/// Puts the dimensions `first` and `first + 1` of `rank` in one group.
static SmallVector<ReassociationIndices> groupPair(int64_t rank,
                                                   int64_t first) {
  SmallVector<ReassociationIndices> groups;
  for (int64_t dim : llvm::seq(rank))
    (dim == first + 1 ? groups.back() : groups.emplace_back()).push_back(dim);
  return groups;
}

static Value pickExpanded(Builder &b, const Sizes &sizes, Type element,
                          bool forWriting) {
  if (sizes.size() < 2)
    return pickWhole(b, sizes, element, forWriting);
  int64_t first = b.random.below(sizes.size() - 1);
  Sizes merged = sizes;
  merged[first + 1] *= merged[first];
  merged.erase(merged.begin() + first);
  Value whole = pickWhole(b, merged, element, forWriting);
  return exposeView(
      b,
      b.create<memref::ExpandShapeOp>(ArrayRef(sizes), whole,
                                      ArrayRef(groupPair(sizes.size(), first))),
      whole, sizes);
}

static Value pickCollapsed(Builder &b, const Sizes &sizes, Type element,
                           bool forWriting) {
  int64_t first = b.random.below(sizes.size());
  int64_t factor = sizes[first] % 2 == 0 ? 2 : sizes[first] % 3 == 0 ? 3 : 1;
  Sizes pair = {factor, sizes[first] / factor}, split = sizes;
  b.random.shuffle(pair);
  split[first] = pair[1];
  split.insert(split.begin() + first, pair[0]);
  Value whole = pickWhole(b, split, element, forWriting);
  return exposeView(
      b,
      b.create<memref::CollapseShapeOp>(whole, groupPair(split.size(), first)),
      whole, sizes);
}

/// Draws a place that has room for `shape`, in a buffer or in a view of one.
static Access drawAccess(Builder &b, ArrayRef<int64_t> shape, Type element,
                         bool forWriting) {
  Sizes lengths(shape), sizes;
  if (lengths.empty() || (lengths.size() < 3 && b.random.oneIn(3)))
    lengths.insert(lengths.begin(), 1);
  for (int64_t length : lengths)
    sizes.push_back(length + b.random.pick({0, 1, 2}));
  auto *pick =
      b.random.pick({pickWhole, pickWhole, pickWhole, pickWhole, pickSubview,
                     pickSubview, pickExpanded, pickCollapsed});
  Access access;
  access.buffer = pick(b, sizes, element, forWriting);
  for (auto [size, length] : llvm::zip(sizes, lengths)) {
    int64_t most = b.random.between(0, size - length);
    access.indices.push_back(drawPosition(b, most));
    access.room = size - most;
  }
  return access;
}

static bool suitsAffine(Builder &b, const Access &access) {
  return b.mix.has(Affine) && llvm::all_of(access.indices, [&](Value index) {
           return b.getRole(index) != AffineRole::None;
         });
}

static void emitVectorLoad(Builder &b) {
  VectorType type = drawVectorType(b, {0, 2});
  Access access = drawAccess(b, type.getShape(), type.getElementType(), false);
  if (type.getRank() == 1 && suitsAffine(b, access))
    b.offer(b.create<affine::AffineVectorLoadOp>(type, access.buffer,
                                                 access.indices));
  else
    b.offer(b.create<vector::LoadOp>(type, access.buffer, access.indices));
}

static void emitVectorStore(Builder &b) {
  Value vector = pickVector(b, {0, 2});
  Access access =
      drawAccess(b, getSizes(b, vector), getElementType(vector), true);
  if (getVectorType(vector).getRank() == 1 && suitsAffine(b, access))
    b.create<affine::AffineVectorStoreOp>(vector, access.buffer,
                                          access.indices);
  else
    b.create<vector::StoreOp>(vector, access.buffer, access.indices);
  b.place.focus = access.buffer;
}

/// By name, since the builders differ between versions of MLIR.
static void createWrite(Builder &b, StringRef name, Value buffer,
                        ValueRange indices, ValueRange rest) {
  Values operands = {buffer};
  llvm::append_range(operands, indices);
  llvm::append_range(operands, rest);
  b.create(name, operands, {});
}

/// The mask may be all that keeps the access in bounds.
template <bool Stores>
static void emitMasked(Builder &b) {
  Value vector = pickVector(b, {1, 1});
  VectorType type = getVectorType(vector);
  int64_t lanes = type.getNumElements();
  int64_t needed = b.random.oneIn(2) ? lanes : b.random.between(1, lanes);
  Access access = drawAccess(b, needed, type.getElementType(), Stores);
  Value mask = drawMask(b, lanes, std::min(lanes, access.room));
  bool isPacked = b.random.oneIn(3);
  if (Stores && isPacked)
    createWrite(b, "vector.compressstore", access.buffer, access.indices,
                {mask, vector});
  else if (Stores)
    b.create<vector::MaskedStoreOp>(access.buffer, access.indices, mask,
                                    vector);
  else if (isPacked)
    b.offer(b.create<vector::ExpandLoadOp>(type, access.buffer, access.indices,
                                           mask, vector));
  else
    b.offer(b.create<vector::MaskedLoadOp>(type, access.buffer, access.indices,
                                           mask, vector));
}

/// Returns offsets below `room`. They are all different if that many exist.
static Value drawOffsets(Builder &b, ArrayRef<int64_t> shape, int64_t room) {
  Sizes order = drawPermutation(b.random, room), offsets;
  if (b.random.oneIn(3))
    llvm::sort(order);
  for (int64_t lane : llvm::seq(countElements(shape)))
    offsets.push_back(order[lane % room]);
  Type type = b.random.oneIn(2) ? b.indexType : b.ir.getI32Type();
  return getAggregateConstant(b, VectorType::get(shape, type), offsets);
}

static void emitGather(Builder &b) {
  Value others = pickVector(b, {1, 2});
  VectorType type = getVectorType(others);
  Access access;
  if (b.mix.has(Tensor) && b.random.oneIn(3)) {
    Sizes sizes = drawSizes(b, b.random.between(1, 2), getMaxElements(b));
    access.buffer = pickTensorOf(b, sizes, type.getElementType());
    access.room = std::exchange(sizes.back(), 1);
    access.indices = drawIndices(b, sizes);
  } else {
    access = drawAccess(b, drawSize(b), type.getElementType(), false);
  }
  Value offsets = drawOffsets(b, type.getShape(), access.room);
  Value mask = drawMask(b, type.getShape(), type.getShape());
  b.offer(b.create<vector::GatherOp>(type, access.buffer, access.indices,
                                     offsets, mask, others));
}

static void emitScatter(Builder &b) {
  Value vector = pickVector(b, {1, 1});
  Sizes shape = getSizes(b, vector);
  Access access = drawAccess(b, shape, getElementType(vector), true);
  Value offsets = drawOffsets(b, shape, access.room);
  createWrite(b, "vector.scatter", access.buffer, access.indices,
              {offsets, drawMask(b, shape, shape), vector});
}

ArrayRef<Row> getVectorMemoryRows() {
  static constexpr unsigned flags = Structured | Vector | MemRef;
  static constexpr Row rows[] = {
      {"vector.load", flags | Effects, 5, emitVectorLoad},
      {"vector.store", flags | Writes, 5, emitVectorStore},
      {"vector.maskedload", flags | Effects, 4, emitMasked<false>},
      {"vector.maskedstore", flags | Writes, 4, emitMasked<true>},
      {"vector.gather", flags | Effects | Theme, 3, emitGather},
      {"vector.scatter", flags | Writes, 2, emitScatter},
  };
  return rows;
}

} // namespace regionfuzz::gen
