//===- Plugin.cpp - The transforms as a pass ------------------------------===//

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Tools/Plugins/PassPlugin.h"
#include "test/routes/Transforms.h"

using namespace mlir;

namespace {
struct Chosen : PassWrapper<Chosen, OperationPass<ModuleOp>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(Chosen)
  StringRef getArgument() const override { return "chosen"; }
  void getDependentDialects(DialectRegistry &dialects) const override {
    dialects.insert<arith::ArithDialect, scf::SCFDialect>();
  }
  void runOnOperation() override {
    if (failed(runChosenTransform(getOperation())))
      signalPassFailure();
  }
};
} // namespace

extern "C" PassPluginLibraryInfo mlirGetPassPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "routes", "1",
          [] { PassRegistration<Chosen>(); }};
}
