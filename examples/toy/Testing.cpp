//===- Testing.cpp - How to generate and run toy ops ----------------------===//

#include "Toy.h"
#include "regionfuzz/Generators/Rows.h"
#include "regionfuzz/Interpreter/CustomOp.h"

using namespace mlir;
using namespace regionfuzz;
using interp::Scalar;

static void emitTwice(Site &site) {
  OpBuilder &builder = site.getBuilder();
  builder.getContext()->loadDialect<toy::ToyDialect>();
  Value number = site.pick(builder.getI32Type());
  site.offer(
      toy::TwiceOp::create(builder, number.getLoc(), number.getType(), number));
}

static void emitRepeat(Site &site) {
  OpBuilder &builder = site.getBuilder();
  builder.getContext()->loadDialect<toy::ToyDialect>();
  Type type = builder.getI32Type();
  Value start = site.pick(type);
  Region body;
  site.fill(body, type, type, /*runs=*/3, [&](ValueRange next) {
    toy::NextOp::create(builder, start.getLoc(), next[0]);
  });
  auto loop = toy::RepeatOp::create(builder, start.getLoc(), type, start);
  loop.getBody().takeBody(body);
  site.offer(loop);
}

static void runTwice(interp::Step &step) {
  if (auto number = step.getValue<IntegerAttr>(0))
    step.setValue(0, IntegerAttr::get(number.getType(), number.getValue() * 2));
}

static void runRepeat(interp::Step &step) {
  Scalar number = step.getOperand(0);
  for (int round = 0; round < 3; ++round) {
    FailureOr<SmallVector<Scalar>> next = step.runRegion(0, number);
    if (failed(next))
      return;
    number = next->front();
  }
  step.setResult(0, number);
}

void toy::teach(Registry &registry) {
  registry.getDialects().insert<ToyDialect>();
  addRow("toy.twice", emitTwice);
  addRow("toy.repeat", emitRepeat, /*hasEffects=*/true);
  interp::defineOp("toy.twice", runTwice);
  interp::defineOp("toy.repeat", runRepeat);
}

extern "C" void regionfuzzExtend(Registry &registry) { toy::teach(registry); }
