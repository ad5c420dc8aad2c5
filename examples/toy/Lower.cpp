//===- Lower.cpp - From toy to arith and scf ------------------------------===//

#include "Toy.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;

static void lowerRepeat(toy::RepeatOp repeat) {
  IRRewriter rewriter(repeat);
  auto makeIndex = [&](int64_t number) {
    return arith::ConstantIndexOp::create(rewriter, repeat.getLoc(), number);
  };
  auto loop = scf::ForOp::create(rewriter, repeat.getLoc(), makeIndex(0),
                                 makeIndex(3), makeIndex(1), repeat.getStart());
  rewriter.mergeBlocks(&repeat.getBody().front(), loop.getBody(),
                       loop.getRegionIterArgs());
  rewriter.replaceOp(repeat, loop);
}

void toy::lower(ModuleOp module) {
  module.walk([](Operation *op) {
    if (auto twice = dyn_cast<TwiceOp>(op))
      IRRewriter(op).replaceOpWithNewOp<arith::AddIOp>(op, twice.getNumber(),
                                                       twice.getNumber());
    else if (auto next = dyn_cast<NextOp>(op))
      IRRewriter(op).replaceOpWithNewOp<scf::YieldOp>(op, next.getNumber());
    else if (auto repeat = dyn_cast<RepeatOp>(op))
      lowerRepeat(repeat);
  });
}
