//===- Extensions.cpp - A user's row and property, both broken ------------===//

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Tools/Plugins/PassPlugin.h"
#include "regionfuzz/Generators/Rows.h"
#include "regionfuzz/Harness/Harness.h"

using namespace mlir;
using namespace regionfuzz;

extern "C" PassPluginLibraryInfo mlirGetPassPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "extensions", "1", [] {}};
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
  if (broken == "property")
    registry.addProperty({"aborts", "", FaultKind::WrongAnswer,
                          [](Trial &) -> Verdict { std::abort(); }});
}
