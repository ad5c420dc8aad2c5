//===- Lower.cpp - From a standalone case to the llvm dialect -------------===//
//
// The JIT is a second opinion only as far as its lowering is right. So it runs
// no pass that only optimises or that has nothing to do, and it steers clear of
// lowerings that are known to be wrong.
//
//===----------------------------------------------------------------------===//

#include "lib/Compatibility/Compatibility.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/Linalg/Transforms/Transforms.h"
#include "mlir/Dialect/Vector/Transforms/LoweringPatterns.h"
#include "mlir/Transforms/RegionUtils.h"
#include "mlir/Transforms/WalkPatternRewriteDriver.h"
#include "regionfuzz/Transforms/EarlyExits.h"
#include "test/jit/Jit.h"

#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace regionfuzz;

/// MLIR's lowering cuts the selector to 32 bits, so this numbers the cases.
static void numberCases(RewriterBase &rewriter, scf::IndexSwitchOp op) {
  rewriter.setInsertionPoint(op);
  auto constant = [&](int64_t number) -> Value {
    return createOp<arith::ConstantIndexOp>(rewriter, op.getLoc(), number);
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

LogicalResult regionfuzz::lowerForJit(ModuleOp standalone) {
  IRRewriter rewriter(standalone.getContext());
  // Conversion passes over unreachable blocks.
  (void)eraseUnreachableBlocks(rewriter, standalone->getRegions());
  if (failed(lowerEarlyExits(rewriter, standalone)))
    return failure();
  standalone.walk([&](Operation *op) { prepare(rewriter, op); });
  RewritePatternSet patterns(standalone.getContext());
  vector::populateVectorScanLoweringPatterns(patterns);
  walkAndApplyPatterns(standalone, std::move(patterns));
  PassManager manager(standalone.getContext());
  return success(
      succeeded(parsePassPipeline(chooseLoweringPasses(standalone), manager)) &&
      succeeded(manager.run(standalone)) &&
      !standalone
           .walk([](Operation *op) {
             return WalkResult(success(suitsBackEnd(op)));
           })
           .wasInterrupted());
}
