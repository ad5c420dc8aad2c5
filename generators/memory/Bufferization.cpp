//===- Bufferization.cpp - Rows between tensors and buffers ---------------===//

#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "generators/linalg/Linalg.h"
#include "generators/memory/Memory.h"
#include "generators/scalar/Scalars.h"
#include "generators/tensor/TensorOperands.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"

using namespace mlir;
using namespace mlir::bufferization;

// These ops may share memory between their operand and their result. So the
// rows write to neither afterwards, and show the buffer to no other row.

namespace regionfuzz::gen {

static MemRefType drawType(Builder &b) {
  Sizes sizes = drawSizes(b, drawRank(b, {0, 2}), getMaxElements(b));
  return MemRefType::get(sizes, drawElementType(b));
}

/// Returns a copy of a buffer on the heap, which no other row can reach.
static Value makePrivateBuffer(Builder &b, MemRefType type) {
  Value source = pickBufferOfType(b, type, /*forWriting=*/false);
  Value buffer = b.create<memref::AllocOp>(type);
  b.create<memref::CopyOp>(source, buffer);
  return buffer;
}

static void loadElement(Builder &b, Value buffer, const Sizes &sizes) {
  b.offer(b.create<memref::LoadOp>(buffer, drawIndices(b, sizes)));
}

static void emitAllocTensor(Builder &b) {
  Value source = pickTensor(b);
  Sizes sizes = getSizes(b, source);
  Value tensor;
  if (b.random.oneIn(2)) {
    tensor = b.create<AllocTensorOp>(cast<RankedTensorType>(source.getType()),
                                     ValueRange(), source);
  } else {
    Values dynamicSizes;
    RankedTensorType type =
        drawTensorType(b, sizes, getElementType(source), dynamicSizes);
    tensor = setSizes(b, b.create<AllocTensorOp>(type, dynamicSizes), sizes);
    tensor = fill(b, pickOperand(b, type.getElementType()), tensor);
  }
  b.offer(updateTensor(b, setSizes(b, tensor, sizes)));
}

static void emitToTensor(Builder &b) {
  MemRefType type = drawType(b);
  Value buffer = makePrivateBuffer(b, type);
  Value tensor = b.offer(b.create<ToTensorOp>(
      RankedTensorType::get(type.getShape(), type.getElementType()), buffer,
      /*restrict=*/true, /*writable=*/b.random.oneIn(2)));
  if (b.random.oneIn(2))
    b.offer(updateTensor(b, tensor));
}

static void emitToBuffer(Builder &b) {
  Value tensor = pickTensor(b);
  auto type = cast<RankedTensorType>(tensor.getType());
  StridedLayoutAttr layout;
  if (b.random.oneIn(2))
    layout = b.ir.getAttr<StridedLayoutAttr>(
        ShapedType::kDynamic, Sizes(type.getRank(), ShapedType::kDynamic));
  Value buffer = b.create<ToBufferOp>(
      MemRefType::get(type.getShape(), type.getElementType(), layout), tensor,
      /*read_only=*/!b.random.oneIn(4));
  Sizes sizes = getSizes(b, tensor);
  Value copy =
      pickBufferOfType(b, MemRefType::get(sizes, type.getElementType()), true);
  b.create<memref::CopyOp>(buffer, copy);
}

static void emitMaterializeInBuffer(Builder &b) {
  Value tensor = pickTensor(b);
  Sizes sizes = getSizes(b, tensor);
  Value buffer =
      makeSharedBuffer(b, MemRefType::get(sizes, getElementType(tensor)));
  // With `restrict`, nothing else may access the buffer as a tensor's own.
  b.buffers.erase(buffer);
  b.create<MaterializeInDestinationOp>(Type(), tensor, buffer,
                                       /*restrict=*/b.random.oneIn(2),
                                       /*writable=*/true);
}

static void emitMaterializeInTensor(Builder &b) {
  Value source = pickTensor(b);
  Sizes sizes = getSizes(b, source);
  // Bufferization fails if the old content of the destination is still needed.
  Values dynamicSizes;
  RankedTensorType type =
      drawTensorType(b, sizes, getElementType(source), dynamicSizes);
  Value destination =
      b.create("tensor.empty", dynamicSizes, type)->getResult(0);
  offerTensor(
      b, b.create<MaterializeInDestinationOp>(source, destination).getResult(),
      sizes);
}

static void emitClone(Builder &b) {
  MemRefType type = drawType(b);
  Values buffers = {makePrivateBuffer(b, type)};
  buffers.push_back(b.create<CloneOp>(buffers[0]));
  b.random.shuffle(buffers);
  for (Value buffer : buffers) {
    loadElement(b, buffer, Sizes(type.getShape()));
    if (b.random.percent(b.mix.frees))
      b.create<memref::DeallocOp>(buffer);
  }
}

/// Frees buffers that may be one, and retains some that may be among them.
static void emitDealloc(Builder &b) {
  MemRefType type = drawType(b);
  Values buffers = {makePrivateBuffer(b, type), makePrivateBuffer(b, type)};
  buffers.push_back(
      b.create<arith::SelectOp>(pickCondition(b), buffers[0], buffers[1]));
  Values freed, conditions, retained;
  for (int count = b.random.between(1, 3); count > 0; --count) {
    freed.push_back(b.random.pick(buffers));
    conditions.push_back(b.random.oneIn(3)
                             ? getConstant(b, b.boolType, b.random.below(2))
                             : pickCondition(b));
  }
  for (int count = b.random.below(3); count > 0; --count)
    retained.push_back(b.random.pick(buffers));
  b.offerAll(b.create<DeallocOp>(freed, conditions, retained).getResults());
  for (Value buffer : retained)
    loadElement(b, buffer, Sizes(type.getShape()));
}

ArrayRef<Row> getBufferizationRows() {
  static constexpr unsigned flags = Structured | Bufferization;
  static constexpr Row rows[] = {
      {"bufferization.alloc_tensor", flags | Effects | Theme, 5,
       emitAllocTensor},
      {"bufferization.to_tensor", flags | Effects, 4, emitToTensor},
      {"bufferization.to_buffer", flags | Writes, 3, emitToBuffer},
      {"materialize-in-buffer", flags | Writes | Theme, 5,
       emitMaterializeInBuffer},
      {"materialize-in-tensor", flags | Effects, 3, emitMaterializeInTensor},
      {"bufferization.clone", flags | Effects | Rare, 4, emitClone},
      {"bufferization.dealloc", flags | Effects | Rare, 4, emitDealloc},
  };
  return rows;
}

} // namespace regionfuzz::gen
