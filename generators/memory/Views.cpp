//===- Views.cpp - Rows that make two names for one buffer ----------------===//

#include "generators/control/Control.h"
#include "generators/memory/Memory.h"
#include "generators/scalar/Scalars.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;

namespace regionfuzz::gen {

static MemRefType getType(Value buffer) {
  return cast<MemRefType>(buffer.getType());
}

static bool isPlain(Value buffer) {
  return getType(buffer).getLayout().isIdentity() &&
         getType(buffer).hasStaticShape();
}

Value exposeView(Builder &b, Value view, Value source, Sizes sizes) {
  Buffer buffer = b.buffers.at(source);
  buffer.sizes = std::move(sizes);
  b.buffers[view] = buffer;
  return b.expose(view);
}

static Value makeSubview(Builder &b, Value source) {
  SmallVector<OpFoldResult> offsets, sizes, strides;
  Sizes counts;

  auto operand = [&](int64_t number) -> OpFoldResult {
    if (!b.random.oneIn(6))
      return b.ir.getIndexAttr(number);
    return getDynamicIndex(b, number);
  };
  for (int64_t size : Sizes(b.buffers.at(source).sizes)) {
    int64_t stride = b.random.pick({1, 1, 1, 2});
    int64_t most = (size - 1) / stride + 1;
    int64_t count = b.random.pick<int64_t>(
        {1, most, b.random.between(1, most), b.random.between(1, most)});
    int64_t room = size - 1 - (count - 1) * stride;
    counts.push_back(count);
    sizes.push_back(operand(count));
    strides.push_back(operand(stride));
    offsets.push_back(b.random.oneIn(4) ? pickBounded(b, b.indexType, {0, room})
                                        : operand(b.random.between(0, room)));
  }
  MemRefType type = memref::SubViewOp::inferResultType(getType(source), offsets,
                                                       sizes, strides);
  // Only a size that is 1 in the type can be dropped.
  Sizes shape(type.getShape());
  if (llvm::count(shape, 1) == 1 && b.random.percent(70)) {
    size_t unit = llvm::find(shape, 1) - shape.begin();
    counts.erase(counts.begin() + unit);
    shape.erase(shape.begin() + unit);
    type = memref::SubViewOp::inferRankReducedResultType(
        shape, getType(source), offsets, sizes, strides);
  }
  return exposeView(
      b, b.create<memref::SubViewOp>(type, source, offsets, sizes, strides),
      source, counts);
}

/// Hides a size in the type, or shows all of them.
static Value makeCast(Builder &b, Value source) {
  Sizes sizes = b.buffers.at(source).sizes;
  Sizes shape = sizes;
  if (getType(source).hasStaticShape() && !shape.empty())
    shape[b.random.below(shape.size())] = ShapedType::kDynamic;
  MemRefType type = MemRefType::Builder(getType(source)).setShape(shape);
  Value view = source;
  if (b.random.oneIn(6))
    view = b.create<memref::CastOp>(
        UnrankedMemRefType::get(type.getElementType(), type.getMemorySpace()),
        source);
  return exposeView(b, b.create<memref::CastOp>(type, view), source, sizes);
}

static Value makeReshape(Builder &b, Value source) {
  MemRefType type = getType(source);
  if (type.getRank() > 1 && (type.getRank() > 3 || b.random.oneIn(2))) {
    Regrouping to = drawCollapse(b, source);
    // With a dynamic stride, only the run would tell.
    if (!type.getLayout().isIdentity() &&
        !(type.hasStaticShape() && !to.groups.empty() &&
          memref::CollapseShapeOp::isGuaranteedCollapsible(type, to.groups)))
      return source;
    return exposeView(b, b.create<memref::CollapseShapeOp>(source, to.groups),
                      source, to.sizes);
  }
  Regrouping to = drawExpansion(b, source);
  return exposeView(b,
                    b.create<memref::ExpandShapeOp>(ArrayRef(to.shape), source,
                                                    ArrayRef(to.groups),
                                                    ArrayRef(to.operands)),
                    source, to.sizes);
}

static Value makeTransposition(Builder &b, Value source) {
  Sizes sizes = getSizes(b, source);
  Sizes order = drawPermutation(b.random, sizes.size());
  auto map = AffineMapAttr::get(getProjection(b, sizes.size(), order));
  return exposeView(b, b.create<memref::TransposeOp>(source, map), source,
                    select(sizes, order));
}

/// Views all of a buffer that has no layout as a strided row.
static Value makeReinterpretation(Builder &b, Value source) {
  int64_t total = getType(source).getNumElements();
  int64_t offset = b.random.below(std::min<int64_t>(total, 3));
  int64_t stride = b.random.between(1, 2);
  int64_t size = std::min((total - 1 - offset) / stride + 1, b.mix.extent);
  auto type = MemRefType::get(
      {size}, getElementType(source),
      StridedLayoutAttr::get(b.ir.getContext(), offset, stride));
  return exposeView(b,
                    b.create<memref::ReinterpretCastOp>(
                        type, source, offset, ArrayRef(size), ArrayRef(stride)),
                    source, {size});
}

/// Gives a buffer that has no layout the sizes that another buffer holds.
static Value makeReshapeBySizes(Builder &b, Value source) {
  int64_t total = getType(source).getNumElements();
  int64_t rows = drawDivisor(b.random, total);
  Sizes sizes = {rows, total / rows}, shape = sizes;
  Value list = b.create<memref::AllocaOp>(MemRefType::get(2, b.indexType));
  for (auto [dim, size] : llvm::enumerate(shape)) {
    Value number = getIndex(b, size);
    b.create<memref::StoreOp>(number, list, getIndex(b, dim));
    if (b.random.oneIn(2))
      size = ShapedType::kDynamic;
  }
  auto type = MemRefType::get(shape, getElementType(source), AffineMap(),
                              getType(source).getMemorySpace());
  Value view = b.create<memref::ReshapeOp>(type, source, list);
  return exposeView(b, view, source, sizes);
}

Value makeView(Builder &b, Value buffer) {
  int64_t rank = getType(buffer).getRank();
  unsigned choice = b.random.below(12);
  // Whoever supplies an argument may pass a view that starts further in.
  bool isWhole = b.buffers.at(buffer).root == buffer &&
                 (buffer.getDefiningOp() || !b.frame->hasKnownCallers);
  if (rank == 0 || choice < 2 || !getType(buffer).isStrided())
    return makeCast(b, buffer);
  if (choice < 4 || choice == 10)
    return makeReshape(b, buffer);
  if (choice == 11 && rank > 1)
    return makeTransposition(b, buffer);
  if (choice == 4 && isWhole && isPlain(buffer))
    return b.random.oneIn(4) ? makeReshapeBySizes(b, buffer)
                             : makeReinterpretation(b, buffer);
  return makeSubview(b, buffer);
}

static void access(Builder &b, Value buffer) {
  Address address = drawAddress(b, buffer);
  if (canWrite(b, buffer) && b.random.oneIn(2))
    store(b, address, pickOperand(b, getElementType(buffer)));
  else
    load(b, address);
}

/// Sizes that differ show a view whose dimensions are mixed up.
static Value pickViewed(Builder &b) {
  if (b.random.oneIn(2))
    return pickBuffer(b, false);
  Sizes sizes;
  for (int rank = b.random.pick({1, 2, 2, 3, 3}); rank > 0; --rank)
    sizes.push_back(b.random.pick({1, 2, 3, 4, 4, 6, sizes.empty() ? 12 : 2}));
  return makeSharedBuffer(
      b, MemRefType::get(sizes, drawBufferType(b, 0).getElementType()));
}

static void emitViews(Builder &b) {
  Value view = pickViewed(b);
  for (int count = b.random.pick({1, 1, 2, 3}); count > 0; --count)
    view = makeView(b, view);
  access(b, view);
}

static void emitDim(Builder &b) {
  Value buffer = pickViewed(b);
  if (!b.random.oneIn(4))
    buffer = makeView(b, buffer);
  Sizes sizes = b.buffers.at(buffer).sizes;
  if (sizes.empty())
    return;
  size_t position = b.random.below(sizes.size());
  b.offer(b.create<memref::DimOp>(buffer, getIndex(b, position)),
          {sizes[position], sizes[position]});
}

/// Takes a view apart, and as a rule puts it together again.
static void emitMetadata(Builder &b) {
  Value view = makeView(b, pickViewed(b));
  if (!getType(view).isStrided())
    return;
  auto parts = b.create<memref::ExtractStridedMetadataOp>(view);
  Sizes sizes = getSizes(b, view);
  if (!sizes.empty() && b.random.oneIn(2))
    b.offer(parts.getSizes()[b.random.below(sizes.size())]);
  if (b.random.oneIn(4))
    return;
  Sizes open(sizes.size(), ShapedType::kDynamic);
  auto type = MemRefType::get(
      open, getElementType(view),
      StridedLayoutAttr::get(b.ir.getContext(), ShapedType::kDynamic, open),
      getType(view).getMemorySpace());
  access(b,
         exposeView(b,
                    b.create<memref::ReinterpretCastOp>(
                        type, parts.getBaseBuffer(), Value(parts.getOffset()),
                        ValueRange(parts.getSizes()),
                        ValueRange(parts.getStrides())),
                    view, sizes));
}

/// Chooses between two buffers at run time.
static void emitChoice(Builder &b) {
  Value first = pickBuffer(b, true);
  if (!isPlain(first))
    return;
  Value second = pickBufferOfType(b, getType(first), true, first);
  Value condition = pickCondition(b);
  Value chosen;
  if (b.random.oneIn(2)) {
    chosen = b.create<arith::SelectOp>(condition, first, second);
  } else {
    auto op = b.create<scf::IfOp>(first.getType(), condition,
                                  /*withElseRegion=*/true);
    Scope(b, op.getThenRegion()).finish<scf::YieldOp>(first);
    Scope(b, op.getElseRegion()).finish<scf::YieldOp>(second);
    chosen = op.getResult(0);
  }
  b.buffers[b.expose(chosen)] = {Sizes(getType(first).getShape()), nullptr};
  access(b, chosen);
}

/// A loop that hands a buffer from each iteration to the next: one that the
/// iteration allocates, or one of two that swap.
static void emitCarriedBuffer(Builder &b) {
  MemRefType type = drawBufferType(b, 0);
  Values inits = {pickBufferOfType(b, type, true)};
  if (b.random.oneIn(2))
    inits.push_back(pickBufferOfType(b, type, true, inits));
  auto adopt = [&](ValueRange buffers) {
    for (Value buffer : buffers)
      b.buffers[buffer] = {{}, nullptr};
  };
  adopt(emitFor(
      b, drawBounds(b), inits, [&](Value counter, ValueRange carried, Block *) {
        adopt(carried);
        Value next =
            carried.size() == 2 ? carried[1] : allocate(b, type, false);
        Type element = type.getElementType();
        store(b, drawAddress(b, next), convert(b, counter, element));
        Value old = load(b, drawAddress(b, carried[0]));
        storeToOutput(b, old);
        return carried.size() == 2 ? Values{next, carried[0]} : Values{next};
      }));
}

/// A buffer whose layout is an affine map, as tiling the data leaves it.
static void emitMappedBuffer(Builder &b) {
  MemRefType plain = drawBufferType(b, 1);
  AffineExpr index = b.ir.getAffineDimExpr(0);
  int64_t number = b.random.between(2, 4);
  SmallVector<AffineExpr> layout = {index.floorDiv(number), index % number};
  if (b.random.oneIn(2))
    layout = {b.random.pick({index * number, index + number})};
  auto type = MemRefType::get(plain.getShape(), plain.getElementType(),
                              AffineMap::get(1, 0, layout, b.ir.getContext()));
  Value buffer = b.create<memref::AllocOp>(type);
  b.buffers[buffer] = {Sizes(type.getShape()), buffer};
  Value value = pickValue(b, type.getElementType());
  Span span = {.upper = type.getDimSize(0)};
  emitFor(b, makeBounds(b, span, b.indexType, /*asSymbols=*/true), {},
          [&](Value counter, ValueRange, Block *) {
            store(b, getAddressAt(b, buffer, counter, {0}), value);
            return Values();
          });
  for (int count = b.random.between(1, 3); count > 0; --count)
    access(b, buffer);
  load(b, drawAddress(b, buffer));
}

ArrayRef<Row> getViewRows() {
  static constexpr Row rows[] = {
      {"views", MemRef | View | Effects | Theme, 14, emitViews},
      {"memref.dim", MemRef | View | Effects, 4, emitDim},
      {"strided-metadata", MemRef | View | Effects, 1, emitMetadata},
      {"chosen-buffer", MemRef | View | Writes, 3, emitChoice},
      {"carried-buffer", MemRef | View | Writes, 1, emitCarriedBuffer},
      {"mapped-buffer", MemRef | View | Affine | Writes, 1, emitMappedBuffer},
  };
  return rows;
}

} // namespace regionfuzz::gen
