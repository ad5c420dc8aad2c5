//===- Transforms.cpp - Sound and broken transforms -----------------------===//

#include "test/routes/Transforms.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"

using namespace mlir;

template <typename Op>
static void swapOperands(ModuleOp module) {
  module.walk([](Op op) { op->setOperands({op.getRhs(), op.getLhs()}); });
}

static void foldAndSwap(ModuleOp module) {
  RewritePatternSet patterns(module.getContext());
  arith::AddIOp::getCanonicalizationPatterns(patterns, module.getContext());
  (void)applyPatternsGreedily(module, std::move(patterns));
  swapOperands<arith::AddIOp>(module);
}

static void spin() {
  for (volatile bool goesOn = true; goesOn;)
    continue;
}

static void addEndlessLoop(func::ReturnOp end) {
  OpBuilder builder(end);
  Location loc = end.getLoc();
  Value always =
      arith::ConstantOp::create(builder, loc, builder.getBoolAttr(true));
  scf::WhileOp::create(
      builder, loc, TypeRange(), ValueRange(),
      [&](OpBuilder &inner, Location, ValueRange) {
        scf::ConditionOp::create(inner, loc, always, ValueRange());
      },
      [&](OpBuilder &inner, Location, ValueRange) {
        scf::YieldOp::create(inner, loc);
      });
}

static void addUnusedOp(func::ReturnOp end) {
  OpBuilder builder(end);
  Location loc = builder.getUnknownLoc();
  Value one =
      arith::ConstantOp::create(builder, loc, builder.getI8IntegerAttr(1));
  arith::AddIOp::create(builder, loc, one, one);
}

LogicalResult runChosenTransform(ModuleOp module) {
  static unsigned calls = 0;
  StringRef name = std::getenv("TRANSFORM");
  bool isFifthCall = ++calls % 5 == 0;
  module.getContext()->loadDialect<arith::ArithDialect, scf::SCFDialect>();
  auto uncalled = llvm::filter_to_vector(
      module.getOps<func::FuncOp>(), [&](func::FuncOp function) {
        return function.isPublic() &&
               SymbolTable::symbolKnownUseEmpty(function, module);
      });

  if (name == "does-nothing" || name == "declines")
    return success(name == "does-nothing");
  if (name == "changes-dead-code")
    module.walk(addUnusedOp);
  else if (name == "folds")
    foldAndSwap(module);
  else
    swapOperands<arith::AddIOp>(module);

  if (name == "never-ends" || (name == "hangs-at-times" && isFifthCall))
    spin();
  if (name == "crashes-at-times" && isFifthCall)
    std::abort();
  if (name == "miscompiles")
    swapOperands<arith::SubIOp>(module);
  if (name == "adds-endless-loop")
    module.walk(addEndlessLoop);
  if (name == "breaks-dominance")
    module.walk([](arith::AddIOp op) { op->setOperand(0, op); });
  if (name == "erases-all")
    module.getBody()->clear();
  for (func::FuncOp function : uncalled) {
    if (name == "renames")
      function.setName((function.getName() + "_renamed").str());
    if (name == "erases-uncalled" && function.getNumArguments() != 0)
      function.erase();
  }
  return success();
}
