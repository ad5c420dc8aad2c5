//===- Linalg.cpp - Rewrites of structured ops on tensors -----------------===//

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "bench/mutants/Mutants.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace mutants;
using linalg::GenericOp;

static bool isElementwise(GenericOp op) {
  return op.hasPureTensorSemantics() &&
         op.getNumParallelLoops() == op.getNumLoops() &&
         llvm::all_of(op.getDpsInitsMutable(), [&](OpOperand &init) {
           return op.getMatchingIndexingMap(&init).isPermutation();
         });
}

/// Replaces a result that only copies an operand.
static LogicalResult forwardCopied(GenericOp op, PatternRewriter &rewriter) {
  if (!isElementwise(op))
    return failure();
  for (auto [result, yielded] :
       llvm::zip(op->getOpResults(), op.getBody()->back().getOperands())) {
    auto argument = dyn_cast<BlockArgument>(yielded);
    if (result.use_empty() || !argument || argument.getOwner() != op.getBody())
      continue;
    OpOperand *source = op.getMatchingOpOperand(argument);
    if (op.isDpsInit(source) && isMutant("copy-crossed-output"))
      source = op.getDpsInitOperand(result.getResultNumber());
    if (source->get().getType() != result.getType() ||
        !guard("copy-map", op.getMatchingIndexingMap(source) ==
                               op.getIndexingMapMatchingResult(result)))
      continue;
    rewriter.replaceAllUsesWith(result, source->get());
    return success();
  }
  return failure();
}

static LogicalResult simplifyInput(GenericOp op, PatternRewriter &rewriter) {
  if (!op.hasPureTensorSemantics())
    return failure();
  for (OpOperand *input : op.getDpsInputOperands()) {
    BlockArgument argument = op.getMatchingBlockArgument(input);
    if (argument.use_empty())
      continue;
    if (DenseIntElementsAttr data;
        matchPattern(input->get(), m_Constant(&data)) && !data.empty() &&
        isa<TensorType>(data.getType()) &&
        guard("input-splat", data.isSplat())) {
      rewriter.replaceAllUsesWith(
          argument,
          arith::ConstantOp::create(rewriter, op.getLoc(),
                                    *data.value_begin<IntegerAttr>()));
      return success();
    }
    for (OpOperand *other : op.getDpsInputOperands())
      if (other->getOperandNumber() < input->getOperandNumber() &&
          other->get() == input->get() &&
          guard("input-duplicate-map", op.getMatchingIndexingMap(other) ==
                                           op.getMatchingIndexingMap(input))) {
        rewriter.replaceAllUsesWith(argument,
                                    op.getMatchingBlockArgument(other));
        return success();
      }
  }
  return failure();
}

static LogicalResult dropUnreadInit(GenericOp op, PatternRewriter &rewriter) {
  for (OpOperand &init : op.getDpsInitsMutable()) {
    auto type = dyn_cast<RankedTensorType>(init.get().getType());
    if (!type || !type.hasStaticShape() ||
        init.get().getDefiningOp<tensor::EmptyOp>() ||
        !guard("init-read", op.getMatchingBlockArgument(&init).use_empty()) ||
        !guard("init-partly-written",
               op.getMatchingIndexingMap(&init).isPermutation()))
      continue;
    Value empty =
        tensor::EmptyOp::create(rewriter, op.getLoc(), type, ValueRange());
    rewriter.modifyOpInPlace(op, [&] { init.set(empty); });
    return success();
  }
  return failure();
}

static LogicalResult specializeSub(GenericOp op, PatternRewriter &rewriter) {
  Block *body = op.getBody();
  auto sub = dyn_cast<arith::SubIOp>(body->front());
  if (!sub || !isElementwise(op) || op.getNumDpsInputs() != 2 ||
      op.getNumResults() != 1 || body->getOperations().size() != 2 ||
      !llvm::all_equal(op.getOperandTypes()) || sub.getType().isInteger(1) ||
      !sub.getType().isInteger() || body->back().getOperand(0) != sub ||
      !llvm::is_contained(sub.getOperands(), body->getArgument(0)) ||
      !llvm::is_contained(sub.getOperands(), body->getArgument(1)) ||
      !guard("specialize-order", sub.getLhs() == body->getArgument(0)) ||
      !guard("specialize-maps", llvm::all_equal(op.getIndexingMapsArray())))
    return failure();
  return replaceWith<linalg::SubOp>(rewriter, op, op.getInputs(),
                                    op.getOutputs());
}

/// Makes the first loop of an elementwise op the last.
static LogicalResult rotateLoops(GenericOp op, PatternRewriter &rewriter) {
  unsigned count = op.getNumLoops();
  if (count < 2 || !isElementwise(op) || !isMemoryEffectFree(op) ||
      !guard("rotate-index", !op.hasIndexSemantics()))
    return failure();
  auto order = llvm::to_vector(llvm::seq(1U, count));
  order.push_back(0);
  AffineMap rotation = AffineMap::getPermutationMap(order, op.getContext());
  auto rotated = cast<GenericOp>(rewriter.clone(*op));
  rotated.setIndexingMapsAttr(rewriter.getAffineMapArrayAttr(
      llvm::map_to_vector(op.getIndexingMapsArray(), [&](AffineMap map) {
        return map.compose(rotation);
      })));
  return replace(rewriter, op, rotated.getResults());
}

static LogicalResult composeTransposes(linalg::TransposeOp outer,
                                       PatternRewriter &rewriter) {
  auto inner = outer.getInput().getDefiningOp<linalg::TransposeOp>();
  if (!inner || !outer.hasPureTensorSemantics())
    return failure();
  ArrayRef<int64_t> first = inner.getPermutation(),
                    second = outer.getPermutation();
  if (isMutant("transposes-order"))
    std::swap(first, second);
  return replaceWith<linalg::TransposeOp>(rewriter, outer, inner.getInput(),
                                          outer.getInit(),
                                          applyPermutation(first, second));
}

/// Builds an integer product anew, on top of what was added to it.
static LogicalResult accumulateInPlace(linalg::AddOp add,
                                       PatternRewriter &rewriter) {
  Value other = add.getInputs()[1];
  auto product = add.getInputs()[0].getDefiningOp<linalg::MatmulOp>();
  if (!product || !add.hasPureTensorSemantics() ||
      !llvm::all_equal(add.getOperandTypes()) ||
      !getElementTypeOrSelf(other).isSignlessInteger() ||
      getElementTypeOrSelf(other).isInteger(1) ||
      product.getCast() != linalg::TypeFn::cast_signed ||
      !guard("product-maps", !product.hasUserDefinedMaps()))
    return failure();
  auto fill = product.getOutputs()[0].getDefiningOp<linalg::FillOp>();
  if (!fill || !guard("product-init", matchPattern(fill.value(), m_Zero())))
    return failure();
  return replaceWith<linalg::MatmulOp>(rewriter, add, product.getInputs(),
                                       other);
}

static LogicalResult foldUnPackOfPack(linalg::UnPackOp unpack,
                                      PatternRewriter &rewriter) {
  auto pack = unpack.getSource().getDefiningOp<linalg::PackOp>();
  if (!pack || pack.getSource().getType() != unpack.getDest().getType() ||
      !pack.getSourceType().hasStaticShape() ||
      pack.getMixedTiles() != unpack.getMixedTiles() ||
      !guard("unpack-inner-dims",
             pack.getInnerDimsPos() == unpack.getInnerDimsPos()) ||
      !guard("unpack-outer-dims",
             pack.getOuterDimsPerm() == unpack.getOuterDimsPerm()))
    return failure();
  return replace(rewriter, unpack, pack.getSource());
}

static LogicalResult foldDimOfResult(tensor::DimOp dim,
                                     PatternRewriter &rewriter) {
  auto op = dim.getSource().getDefiningOp<linalg::LinalgOp>();
  if (!op || !op.hasPureTensorSemantics())
    return failure();
  unsigned number = isMutant("dim-of-first-result")
                        ? 0
                        : cast<OpResult>(dim.getSource()).getResultNumber();
  return replaceWith<tensor::DimOp>(rewriter, dim, op.getDpsInits()[number],
                                    dim.getIndex());
}

void mutants::addLinalgPatterns(RewritePatternSet &patterns) {
  patterns.add(forwardCopied).add(simplifyInput).add(specializeSub);
  patterns.add(dropUnreadInit).add(rotateLoops).add(composeTransposes);
  patterns.add(accumulateInPlace).add(foldUnPackOfPack).add(foldDimOfResult);
}
