//===- Lookalikes.cpp - Faults that triage could confuse ------------------===//

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Tools/Plugins/PassPlugin.h"
#include "mlir/Transforms/DialectConversion.h"
#include "mlir/Transforms/WalkPatternRewriteDriver.h"
#include "llvm/Support/Process.h"

using namespace mlir;

/// The environment stands in for a build that has the fault compiled in.
static bool has(StringRef fault) {
  return llvm::sys::Process::GetEnv("FAULT") == fault;
}

static bool isMemoryCorrupt = false;
static unsigned heapGrowth = 0;

LLVM_ATTRIBUTE_NOINLINE static void swapChoices(arith::SelectOp op) {
  op->setOperands({op.getCondition(), op.getFalseValue(), op.getTrueValue()});
  // Keeps this frame on the stack.
  op->removeAttr("chosen");
}

static void stopAfterOneTrip(scf::ForOp loop) {
  OpBuilder builder(loop);
  loop.setUpperBound(arith::AddIOp::create(
      builder, loop.getLoc(), loop.getLowerBound(), loop.getStep()));
}

namespace {
struct LowerDifference : OpRewritePattern<arith::SubIOp> {
  using OpRewritePattern::OpRewritePattern;
  LogicalResult matchAndRewrite(arith::SubIOp op,
                                PatternRewriter &rewriter) const override {
    if (has("sum"))
      rewriter.replaceOpWithNewOp<arith::AddIOp>(op, op.getLhs(), op.getRhs());
    else if (has("double"))
      rewriter.replaceOpWithNewOp<arith::AddIOp>(op, op.getLhs(), op.getLhs());
    else if (has("first"))
      rewriter.replaceOp(op, op.getLhs());
    else
      return failure();
    return success();
  }
};

struct Lookalike : PassWrapper<Lookalike, OperationPass<ModuleOp>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(Lookalike)
  StringRef getArgument() const override { return "lookalike"; }
  void runOnOperation() override {
    RewritePatternSet patterns(&getContext());
    patterns.add<LowerDifference>(&getContext());
    if (has("choices")) {
      getOperation().walk(swapChoices);
    } else if (has("trips")) {
      getOperation().walk(stopAfterOneTrip);
    } else if (has("none")) {
      ConversionTarget target(getContext());
      target.addIllegalOp<affine::AffineLoadOp>();
      (void)applyPartialConversion(getOperation(), target, std::move(patterns));
    } else if (has("memory")) {
      getOperation().walk([](arith::XOrIOp) { isMemoryCorrupt = true; });
    } else if (has("layout") || has("stale")) {
      ++heapGrowth;
    } else {
      walkAndApplyPatterns(getOperation(), std::move(patterns));
    }
  }
};

struct Bystander : PassWrapper<Bystander, OperationPass<ModuleOp>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(Bystander)
  StringRef getArgument() const override { return "bystander"; }
  void runOnOperation() override {
    if (isMemoryCorrupt || heapGrowth > 2 || (has("stale") && heapGrowth++))
      std::abort();
  }
};
} // namespace

extern "C" PassPluginLibraryInfo mlirGetPassPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "lookalikes", "1", [] {
            PassRegistration<Lookalike>();
            PassRegistration<Bystander>();
          }};
}
