//===- TensorSlices.cpp - Rows of slices, and of loops over tiles ---------===//

#include "generators/control/Control.h"
#include "generators/core/Observation.h"
#include "generators/linalg/Linalg.h"
#include "generators/scalar/Scalars.h"
#include "generators/tensor/TensorOperands.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;

namespace regionfuzz::gen {
namespace {
struct Slice {
  /// Adds a dimension. The slice's type drops it now and then, if it is one.
  void add(Builder &b, OpFoldResult offset, OpFoldResult size, int64_t count,
           OpFoldResult stride);
  Value extract(Builder &b, Value source) const;
  Value insert(Builder &b, Value part, Value destination) const;

  SmallVector<OpFoldResult> offsets, sizes, strides;
  /// Those of the slice's own type, as it declares them and at run time.
  Sizes shape, counts;
};
} // namespace

void Slice::add(Builder &b, OpFoldResult offset, OpFoldResult size,
                int64_t count, OpFoldResult stride) {
  offsets.push_back(offset);
  sizes.push_back(size);
  strides.push_back(stride);
  bool isStatic = isa<Attribute>(size);
  if (isStatic && count == 1 && b.random.oneIn(2))
    return;
  shape.push_back(isStatic ? count : ShapedType::kDynamic);
  counts.push_back(count);
}

Value Slice::extract(Builder &b, Value source) const {
  auto type = RankedTensorType::get(shape, getElementType(source));
  return setSizes(
      b,
      b.create<tensor::ExtractSliceOp>(type, source, offsets, sizes, strides),
      counts);
}

Value Slice::insert(Builder &b, Value part, Value destination) const {
  part = castTensor(b, part, shape);
  return setSizes(b,
                  b.create<tensor::InsertSliceOp>(part, destination, offsets,
                                                  sizes, strides),
                  getSizes(b, destination));
}

/// Adds a dimension that takes `count` of `size` elements.
static void addDimension(Builder &b, Slice &slice, int64_t size,
                         int64_t count) {
  int64_t stride = b.random.pick({1, 1, 1, 1, 1, 2, 2, 3});
  // A stride shows only where it fits, and in more than one element.
  if (count > 1 && b.random.oneIn(3))
    stride = (size - 1) / (count - 1);
  else if ((count - 1) * stride >= size)
    stride = 1;
  int64_t room = size - 1 - std::max<int64_t>(count - 1, 0) * stride;
  OpFoldResult offset = b.random.oneIn(5)
                            ? drawPosition(b, room)
                            : getMixedIndex(b, b.random.between(0, room));
  OpFoldResult step =
      b.random.oneIn(4) ? getMixedIndex(b, stride) : b.ir.getIndexAttr(stride);
  slice.add(b, offset, getMixedIndex(b, count), count, step);
}

static Slice drawSlice(Builder &b, Value tensor) {
  Slice slice;
  for (int64_t size : getSizes(b, tensor))
    addDimension(
        b, slice, size,
        b.random.pick<int64_t>({1, size, size, b.random.between(1, size),
                                (size + 1) / 2, std::min<int64_t>(size, 2)}));
  return slice;
}

static void emitExtractSlice(Builder &b) {
  Value tensor = pickTensor(b, {1, 6});
  tensor = b.offer(drawSlice(b, tensor).extract(b, tensor));
  if (!getSizes(b, tensor).empty() && b.random.oneIn(4))
    b.offer(drawSlice(b, tensor).extract(b, tensor));
}

/// Inserts `part` into a larger tensor, which may have more dimensions.
static Value insertIntoLarger(Builder &b, Value part) {
  Sizes counts = getSizes(b, part), sizes;
  Slice slice;
  auto grow = [&](int64_t count) {
    sizes.push_back(count * b.random.pick({1, 1, 1, 2}));
    sizes.back() += b.random.pick({0, 0, 1, 2}) + (count == 0);
    if (countElements(sizes) * countElements(counts) > 8 * getMaxElements(b))
      sizes.back() = std::max<int64_t>(count, 1);
    addDimension(b, slice, sizes.back(), count);
  };
  for (size_t dim = 0; dim <= counts.size(); ++dim) {
    if (counts.empty() || (counts.size() < 4 && b.random.oneIn(8))) {
      grow(1);
      slice.sizes.back() = b.ir.getIndexAttr(1);
    }
    if (dim == counts.size())
      break;
    grow(counts[dim]);
    if (cast<ShapedType>(part.getType()).isDynamicDim(dim))
      slice.sizes.back() = getDynamicIndex(b, counts[dim]);
    else
      slice.sizes.back() = b.ir.getIndexAttr(counts[dim]);
  }
  slice.shape = Sizes(cast<ShapedType>(part.getType()).getShape());
  slice.counts = counts;
  Value whole = pickDestination(b, sizes, getElementType(part),
                                countElements(sizes) != countElements(counts));
  whole = b.offer(slice.insert(b, part, whole));
  if (b.random.oneIn(8))
    b.offer(
        (b.random.oneIn(2) ? slice : drawSlice(b, whole)).extract(b, whole));
  return whole;
}

static void emitInsertSlice(Builder &b) {
  Value whole = insertIntoLarger(b, pickTensor(b));
  if (b.random.oneIn(4) && countElements(getSizes(b, whole)) <= 16)
    insertIntoLarger(b, whole);
}

/// Returns the slice of all of `sizes`, whose type lacks those at `dropped`.
static Slice getWhole(Builder &b, const Sizes &sizes, const Sizes &dropped) {
  Slice slice;
  for (auto [dim, size] : llvm::enumerate(sizes)) {
    slice.offsets.push_back(b.ir.getIndexAttr(0));
    slice.sizes.push_back(b.ir.getIndexAttr(size));
    slice.strides.push_back(b.ir.getIndexAttr(1));
    if (!llvm::is_contained(dropped, int64_t(dim)))
      slice.shape.push_back(size);
  }
  slice.counts = slice.shape;
  return slice;
}

/// Draws some of the dimensions of `sizes` that are one.
static Sizes drawUnitDims(Builder &b, const Sizes &sizes) {
  Sizes dims = getSequence(sizes.size());
  llvm::erase_if(
      dims, [&](int64_t dim) { return sizes[dim] != 1 || b.random.oneIn(3); });
  return dims;
}

/// Returns `tensor`, after slices have dropped some dimensions of size one and
/// put them back.
static Value restoreUnitDims(Builder &b, Value tensor) {
  Sizes sizes = getSizes(b, tensor);
  Slice whole = getWhole(b, sizes, drawUnitDims(b, sizes));
  Value empty = b.create<tensor::EmptyOp>(sizes, getElementType(tensor));
  return whole.insert(b, whole.extract(b, tensor), empty);
}

/// Adds dimensions of size one by a slice, and drops some by another.
static void emitUnitDimSlices(Builder &b) {
  Value tensor = pickTensor(b, {0, 3});
  Sizes sizes = getSizes(b, tensor), added;
  for (size_t dim = 0; dim <= sizes.size() && added.size() < 2; ++dim)
    if (b.random.oneIn(2)) {
      sizes.insert(sizes.begin() + dim, 1);
      added.push_back(dim);
    }
  Value empty = b.create<tensor::EmptyOp>(sizes, getElementType(tensor));
  tensor = getWhole(b, sizes, added).insert(b, tensor, empty);
  Slice slice = b.random.oneIn(2) ? getWhole(b, sizes, drawUnitDims(b, sizes))
                                  : drawSlice(b, tensor);
  b.offer(slice.extract(b, tensor));
}

/// Fills a slice, a reshape or a concatenation of tensors without content.
static void emitDerivedEmpty(Builder &b) {
  Sizes sizes = drawSizes(b, b.random.between(1, 3), getMaxElements(b) / 2);
  Type element = drawElementType(b);
  Value empty = makeEmptyTensor(b, sizes, element);
  if (b.random.oneIn(3)) {
    empty = drawSlice(b, empty).extract(b, empty);
  } else if (b.random.oneIn(2)) {
    Regrouping to = drawCollapse(b, empty);
    empty = setSizes(b, b.create<tensor::CollapseShapeOp>(empty, to.groups),
                     to.sizes);
  } else {
    size_t dim = b.random.below(sizes.size());
    empty = b.create<tensor::ConcatOp>(
        dim, Values{empty, makeEmptyTensor(b, sizes, element)});
    sizes[dim] *= 2;
    setSizes(b, empty, sizes);
  }
  b.offer(fill(b, pickOperand(b, element), empty));
}

/// Takes a slice, changes it and puts it back, which bufferizes in place.
static Value updateSlice(Builder &b, Value tensor) {
  Slice slice = drawSlice(b, tensor);
  Value source = tensor;
  if (b.random.oneIn(6))
    source = pickTensorOf(b, getSizes(b, tensor), getElementType(tensor));
  Value part = b.expose(slice.extract(b, source));
  if (!slice.counts.empty() && b.random.oneIn(6))
    part = updateSlice(b, part);
  else if (!b.random.oneIn(8))
    part = updateTensor(b, part);
  // Another offset makes the two slices overlap.
  if (b.random.oneIn(5))
    slice.offsets[b.random.below(slice.offsets.size())] = b.ir.getIndexAttr(0);
  return slice.insert(b, part, tensor);
}

static void emitUpdateSlice(Builder &b) {
  b.offer(updateSlice(b, pickTensor(b, {1, 4})));
}

/// Returns the tile of `sizes` that starts at `start` in `dim`.
static Slice getTile(Builder &b, const Sizes &sizes, size_t dim, Value start,
                     int64_t length) {
  Slice tile;
  OpFoldResult zero = b.ir.getIndexAttr(0), one = b.ir.getIndexAttr(1);
  for (auto [position, size] : llvm::enumerate(sizes)) {
    int64_t count = position == dim ? length : size;
    tile.add(b, position == dim ? OpFoldResult(start) : zero,
             b.ir.getIndexAttr(count), count, one);
  }
  return tile;
}

/// Draws the length of at most as many tiles as a loop can have here.
static int64_t drawTileLength(Builder &b, int64_t size) {
  int64_t length = drawDivisor(b.random, size);
  return size / length > getMaxTrips(b) ? size : length;
}

/// A loop that updates a tensor tile by tile, as tiling leaves it.
static void emitTiledLoop(Builder &b) {
  Value source = pickTensor(b, {1, 4});
  Sizes sizes = getSizes(b, source);
  Value init = pickDestination(b, sizes, getElementType(source), true);
  size_t dim = b.random.below(sizes.size());
  int64_t length = drawTileLength(b, sizes[dim]);
  Bounds bounds =
      makeBounds(b, {.upper = sizes[dim], .step = length}, b.indexType);
  ValueRange results = emitScfFor(
      b, bounds, init, [&](Value counter, ValueRange carried, Block *) {
        Value whole = setSizes(b, carried[0], sizes);
        Slice tile = getTile(b, sizes, dim, counter, length);
        b.offer(tile.extract(b, source));
        Value part = updateTensor(b, tile.extract(b, whole));
        return Values{tile.insert(b, part, whole)};
      });
  setSizes(b, results[0], sizes);
}

/// The same, with a thread of an scf.forall for each tile.
static void emitTiledForall(Builder &b) {
  Value source = pickTensor(b, {1, 4});
  Sizes sizes = getSizes(b, source);
  Value init = pickDestination(b, sizes, getElementType(source), true);
  size_t dim = b.random.below(sizes.size());
  int64_t length = drawTileLength(b, sizes[dim]), trips = sizes[dim] / length;
  bool isNormalized = b.random.oneIn(2);
  OpFoldResult lower = b.ir.getIndexAttr(0),
               upper = getMixedIndex(b, isNormalized ? trips : sizes[dim]),
               step = b.ir.getIndexAttr(isNormalized ? 1 : length);
  Region region;
  {
    Scope scope(b, region);
    scope.repeat(trips);
    b.place.pure = true;
    Value start = scope.addCounter(
        b.indexType, {0, (trips - 1) * (isNormalized ? 1 : length)});
    Value shared =
        setSizes(b, region.addArgument(init.getType(), b.loc), sizes);
    if (isNormalized)
      start = b.create<affine::AffineApplyOp>(
          AffineMap::get(1, 0, b.ir.getAffineDimExpr(0) * length),
          ValueRange(start));
    Slice tile = getTile(b, sizes, dim, start, length);
    b.offer(tile.extract(b, source));
    Value part = updateTensor(b, tile.extract(b, shared));
    if (b.random.oneIn(3))
      part = restoreUnitDims(b, part);
    b.ir.setInsertionPointToStart(b.create<scf::InParallelOp>().getBody());
    b.create<tensor::ParallelInsertSliceOp>(part, shared, tile.offsets,
                                            tile.sizes, tile.strides);
  }
  auto loop = b.create<scf::ForallOp>(ArrayRef(lower), ArrayRef(upper),
                                      ArrayRef(step), init, std::nullopt);
  loop.getRegion().takeBody(region);
  offerTensor(b, loop.getResult(0), sizes);
}

/// A loop over tiles that do not divide the tensor, each padded to full length.
static void emitPaddedTiles(Builder &b) {
  int64_t length = b.random.between(2, 4);
  int64_t size =
      b.random.between(1, length * std::min<int64_t>(getMaxTrips(b), 3));
  Type element = drawElementType(b);
  Value source = pickTensorOf(b, size, element);
  AffineExpr first = b.ir.getAffineDimExpr(0);
  Span span = {.upper = size, .step = length};
  emitLoop(b, makeBounds(b, span, b.indexType), [&] {
    Value start = b.frame->counters.back();
    Value count = b.create<affine::AffineMinOp>(
        AffineMap::get(1, 0, {size - first, b.ir.getAffineConstantExpr(length)},
                       b.ir.getContext()),
        start);
    Value tile =
        b.create<tensor::ExtractSliceOp>(source, start, count, getIndex(b, 1));
    Value rest = b.create<affine::AffineApplyOp>(
        AffineMap::get(1, 0, length - first), ValueRange(count));
    Value padding = pickOperand(b, element);
    b.offer(b.create<tensor::PadOp>(RankedTensorType::get(length, element),
                                    tile, OpFoldResult(b.ir.getIndexAttr(0)),
                                    OpFoldResult(rest), padding,
                                    /*nofold=*/b.random.oneIn(2)));
    b.grow(b.random.between(0, 2));
  });
}

/// A loop that carries one tensor or two, which may swap.
static void emitCarriedTensors(Builder &b) {
  Values inits = {pickTensor(b, {1, 4})};
  Sizes sizes = getSizes(b, inits[0]);
  if (b.random.oneIn(3))
    inits.push_back(
        castTensor(b, pickTensorOf(b, sizes, getElementType(inits[0])),
                   cast<ShapedType>(inits[0].getType()).getShape()));
  auto body = [&](Value, ValueRange carried, Block *) {
    for (Value tensor : carried)
      setSizes(b, tensor, sizes);
    Values next;
    for (Value tensor : carried)
      next.push_back(
          (b.random.oneIn(2) ? updateSlice : updateTensor)(b, tensor));
    if (b.random.oneIn(2))
      std::ranges::reverse(next);
    return next;
  };
  for (Value result : emitFor(b, drawBounds(b), inits, body))
    setSizes(b, result, sizes);
}

/// A slice without elements, and an op that has to cope with it.
static void emitZeroSize(Builder &b) {
  Value tensor = pickTensor(b, {1, 3});
  Sizes sizes = getSizes(b, tensor);
  size_t empty = b.random.below(sizes.size());
  Slice slice;
  for (auto [dim, size] : llvm::enumerate(sizes))
    addDimension(b, slice, size, dim == empty ? 0 : size);
  Value part = b.offer(slice.extract(b, tensor));
  b.random.pick({padTensor, concatenate, insertIntoLarger, consumeByGeneric})(
      b, part);
}

ArrayRef<Row> getTensorSliceRows() {
  static constexpr unsigned flags = Structured | Tensor;
  static constexpr Row rows[] = {
      {"tensor.extract_slice", flags | Theme, 12, emitExtractSlice},
      {"tensor.insert_slice", flags | Theme, 10, emitInsertSlice},
      {"updated-slice", flags | Theme, 6, emitUpdateSlice},
      {"unit-dim-slices", flags, 2, emitUnitDimSlices},
      {"derived-empty", flags, 2, emitDerivedEmpty},
      {"padded-tiles", flags | Nests, 2, emitPaddedTiles},
      {"tiled-loop", flags | Nests | Theme, 4, emitTiledLoop},
      {"tiled-forall", flags | Nests | Theme, 3, emitTiledForall},
      {"carried-tensors", flags | Nests | Theme, 4, emitCarriedTensors},
      {"zero-size", flags | Rare, 4, emitZeroSize},
  };
  return rows;
}

} // namespace regionfuzz::gen
