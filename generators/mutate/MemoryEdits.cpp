//===- MemoryEdits.cpp - Aliases, accesses and masks ----------------------===//

#include "generators/mutate/Mutator.h"
#include "lib/Compatibility/Compatibility.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;
using namespace regionfuzz;
using gen::Mutator;

/// Draws a use of a buffer by `op`, or by an op inside it.
static OpOperand *drawBufferUse(Operation *op, Random &random) {
  SmallVector<OpOperand *> uses;
  op->walk([&](Operation *each) {
    for (OpOperand &use : each->getOpOperands())
      if (isa<MemRefType>(use.get().getType()) && !isa<memref::DeallocOp>(each))
        uses.push_back(&use);
  });
  return uses.empty() ? nullptr : random.pick(uses);
}

/// Returns a view of all of `buffer` that has its type, and that no fold
/// removes.
static Value makeAlias(Value buffer) {
  OpBuilder builder(buffer.getContext());
  builder.setInsertionPointAfterValue(buffer);
  return createOp<memref::AssumeAlignmentOp>(builder, buffer.getLoc(), buffer,
                                             1);
}

/// Many rewrites take two values for two buffers.
bool Mutator::useAlias(Operation *op) {
  OpOperand *use = drawBufferUse(op, random);
  if (use)
    use->set(makeAlias(use->get()));
  return use;
}

/// Puts a load or a store next to an access, as a rule of the same element.
/// A rewrite that forwards, drops or moves accesses must notice it.
bool Mutator::addAccess(Operation *op) {
  OpOperand *use = drawBufferUse(op, random);
  if (!use || !isFree(use->getOwner()))
    return false;
  Operation *access = use->getOwner();
  Value buffer = use->get();
  auto type = cast<MemRefType>(buffer.getType());
  bool stores = !random.oneIn(3);
  Value stored = stores ? supply(type.getElementType(), access) : nullptr;
  if ((stores && !stored) ||
      !isa<LoopLikeOpInterface, RegionBranchOpInterface, FunctionOpInterface>(
          access->getParentOp()))
    return false;

  ImplicitLocOpBuilder builder(access->getLoc(), access);
  if (random.oneIn(2))
    builder.setInsertionPointAfter(access);
  ValueRange next = access->getOperands()
                        .drop_front(use->getOperandNumber() + 1)
                        .take_front(type.getRank());
  SmallVector<Value> indices = next;
  if (std::ssize(indices) != type.getRank() ||
      !llvm::all_of(next.getTypes(), llvm::IsaPred<IndexType>))
    indices.assign(type.getRank(), createOp<arith::ConstantIndexOp>(
                                       builder, builder.getLoc(), 0));
  if (!random.oneIn(3))
    buffer = makeAlias(buffer);
  if (stores) {
    memref::StoreOp::create(builder, stored, buffer, indices);
    return true;
  }
  // A call that shows the value would itself stand in the rewrite's way.
  Value loaded = memref::LoadOp::create(builder, buffer, indices);
  if (!returnToo(loaded))
    putToUse(loaded, loaded.getDefiningOp()->getNextNode());
  return true;
}

/// Gives a transfer a mask, or takes it away.
bool Mutator::toggleMask(Operation *op) {
  auto transfer = dyn_cast<VectorTransferOpInterface>(op);
  if (!transfer || isa<vector::MaskOp>(op->getParentOp()) ||
      transfer.getVectorType().getRank() == 0)
    return false;
  auto read = dyn_cast<vector::TransferReadOp>(op);
  MutableOperandRange mask =
      read ? read.getMaskMutable()
           : cast<vector::TransferWriteOp>(op).getMaskMutable();
  if (!mask.empty()) {
    mask.clear();
    return true;
  }
  Value lanes = addArgument(
      cast<vector::MaskableOpInterface>(op).getExpectedMaskType(), op);
  if (lanes)
    mask.assign(lanes);
  return bool(lanes);
}
