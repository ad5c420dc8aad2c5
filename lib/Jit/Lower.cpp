//===- Lower.cpp - From a closed program to the llvm dialect --------------===//
//
// The JIT is a second opinion only as far as its lowering is right. So it runs
// no pass that only optimises or that has nothing to do, and it steers clear of
// lowerings that are known to be wrong.
//
//===----------------------------------------------------------------------===//

#include "lib/Jit/Jit.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/Linalg/Transforms/Transforms.h"
#include "mlir/Dialect/Vector/Transforms/LoweringPatterns.h"
#include "mlir/Transforms/RegionUtils.h"
#include "mlir/Transforms/WalkPatternRewriteDriver.h"
#include "regionfuzz/Transforms/EarlyExits.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace regionfuzz;

/// MLIR's lowering cuts the selector to 32 bits, so this numbers the cases.
static void numberCases(RewriterBase &rewriter, scf::IndexSwitchOp op) {
  rewriter.setInsertionPoint(op);
  auto constant = [&](int64_t number) -> Value {
    return arith::ConstantIndexOp::create(rewriter, op.getLoc(), number);
  };
  Value selector = constant(op.getNumCases());
  for (auto [number, value] : llvm::enumerate(op.getCases())) {
    Value matches =
        arith::CmpIOp::create(rewriter, op.getLoc(), arith::CmpIPredicate::eq,
                              op.getArg(), constant(value));
    selector = arith::SelectOp::create(rewriter, op.getLoc(), matches,
                                       constant(number), selector);
  }
  op.getArgMutable().assign(selector);
  op.setCases(llvm::to_vector(llvm::seq<int64_t>(op.getNumCases())));
}

/// Rewrites what has no pass to lower it, or a wrong one.
static void prepare(RewriterBase &rewriter, Operation *op) {
  rewriter.setInsertionPoint(op);
  TypeSwitch<Operation *>(op)
      .Case([&](scf::IndexSwitchOp choice) { numberCases(rewriter, choice); })
      // Its own lowering negates the dividend, which may wrap.
      .Case([&](index::CeilDivSOp) {
        rewriter.replaceOpWithNewOp<arith::CeilDivSIOp>(op, op->getOperands());
      })
      .Case([&](linalg::PackOp pack) {
        (void)linalg::lowerPack(rewriter, pack,
                                /*lowerPadLikeWithInsertSlice=*/false);
      })
      .Case([&](linalg::UnPackOp unpack) {
        (void)linalg::lowerUnPack(rewriter, unpack,
                                  /*lowerUnpadLikeWithExtractSlice=*/false);
      })
      .Case([&](linalg::SoftmaxOp softmax) {
        if (!softmax.hasPureTensorSemantics())
          return;
        if (auto results = softmax.decomposeOperation(rewriter);
            succeeded(results))
          rewriter.replaceOp(op, *results);
      });
}

static std::string choosePipeline(ModuleOp module) {
  // The names of ops and of their dialects.
  llvm::StringSet<> uses;
  bool hasLayouts = false;
  module.walk([&](Operation *op) {
    uses.insert(op->getName().getStringRef());
    uses.insert(op->getName().getDialectNamespace());
    for (Type type : op->getResultTypes()) {
      if (isa<TensorType>(type))
        uses.insert("tensor");
      hasLayouts |=
          isa<MemRefType>(type) && !cast<MemRefType>(type).isStrided();
    }
  });
  bool hasTensors = uses.contains("tensor"),
       hasVectors = uses.contains("vector") ||
                    uses.contains("affine.vector_load") ||
                    uses.contains("affine.vector_store");
  bool hasBuffers = hasTensors || uses.contains("bufferization");
  const std::pair<bool, StringRef> stages[] = {
      {hasLayouts, "normalize-memrefs"},
      {uses.contains("vector.multi_reduction"),
       "func.func(lower-vector-multi-reduction)"},
      {uses.contains("vector.mask"), "func.func(lower-vector-mask)"},
      {hasTensors, "convert-elementwise-to-linalg"},
      {hasTensors,
       "one-shot-bufferize{copy-before-write allow-return-allocs-from-loops "
       "bufferize-function-boundaries}"},
      {uses.contains("bufferization.dealloc"),
       "bufferization-lower-deallocations"},
      {hasBuffers, "convert-bufferization-to-memref"},
      {hasTensors || uses.contains("linalg"), "convert-linalg-to-loops"},
      {uses.contains("memref.realloc"), "expand-realloc"},
      {hasVectors, "convert-vector-to-scf{full-unroll}"},
      {true, "lower-affine,scf-forall-to-for,expand-strided-metadata,"
             "affine-expand-index-ops,lower-affine"},
      {uses.contains("complex"), "convert-complex-to-standard"},
      {uses.contains("math.ipowi"), "convert-math-to-funcs"},
      {uses.contains("memref.atomic_rmw") || uses.contains("memref.reshape"),
       "memref-expand"},
      {true, "convert-scf-to-cf"},
      {hasVectors, "convert-vector-to-llvm{force-32bit-vector-indices=false}"},
      {uses.contains("math") || uses.contains("complex") ||
           uses.contains("linalg"),
       "convert-math-to-llvm,convert-math-to-libm"},
      {true, "convert-to-llvm,reconcile-unrealized-casts"}};
  SmallVector<StringRef> passes;
  for (auto [isNeeded, stage] : stages)
    if (isNeeded)
      passes.push_back(stage);
  return llvm::join(passes, ",");
}

/// A back end aborts on scalable vectors unless its processor has them, and on
/// matrix intrinsics unless LLVM's optimiser has run.
static bool suitsBackEnd(Operation *op) {
  bool isScalable = false;
  for (Type type : op->getResultTypes())
    type.walk([&](VectorType vector) { isScalable |= vector.isScalable(); });
  return !isScalable &&
         !isa<LLVM::vscale, LLVM::MatrixMultiplyOp, LLVM::MatrixTransposeOp>(
             op);
}

LogicalResult regionfuzz::lowerForJit(ModuleOp closed) {
  IRRewriter rewriter(closed.getContext());
  // Conversion passes over unreachable blocks.
  (void)eraseUnreachableBlocks(rewriter, closed->getRegions());
  if (failed(lowerEarlyExits(rewriter, closed)))
    return failure();
  closed.walk([&](Operation *op) { prepare(rewriter, op); });
  RewritePatternSet patterns(closed.getContext());
  vector::populateVectorScanLoweringPatterns(patterns);
  walkAndApplyPatterns(closed, std::move(patterns));
  PassManager manager(closed.getContext());
  return success(
      succeeded(parsePassPipeline(choosePipeline(closed), manager)) &&
      succeeded(manager.run(closed)) &&
      !closed
           .walk([](Operation *op) {
             return WalkResult(success(suitsBackEnd(op)));
           })
           .wasInterrupted());
}
