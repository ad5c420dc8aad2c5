//===- Plugin.cpp - The passes and the dialect as a plugin ----------------===//

#include "Toy.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Tools/Plugins/DialectPlugin.h"
#include "mlir/Tools/Plugins/PassPlugin.h"

using namespace mlir;

namespace {
struct HoistPass : PassWrapper<HoistPass, OperationPass<ModuleOp>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(HoistPass)
  StringRef getArgument() const override { return "toy-hoist"; }
  void runOnOperation() override {
    if (failed(toy::hoist(getOperation())))
      signalPassFailure();
  }
};

struct LowerPass : PassWrapper<LowerPass, OperationPass<ModuleOp>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(LowerPass)
  StringRef getArgument() const override { return "toy-lower"; }
  void getDependentDialects(DialectRegistry &dialects) const override {
    dialects.insert<scf::SCFDialect>();
  }
  void runOnOperation() override { toy::lower(getOperation()); }
};
} // namespace

static void registerPasses() {
  PassRegistration<HoistPass>();
  PassRegistration<LowerPass>();
}

extern "C" PassPluginLibraryInfo mlirGetPassPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "toy", "1", registerPasses};
}

extern "C" DialectPluginLibraryInfo mlirGetDialectPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "toy", "1", [](DialectRegistry *dialects) {
            dialects->insert<toy::ToyDialect>();
          }};
}
