//===- LinalgPack.cpp - Rows of linalg.pack and linalg.unpack -------------===//

#include "generators/linalg/Linalg.h"
#include "generators/scalar/Scalars.h"
#include "generators/tensor/TensorOperands.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"

using namespace mlir;

namespace regionfuzz::gen {
namespace {
/// How a tensor is cut into tiles.
struct Packing {
  /// The dimensions that are cut, and the order of the outer ones, if any.
  Sizes innerDims, outerOrder;
  SmallVector<OpFoldResult> tiles;
  Sizes plainSizes, packedSizes;

  bool hasPartialTile() const {
    return countElements(plainSizes) != countElements(packedSizes);
  }
  /// Casts a packed tensor, so that just its dynamic tiles have dynamic sizes.
  Value matchTiles(Builder &b, Value packed) const;
};
} // namespace

Value Packing::matchTiles(Builder &b, Value packed) const {
  Sizes shape(cast<ShapedType>(packed.getType()).getShape());
  for (auto [tile, dim] :
       llvm::zip(tiles, llvm::seq(plainSizes.size(), shape.size())))
    shape[dim] = isa<Value>(tile) ? ShapedType::kDynamic : packedSizes[dim];
  return castTensor(b, packed, shape);
}

static Packing drawDimensions(Builder &b, int64_t rank, int64_t tiled) {
  Packing packing;
  packing.innerDims = drawPermutation(b.random, rank);
  packing.innerDims.resize(tiled);
  if (b.random.oneIn(2))
    llvm::sort(packing.innerDims);
  if (b.random.oneIn(3))
    packing.outerOrder = drawPermutation(b.random, rank);
  return packing;
}

static OpFoldResult getPackTile(Builder &b, int64_t size) {
  return b.random.oneIn(3) ? getMixedIndex(b, size) : b.ir.getIndexAttr(size);
}

static Packing drawPacking(Builder &b, const Sizes &sizes) {
  int64_t rank = sizes.size();
  Packing packing =
      drawDimensions(b, rank, b.random.between(1, std::min<int64_t>(rank, 2)));
  Sizes outer = packing.plainSizes = sizes, inner;
  for (int64_t dim : packing.innerDims) {
    inner.push_back(b.random.oneIn(3) ? b.random.between(2, 4)
                                      : drawDivisor(b.random, sizes[dim]));
    outer[dim] = llvm::divideCeilSigned(sizes[dim], inner.back());
    packing.tiles.push_back(getPackTile(b, inner.back()));
  }
  packing.packedSizes =
      packing.outerOrder.empty() ? outer : select(outer, packing.outerOrder);
  packing.packedSizes.append(inner);
  return packing;
}

/// Draws a way to read a tensor of `sizes` as a packed one.
static Packing drawUnpacking(Builder &b, const Sizes &sizes) {
  int64_t tiled = b.random.between(1, sizes.size() / 2);
  int64_t rank = sizes.size() - tiled;
  Packing packing = drawDimensions(b, rank, tiled);
  packing.packedSizes = sizes;
  packing.plainSizes.assign(sizes.begin(), sizes.begin() + rank);
  for (auto [position, dim] : llvm::enumerate(packing.outerOrder))
    packing.plainSizes[dim] = sizes[position];
  for (auto [dim, tile] :
       llvm::zip(packing.innerDims, llvm::drop_begin(sizes, rank))) {
    packing.plainSizes[dim] *= tile;
    if (b.random.oneIn(3))
      packing.plainSizes[dim] -= b.random.below(tile);
    packing.tiles.push_back(getPackTile(b, tile));
  }
  return packing;
}

static Value pack(Builder &b, Value source, const Packing &packing) {
  Type element = getElementType(source);
  std::optional<Value> padding;
  if (packing.hasPartialTile() || b.random.oneIn(6))
    padding = pickOperand(b, element);
  Value destination = packing.matchTiles(
      b, pickDestination(b, packing.packedSizes, element, /*isRead=*/false));
  return offerTensor(b,
                     b.create<linalg::PackOp>(source, destination,
                                              packing.innerDims, packing.tiles,
                                              padding, packing.outerOrder)
                         .getResult(),
                     packing.packedSizes);
}

static Value unpack(Builder &b, Value source, const Packing &packing) {
  source = packing.matchTiles(b, source);
  Value destination = pickDestination(b, packing.plainSizes,
                                      getElementType(source), /*isRead=*/false);
  return offerTensor(
      b,
      b.create<linalg::UnPackOp>(source, destination, packing.innerDims,
                                 packing.tiles, packing.outerOrder)
          .getResult(),
      packing.plainSizes);
}

static void emitPack(Builder &b) {
  Value source = pickTensor(b, {1, 3});
  Packing packing = drawPacking(b, getSizes(b, source));
  Value packed = pack(b, source, packing);
  if (b.random.oneIn(6))
    packed = updateTensor(b, packed);
  if (packed.getDefiningOp<linalg::PackOp>() && !b.random.oneIn(4))
    return;
  unpack(b, packed,
         b.random.oneIn(3) ? drawUnpacking(b, packing.packedSizes) : packing);
}

static void emitUnpack(Builder &b) {
  Value source = pickTensor(b, {2, 5});
  Packing packing = drawUnpacking(b, getSizes(b, source));
  Value plain = unpack(b, source, packing);
  if (b.random.oneIn(4))
    pack(b, plain,
         b.random.oneIn(3) ? drawPacking(b, packing.plainSizes) : packing);
}

ArrayRef<Row> getPackRows() {
  static constexpr Row rows[] = {
      {"linalg.pack", Structured | Linalg | Theme, 5, emitPack},
      {"linalg.unpack", Structured | Linalg | Theme, 4, emitUnpack},
  };
  return rows;
}

} // namespace regionfuzz::gen
