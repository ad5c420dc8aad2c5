//===- Plugin.cpp - The pass and the dialect as a plugin ------------------===//

#include "Toy.h"
#include "mlir/Pass/Pass.h"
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
} // namespace

extern "C" PassPluginLibraryInfo mlirGetPassPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "toy", "1",
          [] { PassRegistration<HoistPass>(); }};
}

extern "C" void regionfuzzExtend(regionfuzz::Registry &registry) {
  toy::teach(registry);
}
