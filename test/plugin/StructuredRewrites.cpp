//===- StructuredRewrites.cpp - Forgotten preconditions -------------------===//
//
// A user's pass on tensors, linalg and vectors. Each rewrite is right, until
// the option names one of its preconditions.
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Tools/Plugins/PassPlugin.h"
#include "llvm/ADT/TypeSwitch.h"
#include "llvm/Support/Process.h"

using namespace mlir;

namespace {
struct StructuredRewrites
    : PassWrapper<StructuredRewrites, OperationPass<ModuleOp>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(StructuredRewrites)
  StructuredRewrites() = default;
  StructuredRewrites(const StructuredRewrites &other) : PassWrapper(other) {}
  StringRef getArgument() const override { return "structured-rewrites"; }
  void runOnOperation() override;

  bool has(StringRef name) const { return fault.getValue() == name; }

  /// Each returns what replaces its op, or null.
  Value rewrite(OpBuilder &b, tensor::ExtractSliceOp slice);
  Value rewrite(OpBuilder &b, tensor::PadOp pad);
  Value rewrite(OpBuilder &b, tensor::ExtractOp extract);
  Value rewrite(OpBuilder &b, linalg::GenericOp generic);
  Value rewrite(OpBuilder &b, linalg::TransposeOp transpose);
  Value rewrite(OpBuilder &b, linalg::MatmulOp matmul);
  Value rewrite(OpBuilder &b, vector::TransferReadOp read);
  Value rewrite(OpBuilder &b, vector::ReductionOp reduction);
  Value rewrite(OpBuilder &b, vector::TransposeOp transpose);

  /// The environment stands in for a build that has the fault compiled in.
  Option<std::string> fault{
      *this, "fault",
      llvm::cl::init(
          llvm::sys::Process::GetEnv("REWRITES_FAULT").value_or(""))};
};
} // namespace

static bool isStaticSlice(tensor::ExtractSliceOp slice) {
  return slice->getNumOperands() == 1 &&
         slice.getType().getRank() == slice.getSourceType().getRank();
}

Value StructuredRewrites::rewrite(OpBuilder &b, tensor::ExtractSliceOp slice) {
  if (auto insert = slice.getSource().getDefiningOp<tensor::InsertSliceOp>();
      insert && insert.getSourceType() == slice.getType() &&
      insert.getMixedSizes() == slice.getMixedSizes() &&
      insert.getMixedStrides() == slice.getMixedStrides() &&
      (insert.getMixedOffsets() == slice.getMixedOffsets() ||
       has("slice-offsets")))
    return insert.getSource();
  auto outer = slice.getSource().getDefiningOp<tensor::ExtractSliceOp>();
  if (!outer || !isStaticSlice(slice) || !isStaticSlice(outer) ||
      !slice.getType().hasStaticShape() ||
      slice.getType().getNumElements() == 0 ||
      (!outer.hasUnitStride() && !has("slice-strides")))
    return nullptr;
  SmallVector<OpFoldResult> offsets;
  for (auto [first, second] :
       llvm::zip(outer.getStaticOffsets(), slice.getStaticOffsets()))
    offsets.push_back(b.getIndexAttr(first + second));
  return tensor::ExtractSliceOp::create(
      b, slice.getLoc(), slice.getType(), outer.getSource(), offsets,
      slice.getMixedSizes(), slice.getMixedStrides());
}

Value StructuredRewrites::rewrite(OpBuilder &b, tensor::PadOp pad) {
  Value filler = pad.getConstantPaddingValue();
  if (!filler || pad->isAncestor(filler.getParentRegion()->getParentOp()) ||
      !pad.getType().hasStaticShape() ||
      !pad.getSourceType().hasStaticShape() ||
      pad.getSourceType().getNumElements() == 0 ||
      (!pad.hasZeroLowPad() && !has("pad-low")))
    return nullptr;
  Value all = tensor::SplatOp::create(b, pad.getLoc(), filler, pad.getType());
  size_t rank = pad.getType().getRank();
  return tensor::InsertSliceOp::create(
      b, pad.getLoc(), pad.getSource(), all,
      SmallVector<OpFoldResult>(rank, b.getIndexAttr(0)),
      tensor::getMixedSizes(b, pad.getLoc(), pad.getSource()),
      SmallVector<OpFoldResult>(rank, b.getIndexAttr(1)));
}

Value StructuredRewrites::rewrite(OpBuilder &, tensor::ExtractOp extract) {
  auto insert = extract.getTensor().getDefiningOp<tensor::InsertOp>();
  return insert && (llvm::equal(insert.getIndices(), extract.getIndices()) ||
                    has("extract-indices"))
             ? insert.getScalar()
             : nullptr;
}

Value StructuredRewrites::rewrite(OpBuilder &b, linalg::GenericOp generic) {
  if (generic.getNumResults() != 1 || !generic.hasPureTensorSemantics() ||
      !generic.isAllParallelLoops() || !isMemoryEffectFree(generic))
    return nullptr;
  OpOperand *init = generic.getDpsInitOperand(0);
  auto type = cast<RankedTensorType>(init->get().getType());
  AffineMap outputMap = generic.getMatchingIndexingMap(init);
  if (!type.hasStaticShape() || !outputMap.isPermutation())
    return nullptr;
  for (OpOperand *input : generic.getDpsInputOperands())
    if (input->get().getType() == type &&
        generic.getBody()->getTerminator()->getOperand(0) ==
            generic.getMatchingBlockArgument(input) &&
        (generic.getMatchingIndexingMap(input) == outputMap || has("copy-map")))
      return input->get();

  if (!generic.payloadUsesValueFromOperand(init) || has("output-read"))
    init->set(tensor::EmptyOp::create(b, generic.getLoc(), type, ValueRange()));
  if (generic.getNumLoops() < 2 ||
      (generic.hasIndexSemantics() && !has("interchange-index")))
    return nullptr;
  auto order = llvm::to_vector(llvm::seq(generic.getNumLoops()));
  std::swap(order[0], order[1]);
  AffineMap swap = AffineMap::getPermutationMap(order, b.getContext());
  generic.setIndexingMapsAttr(b.getAffineMapArrayAttr(
      llvm::map_to_vector(generic.getIndexingMapsArray(),
                          [&](AffineMap map) { return map.compose(swap); })));
  return nullptr;
}

Value StructuredRewrites::rewrite(OpBuilder &, linalg::TransposeOp transpose) {
  return transpose->getNumResults() == 1 &&
                 transpose.getInput().getType() ==
                     transpose.getInit().getType() &&
                 (isIdentityPermutation(transpose.getPermutation()) ||
                  has("transpose-square"))
             ? transpose.getInput()
             : nullptr;
}

Value StructuredRewrites::rewrite(OpBuilder &b, linalg::MatmulOp matmul) {
  if (matmul.getNumResults() != 1 || matmul.hasUserDefinedMaps() ||
      (matmul.getCast() == linalg::TypeFn::cast_unsigned &&
       !has("matmul-unsigned")))
    return nullptr;
  return linalg::MatmulOp::create(b, matmul.getLoc(), matmul.getResultTypes(),
                                  matmul.getInputs(), matmul.getOutputs())
      .getResult(0);
}

Value StructuredRewrites::rewrite(OpBuilder &, vector::TransferReadOp read) {
  auto write = read.getBase().getDefiningOp<vector::TransferWriteOp>();
  if (!write || write.getVectorType() != read.getVectorType() ||
      write.getPermutationMap() != read.getPermutationMap())
    return nullptr;
  bool isSamePlace = llvm::equal(write.getIndices(), read.getIndices()),
       isMasked = write.getMask() || read.getMask(),
       mayOverhang = write.hasOutOfBoundsDim() || read.hasOutOfBoundsDim();
  return (isSamePlace || has("forward-indices")) &&
                 (!isMasked || has("forward-mask")) &&
                 (!mayOverhang || has("forward-bounds"))
             ? write.getVector()
             : nullptr;
}

Value StructuredRewrites::rewrite(OpBuilder &b, vector::ReductionOp reduction) {
  VectorType type = reduction.getSourceVectorType();
  if (!type.getElementType().isInteger() || type.getRank() != 1 ||
      type.isScalable() ||
      (reduction.getKind() != vector::CombiningKind::ADD &&
       !has("reduction-kind")) ||
      (reduction.getAcc() && !has("reduction-accumulator")))
    return nullptr;
  Value sum;
  for (int64_t lane : llvm::seq(type.getNumElements())) {
    Value element = vector::ExtractOp::create(b, reduction.getLoc(),
                                              reduction.getVector(), lane);
    sum = sum ? arith::AddIOp::create(b, reduction.getLoc(), sum, element)
              : element;
  }
  return sum;
}

Value StructuredRewrites::rewrite(OpBuilder &b, vector::TransposeOp transpose) {
  VectorType type = transpose.getSourceVectorType();
  auto moved =
      llvm::filter_to_vector(transpose.getPermutation(), [&](int64_t dim) {
        return type.getDimSize(dim) != 1;
      });
  if (type.isScalable() || (!llvm::is_sorted(moved) && !has("transpose-cast")))
    return nullptr;
  return vector::ShapeCastOp::create(b, transpose.getLoc(), transpose.getType(),
                                     transpose.getVector());
}

void StructuredRewrites::runOnOperation() {
  getOperation().walk([&](Operation *op) {
    if (isa_and_nonnull<vector::MaskOp>(op->getParentOp()))
      return;
    IRRewriter rewriter(op);
    if (Value replacement =
            llvm::TypeSwitch<Operation *, Value>(op)
                .Case<tensor::ExtractSliceOp, tensor::PadOp, tensor::ExtractOp,
                      linalg::GenericOp, linalg::TransposeOp, linalg::MatmulOp,
                      vector::TransferReadOp, vector::ReductionOp,
                      vector::TransposeOp>(
                    [&](auto typed) { return rewrite(rewriter, typed); })
                .Default([](Operation *) { return Value(); }))
      rewriter.replaceOp(op, replacement);
  });
}

extern "C" PassPluginLibraryInfo mlirGetPassPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "structured-rewrites", "1",
          [] { PassRegistration<StructuredRewrites>(); }};
}
