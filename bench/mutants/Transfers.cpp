//===- Transfers.cpp - Rewrites of vector transfers -----------------------===//

#include "bench/mutants/Mutants.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;
using namespace mutants;
using vector::TransferReadOp;
using vector::TransferWriteOp;

/// Whether a transfer is one of consecutive elements of a row of a memref.
static bool isContiguous(VectorTransferOpInterface transfer) {
  auto type = dyn_cast<MemRefType>(transfer.getShapedType());
  return type && transfer.getVectorType().getRank() == 1 &&
         type.getElementType() == transfer.getVectorType().getElementType() &&
         guard("contiguous-bounds", !transfer.hasOutOfBoundsDim()) &&
         guard("contiguous-map",
               transfer.getPermutationMap().isMinorIdentity()) &&
         guard("contiguous-stride", type.isLastDimUnitStride());
}

static LogicalResult lowerRead(TransferReadOp read, PatternRewriter &rewriter) {
  if (!isContiguous(read) || !guard("load-mask", !read.getMask()))
    return failure();
  return replaceWith<vector::LoadOp>(rewriter, read, read.getVectorType(),
                                     read.getBase(), read.getIndices());
}

static LogicalResult lowerWrite(TransferWriteOp write,
                                PatternRewriter &rewriter) {
  if (!isContiguous(write) || !guard("store-mask", !write.getMask()))
    return failure();
  return replaceWith<vector::StoreOp>(rewriter, write, write.getVector(),
                                      write.getBase(), write.getIndices());
}

template <typename Transfer>
static LogicalResult inferInBounds(Transfer transfer,
                                   PatternRewriter &rewriter) {
  VectorType type = transfer.getVectorType();
  ShapedType base = transfer.getShapedType();
  SmallVector<bool> inBounds = transfer.getInBoundsValues();
  if (isa<VectorType>(base.getElementType()))
    return failure();
  for (auto [dim, result] :
       llvm::enumerate(transfer.getPermutationMap().getResults())) {
    auto indexed = dyn_cast<AffineDimExpr>(result);
    if (!indexed || inBounds[dim] ||
        !guard("in-bounds-scalable", !type.getScalableDims()[dim]))
      continue;
    unsigned position = indexed.getPosition();
    std::optional<int64_t> start =
        getConstantIntValue(transfer.getIndices()[position]);
    int64_t size = base.getDimSize(
        isMutant("in-bounds-map") && int64_t(dim) < base.getRank() ? dim
                                                                   : position);
    if (!start || *start < 0 || ShapedType::isDynamic(size) ||
        *start > size - type.getDimSize(dim) + isMutant("in-bounds-by-one"))
      continue;
    inBounds[dim] = true;
    rewriter.modifyOpInPlace(transfer, [&] {
      transfer.setInBoundsAttr(rewriter.getBoolArrayAttr(inBounds));
    });
    return success();
  }
  return failure();
}

static LogicalResult forwardWrite(TransferReadOp read,
                                  PatternRewriter &rewriter) {
  auto write = read.getBase().getDefiningOp<TransferWriteOp>();
  if (!write || write.getVectorType() != read.getVectorType() ||
      read.getMask() || !guard("forward-mask", !write.getMask()) ||
      !guard("forward-padding", !read.hasOutOfBoundsDim()) ||
      !guard("forward-indices",
             llvm::equal(write.getIndices(), read.getIndices())) ||
      !guard("forward-map",
             write.getPermutationMap() == read.getPermutationMap()))
    return failure();
  return replace(rewriter, read, write.getVector());
}

static LogicalResult skipOverwritten(TransferWriteOp write,
                                     PatternRewriter &rewriter) {
  auto earlier = write.getBase().getDefiningOp<TransferWriteOp>();
  if (!earlier || !llvm::equal(earlier.getIndices(), write.getIndices()) ||
      earlier.getPermutationMap() != write.getPermutationMap() ||
      !guard("overwrite-mask", !write.getMask()) ||
      !guard("overwrite-size",
             earlier.getVectorType() == write.getVectorType()))
    return failure();
  rewriter.modifyOpInPlace(
      write, [&] { write.getBaseMutable().assign(earlier.getBase()); });
  return success();
}

static LogicalResult readSliceSource(TransferReadOp read,
                                     PatternRewriter &rewriter) {
  auto slice = read.getBase().getDefiningOp<tensor::ExtractSliceOp>();
  if (!slice || slice.getType().getRank() != slice.getSourceType().getRank() ||
      !guard("slice-padding", !read.hasOutOfBoundsDim()) ||
      !guard("slice-stride", slice.hasUnitStride()))
    return failure();
  Location loc = read.getLoc();
  SmallVector<Value> indices;
  for (auto [offset, index] :
       llvm::zip(slice.getMixedOffsets(), read.getIndices()))
    indices.push_back(arith::AddIOp::create(
        rewriter, loc, index,
        getValueOrCreateConstantIndexOp(rewriter, loc, offset)));
  rewriter.modifyOpInPlace(read, [&] {
    read.getBaseMutable().assign(slice.getSource());
    read.getIndicesMutable().assign(indices);
  });
  return success();
}

template <typename Transfer>
static LogicalResult dropFullMask(Transfer transfer,
                                  PatternRewriter &rewriter) {
  auto mask = dyn_cast_or_null<vector::CreateMaskOp>(
      transfer.getMask() ? transfer.getMask().getDefiningOp() : nullptr);
  if (!mask || mask.getType().getRank() == 0 || mask.getType().isScalable())
    return failure();
  for (auto [bound, size] :
       llvm::zip(mask.getOperands(), mask.getType().getShape())) {
    if (getConstantIntValue(bound).value_or(0) < size)
      return failure();
    if (isMutant("full-mask-first-dim"))
      break;
  }
  rewriter.modifyOpInPlace(transfer,
                           [&] { transfer.getMaskMutable().clear(); });
  return success();
}

void mutants::addTransferPatterns(RewritePatternSet &patterns) {
  patterns.add(forwardWrite).add(skipOverwritten).add(readSliceSource);
  patterns.add(dropFullMask<TransferReadOp>).add(dropFullMask<TransferWriteOp>);
  patterns.add(inferInBounds<TransferReadOp>);
  patterns.add(inferInBounds<TransferWriteOp>);
  patterns.add(lowerRead).add(lowerWrite);
}
