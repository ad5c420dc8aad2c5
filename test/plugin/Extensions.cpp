//===- Extensions.cpp - A user's rows, type and property ------------------===//

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Tools/Plugins/PassPlugin.h"
#include "regionfuzz/Generators/Rows.h"
#include "regionfuzz/Harness/Harness.h"
#include "regionfuzz/Interpreter/CustomOp.h"

using namespace mlir;
using namespace regionfuzz;

/// It stands in for a type of a user's dialect.
static Type getPairType(OpBuilder &builder) {
  builder.getContext()->loadDialect<LLVM::LLVMDialect>();
  return LLVM::LLVMTargetExtType::get(builder.getContext(), "pair", {}, {});
}

static void emitSwap(Site &site) {
  OpBuilder &builder = site.getBuilder();
  Value pair = site.pick(getPairType(builder));
  site.offer(builder
                 .create(pair.getLoc(), builder.getStringAttr("pair.swap"),
                         pair, pair.getType())
                 ->getResult(0));
}

static void runSwap(interp::Step &step) {
  if (auto pair = step.getValue<DenseElementsAttr>(0)) {
    auto numbers = pair.getValues<int32_t>();
    step.setValue(
        0, DenseElementsAttr::get(pair.getType(),
                                  ArrayRef<int32_t>{numbers[1], numbers[0]}));
  }
}

namespace {
struct DropSwaps : PassWrapper<DropSwaps, OperationPass<ModuleOp>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(DropSwaps)
  StringRef getArgument() const override { return "drop-swaps"; }
  void runOnOperation() override {
    getOperation().walk([](Operation *op) {
      if (op->getName().getStringRef() == "pair.swap")
        IRRewriter(op).replaceOp(op, op->getOperands());
    });
  }
};
} // namespace

extern "C" PassPluginLibraryInfo mlirGetPassPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "extensions", "1",
          [] { PassRegistration<DropSwaps>(); }};
}

void regionfuzzExtend(Registry &registry) {
  StringRef broken = std::getenv("BROKEN_EXTENSION");
  if (broken == "row")
    addRow(
        "mixed-types",
        [](Site &site) {
          OpBuilder &builder = site.getBuilder();
          Value narrow = site.pick(builder.getI8Type());
          Value wide = site.pick(builder.getI32Type());
          site.offer(arith::AddIOp::create(builder, narrow.getLoc(),
                                           wide.getType(), narrow, wide));
        },
        /*hasEffects=*/true);
  if (broken == "type" || broken == "none") {
    registry.addRow("pair.swap", emitSwap);
    registry.defineOp("pair.swap", runSwap);
  }
  if (broken == "none")
    registry.representType<LLVM::LLVMTargetExtType>([](Type type) {
      return RankedTensorType::get({2},
                                   IntegerType::get(type.getContext(), 32));
    });
  if (broken == "property")
    registry.addProperty({"aborts", "", FaultKind::WrongAnswer,
                          [](Trial &) -> Verdict { std::abort(); }});
}
