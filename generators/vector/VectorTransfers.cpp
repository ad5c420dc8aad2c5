//===- VectorTransfers.cpp - Rows of transfer_read and transfer_write -----===//

#include "generators/control/Control.h"
#include "generators/core/Observation.h"
#include "generators/linalg/Linalg.h"
#include "generators/memory/Memory.h"
#include "generators/scalar/Scalars.h"
#include "generators/tensor/TensorOperands.h"
#include "generators/vector/VectorOperands.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;

namespace regionfuzz::gen {
namespace {
/// The lanes of a vector, laid over a tensor or a buffer.
struct Transfer {
  /// Draws all but `type` and `dims`, for a base of `sizes`.
  void place(Builder &b, const Sizes &sizes);
  Value drawOwnMask(Builder &b) const;
  Value read(Builder &b, Value base) const;
  /// Returns the new tensor, or the buffer.
  Value write(Builder &b, Value vector, Value base) const;

  VectorType type;
  /// For each dimension of the vector, that of the base, or `broadcast`.
  Sizes dims;
  AffineMap map = {};
  Values indices = {};
  ArrayAttr inBounds = {};
  Value mask = {};
  /// The mask is that of a vector.mask, and no operand.
  bool isWrapped = false;
};
} // namespace

static constexpr int64_t broadcast = -1;

Value Transfer::drawOwnMask(Builder &b) const {
  ArrayRef<int64_t> shape =
      vector::inferTransferOpMaskType(type, map).getShape();
  return drawMask(b, shape, shape);
}

void Transfer::place(Builder &b, const Sizes &sizes) {
  SmallVector<AffineExpr> results;
  for (int64_t dim : dims)
    results.push_back(dim == broadcast ? b.ir.getAffineConstantExpr(0)
                                       : b.ir.getAffineDimExpr(dim));
  map = AffineMap::get(sizes.size(), 0, results, b.ir.getContext());

  indices.clear();
  SmallVector<bool> promises(dims.size(), true);
  bool startsAtZero = b.random.oneIn(3);
  for (auto [dim, size] : llvm::enumerate(sizes)) {
    size_t position = llvm::find(dims, int64_t(dim)) - dims.begin();
    int64_t length = position < dims.size() ? type.getDimSize(position) : 1;
    int64_t most =
        length > size || b.random.oneIn(5) ? size - 1 : size - length;
    if (startsAtZero)
      most = 0;
    indices.push_back(drawPosition(b, most));
    if (position < dims.size())
      promises[position] = most + length <= size && !b.random.oneIn(4);
  }
  inBounds = b.ir.getBoolArrayAttr(promises);

  mask = nullptr;
  if (llvm::count(dims, broadcast) < std::ssize(dims) &&
      b.random.percent(b.mix.masks)) {
    mask = drawOwnMask(b);
    isWrapped = b.random.oneIn(3);
  }
}

Value Transfer::read(Builder &b, Value base) const {
  Value padding = pickOperand(b, type.getElementType());
  Operation *op = b.create<vector::TransferReadOp>(
      type, base, indices, map, padding, isWrapped ? nullptr : mask, inBounds);
  return (mask && isWrapped ? wrapInMask(b, op, mask) : op)->getResult(0);
}

Value Transfer::write(Builder &b, Value vector, Value base) const {
  Operation *op = b.create<vector::TransferWriteOp>(
      vector, base, indices, AffineMapAttr::get(map),
      isWrapped ? nullptr : mask, inBounds);
  if (mask && isWrapped)
    op = wrapInMask(b, op, mask);
  return op->getNumResults() == 0
             ? base
             : setSizes(b, op->getResult(0), getSizes(b, base));
}

/// Draws `count` of `rank` dimensions, as a rule the last ones in order.
static Sizes drawDims(Builder &b, int64_t rank, int64_t count) {
  Sizes dims = getSequence(rank);
  if (b.random.oneIn(3))
    b.random.shuffle(dims);
  return Sizes(ArrayRef(dims).take_back(count));
}

static Transfer drawTransfer(Builder &b, Value base, bool mayBroadcast) {
  Sizes sizes = getSizes(b, base), shape;
  int64_t rank = sizes.size(), most = std::min<int64_t>(rank, 3);
  int64_t count = b.random.oneIn(2) ? most : b.random.between(most > 0, most);
  Sizes dims = drawDims(b, rank, b.random.oneIn(24) ? 0 : count);
  bool isWhole = b.random.oneIn(3);
  for (int64_t size : select(sizes, dims))
    shape.push_back(isWhole ? size : b.random.between(1, size + 1));
  if (mayBroadcast && dims.size() < 3 && b.random.oneIn(6)) {
    size_t position = b.random.below(dims.size() + 1);
    dims.insert(dims.begin() + position, broadcast);
    shape.insert(shape.begin() + position, b.random.between(1, 3));
  }
  Transfer transfer = {VectorType::get(shape, getElementType(base)), dims};
  transfer.place(b, sizes);
  return transfer;
}

/// Unlike linalg ops, transfers on buffers are as usual as those on tensors.
static bool drawsBuffer(Builder &b) {
  return !b.place.pure && b.place.parallelDepth == 0 &&
         b.random.percent(b.mix.has(Tensor) ? b.mix.onBuffers : 80);
}

static void emitRead(Builder &b) {
  Value base = Operands(b, drawsBuffer(b)).addInput(Range{0, 4});
  b.offer(drawTransfer(b, base, /*mayBroadcast=*/true).read(b, base));
}

static void offerWritten(Builder &b, Value written) {
  if (isa<MemRefType>(written.getType()))
    b.place.focus = written;
  else
    b.offer(written);
}

/// A write, and often an access to the same place or to one near it.
static void emitWrite(Builder &b) {
  Value vector = pickVector(b);
  VectorType type = getVectorType(vector);
  int64_t rank = type.getRank() + b.random.oneIn(4);
  Transfer transfer = {type, drawDims(b, rank, type.getRank())};
  Sizes sizes(rank, b.random.between(1, 2));
  bool isWhole = b.random.oneIn(3);
  for (auto [dim, length] : llvm::zip(transfer.dims, type.getShape()))
    sizes[dim] = isWhole
                     ? length
                     : std::max<int64_t>(length + b.random.between(-1, 2), 1);
  Value base = Operands(b, drawsBuffer(b))
                   .addOutput(sizes, type.getElementType(), /*isRead=*/true);
  transfer.place(b, sizes);
  base = transfer.write(b, vector, base);
  offerWritten(b, base);
  if (b.random.oneIn(2))
    return;
  // Only the mask differs, or only the place.
  if (type.getRank() > 0 && b.random.oneIn(5)) {
    transfer.mask = transfer.mask ? nullptr : transfer.drawOwnMask(b);
  } else if (rank > 0 && b.random.oneIn(3)) {
    for (Value &index : transfer.indices)
      index = getIndex(b, 0);
  } else if (b.random.oneIn(2)) {
    Values indices = transfer.indices;
    transfer.place(b, sizes);
    // The promises were made for other indices.
    if (rank > 0 && b.random.oneIn(2)) {
      transfer.indices = indices;
      transfer.inBounds =
          b.ir.getBoolArrayAttr(SmallVector<bool>(type.getRank(), false));
    }
  }
  if (b.random.oneIn(3))
    offerWritten(b, transfer.write(b, pickOperand(b, type), base));
  else
    b.offer(transfer.read(b, base));
}

static Value pickWritable(Builder &b) {
  if (!drawsBuffer(b))
    return pickTensor(b, {1, 3});
  Sizes sizes = drawSizes(b, drawRank(b, {1, 3}), getMaxElements(b));
  return Operands(b, /*onBuffers=*/true)
      .addOutput(sizes, drawElementType(b), /*isRead=*/true);
}

static Value readModifyWrite(Builder &b, const Transfer &transfer, Value base) {
  Value vector = b.expose(transfer.read(b, base));
  if (!b.random.oneIn(4))
    vector = applyElementwise(b, vector, pickOperand(b, transfer.type));
  // Another access may stand in the way of a rewrite of the two.
  if (b.random.oneIn(5)) {
    Transfer other = drawTransfer(b, base, /*mayBroadcast=*/false);
    if (b.random.oneIn(2))
      b.offer(other.read(b, base));
    else
      base = other.write(b, pickOperand(b, other.type), base);
  }
  if (isa<TensorType>(base.getType()) && b.random.oneIn(4))
    base =
        castTensor(b, pickTensorOf(b, getSizes(b, base), getElementType(base)),
                   cast<ShapedType>(base.getType()).getShape());
  return transfer.write(b, vector, base);
}

static void emitTransferUpdate(Builder &b) {
  Value base = pickWritable(b);
  offerWritten(b, readModifyWrite(b, drawTransfer(b, base, false), base));
}

/// A loop that updates one place again and again, which hoisting looks for.
static void emitUpdateLoop(Builder &b) {
  Value base = pickWritable(b);
  Sizes sizes = getSizes(b, base);
  Transfer transfer = drawTransfer(b, base, /*mayBroadcast=*/false);
  bool isTensor = isa<TensorType>(base.getType());
  auto body = [&](Value, ValueRange carried, Block *entry) {
    if (b.random.oneIn(5))
      transfer.place(b, sizes);
    Value updated = readModifyWrite(
        b, transfer, isTensor ? setSizes(b, carried[0], sizes) : base);
    b.grow(b.random.below(3));
    Values next = observeAsCarried(b, {}, entry);
    if (isTensor)
      next.insert(next.begin(), updated);
    return next;
  };
  ValueRange results =
      emitFor(b, drawBounds(b), isTensor ? Values{base} : Values(), body);
  if (isTensor)
    setSizes(b, results[0], sizes);
}

ArrayRef<Row> getTransferRows() {
  static constexpr unsigned flags = Structured | Vector | Theme;
  static constexpr Row rows[] = {
      {"vector.transfer_read", flags, 14, emitRead},
      {"vector.transfer_write", flags, 12, emitWrite},
      {"transfer-update", flags, 4, emitTransferUpdate},
      {"transfer-loop", flags | Nests, 3, emitUpdateLoop},
  };
  return rows;
}

} // namespace regionfuzz::gen
