//===- Plugin.cpp - A pass for each file of rewrites ----------------------===//

#include "bench/mutants/Mutants.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Tools/Plugins/PassPlugin.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"
#include "llvm/Support/Process.h"

using namespace mlir;
using namespace mutants;

bool mutants::isMutant(StringRef name) {
  static const std::optional<std::string> chosen =
      llvm::sys::Process::GetEnv("MUTANT");
  return chosen == name;
}

namespace {
template <void (*addPatterns)(RewritePatternSet &)>
struct RewritePass
    : PassWrapper<RewritePass<addPatterns>, OperationPass<ModuleOp>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(RewritePass)
  explicit RewritePass(StringRef argument) : argument(argument) {}
  StringRef getArgument() const override { return argument; }
  void getDependentDialects(DialectRegistry &registry) const override {
    registry
        .insert<arith::ArithDialect, linalg::LinalgDialect, math::MathDialect,
                tensor::TensorDialect, vector::VectorDialect>();
  }

  /// Without folds, so that no fault of MLIR's counts for a mutant.
  void runOnOperation() override {
    RewritePatternSet patterns(&this->getContext());
    addPatterns(patterns);
    SmallVector<Operation *> ops;
    this->getOperation().getBody()->walk([&](Operation *op) {
      if (!isa<vector::MaskOp>(op->getParentOp()))
        ops.push_back(op);
    });
    (void)applyOpPatternsGreedily(
        ops, std::move(patterns),
        GreedyRewriteConfig()
            .setStrictness(GreedyRewriteStrictness::ExistingOps)
            .enableFolding(false));
  }

  static void add(StringRef argument) {
    registerPass([=] { return std::make_unique<RewritePass>(argument); });
  }

  StringRef argument;
};
} // namespace

extern "C" PassPluginLibraryInfo mlirGetPassPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "mutants", "1", [] {
            RewritePass<addFloatPatterns>::add("rewrite-floats");
            RewritePass<addLinalgPatterns>::add("rewrite-linalg");
            RewritePass<addLoopPatterns>::add("rewrite-loops");
            RewritePass<addTransferPatterns>::add("rewrite-transfers");
            RewritePass<addViewPatterns>::add("rewrite-views");
          }};
}
