//===- ReplaceNestOps.cpp - Edits that leave only MLIR's own ops ----------===//
//
// A case without `nest` ops can be filed upstream. Each op has an edit of its
// own, since a fault may need a loop or a region there, though not this kind.
//
//===----------------------------------------------------------------------===//

#include "lib/Compatibility/Compatibility.h"
#include "lib/Reduce/Edits/Edits.h"
#include "regionfuzz/Dialect/Nest.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace regionfuzz;
using namespace regionfuzz::shrink;

/// Moves the blocks of `from` to `to`, a region of an op of scf.
static void moveBody(Region &from, Region &to) {
  to.takeBody(from);
  for (auto yield : llvm::make_early_inc_range(to.getOps<nest::YieldOp>()))
    IRRewriter(yield).replaceOpWithNewOp<scf::YieldOp>(yield,
                                                       yield.getValues());
}

static bool replace(IRRewriter &rewriter, nest::IfOp op) {
  auto stock = scf::IfOp::create(rewriter, op.getLoc(), op.getResultTypes(),
                                 op.getCondition());
  moveBody(op.getThenRegion(), stock.getThenRegion());
  moveBody(op.getElseRegion(), stock.getElseRegion());
  rewriter.replaceOp(op, stock);
  return true;
}

/// For `nest.isolated` and `nest.graph`, which run their body once.
static bool replaceWithExecuteRegion(IRRewriter &rewriter, Operation *op) {
  Block &entry = op->getRegion(0).front();
  rewriter.replaceAllUsesWith(entry.getArguments(), op->getOperands());
  entry.eraseArguments(0, entry.getNumArguments());
  auto stock = scf::ExecuteRegionOp::create(rewriter, op->getLoc(),
                                            op->getResultTypes());
  moveBody(op->getRegion(0), stock.getRegion());
  rewriter.replaceOp(op, stock);
  return true;
}

static bool replace(IRRewriter &rewriter, nest::GraphLoopOp op) {
  Location loc = op.getLoc();
  Value zero = createOp<arith::ConstantIndexOp>(rewriter, loc, 0);
  Value one = createOp<arith::ConstantIndexOp>(rewriter, loc, 1);
  auto stock = scf::ForOp::create(rewriter, loc, zero, op.getCount(), one);
  moveBody(op.getBody(), stock.getRegion());
  stock.getBody()->addArgument(zero.getType(), loc);
  rewriter.eraseOp(op);
  return true;
}

/// Replaces a loop that only its last op leaves or restarts.
static bool replace(IRRewriter &rewriter, nest::LoopOp op) {
  if (!op.getBody().hasOneBlock())
    return false;
  Operation *exit = op.getBody().front().getTerminator();
  bool repeats = isa<nest::ContinueOp>(exit);
  if (repeats && !llvm::all_of(op.getResults(), [&](Value result) {
        return cutUses(result, op);
      }))
    return false;
  Location loc = op.getLoc();
  auto stock = scf::WhileOp::create(rewriter, loc, exit->getOperandTypes(),
                                    op.getInitialValues());
  stock.getBefore().takeBody(op.getBody());
  Block *after =
      rewriter.createBlock(&stock.getAfter(), {}, stock.getResultTypes(),
                           SmallVector<Location>(stock.getNumResults(), loc));
  scf::YieldOp::create(rewriter, loc,
                       repeats ? ValueRange(after->getArguments())
                               : ValueRange(op.getInitialValues()));
  rewriter.setInsertionPoint(exit);
  rewriter.replaceOpWithNewOp<scf::ConditionOp>(
      exit, createOp<arith::ConstantIntOp>(rewriter, loc, repeats, /*width=*/1),
      exit->getOperands());
  if (repeats)
    rewriter.eraseOp(op);
  else if (stock.getResultTypes() == op.getResultTypes())
    rewriter.replaceOp(op, stock);
  else
    return false;
  return true;
}

/// Lets an exit from a `nest.if` fall out of it instead.
static bool replaceWithYield(IRRewriter &rewriter, Operation *exit) {
  auto parent = dyn_cast<nest::IfOp>(exit->getParentOp());
  if (!parent)
    return false;
  auto values = llvm::map_to_vector(
      parent.getResultTypes(), [&](Type type) { return makeUp(type, exit); });
  if (llvm::is_contained(values, nullptr))
    return false;
  rewriter.replaceOpWithNewOp<nest::YieldOp>(exit, values);
  return true;
}

static bool replace(IRRewriter &rewriter, nest::ProduceOp op) {
  SmallVector<Value> values = {
      createOp<arith::ConstantIntOp>(rewriter, op.getLoc(), 1, /*width=*/1)};
  llvm::append_range(values, op.getValues());
  rewriter.replaceOpWithNewOp<cf::BranchOp>(op, op.getTarget(), values);
  return true;
}

static bool replaceOne(Operation *op) {
  op->getContext()
      ->loadDialect<arith::ArithDialect, cf::ControlFlowDialect,
                    scf::SCFDialect>();
  IRRewriter rewriter(op);
  return llvm::TypeSwitch<Operation *, bool>(op)
      .Case<nest::IfOp, nest::GraphLoopOp, nest::LoopOp, nest::ProduceOp>(
          [&](auto typed) { return replace(rewriter, typed); })
      .Case<nest::IsolatedOp, nest::GraphOp>(
          [&](auto) { return replaceWithExecuteRegion(rewriter, op); })
      .Case<nest::BreakOp, nest::ContinueOp>(
          [&](auto) { return replaceWithYield(rewriter, op); })
      .Default(false);
}

void shrink::replaceNestOps(ModuleOp module, Edits &edits) {
  auto ops = llvm::filter_to_vector(listOps(module), [](Operation *op) {
    return isa_and_nonnull<nest::NestDialect>(op->getDialect()) &&
           !isa<nest::YieldOp>(op);
  });
  for (Operation *op : ops)
    edits.push_back([=] { return replaceOne(op); });
  // This keeps the meaning of exits that the fault needs.
  if (!ops.empty())
    edits.push_back([=]() mutable {
      PassManager manager(module.getContext());
      return succeeded(parsePassPipeline("regionfuzz-lower-exits", manager,
                                         llvm::nulls())) &&
             succeeded(manager.run(module));
    });
}
