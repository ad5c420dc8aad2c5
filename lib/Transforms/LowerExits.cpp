//===- LowerExits.cpp - Lowering the nest dialect -------------------------===//

#include "lib/Compatibility/Compatibility.h"
#include "lib/Transforms/Uses.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/Iterators.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "mlir/Transforms/RegionUtils.h"
#include "regionfuzz/Transforms/EarlyExits.h"

using namespace mlir;
using namespace regionfuzz;

namespace {
/// A `nest.graph` or `nest.graph_loop`, and the order that its body runs in.
struct Schedule {
  Operation *graph;
  SmallVector<Operation *> ops;
};
} // namespace

static void lowerGraph(RewriterBase &rewriter, const Schedule &schedule) {
  Operation *graph = schedule.graph, *end = graph;
  if (auto loop = dyn_cast<nest::GraphLoopOp>(graph)) {
    rewriter.setInsertionPoint(loop);
    Location loc = loop.getLoc();
    Value zero = createOp<arith::ConstantIndexOp>(rewriter, loc, 0);
    Value one = createOp<arith::ConstantIndexOp>(rewriter, loc, 1);
    auto counted =
        scf::ForOp::create(rewriter, loc, zero, loop.getCount(), one);
    end = counted.getBody()->getTerminator();
  }
  Operation *last = &graph->getRegion(0).front().back();
  for (Operation *op : schedule.ops)
    rewriter.moveOpBefore(op, end);
  rewriter.replaceOp(graph, last->getOperands());
}

static void lowerProduce(RewriterBase &rewriter, nest::ProduceOp op) {
  rewriter.setInsertionPoint(op);
  SmallVector<Value> values = {arith::ConstantOp::create(
      rewriter, op.getLoc(), rewriter.getBoolAttr(true))};
  llvm::append_range(values, op.getValues());
  rewriter.replaceOpWithNewOp<cf::BranchOp>(op, op.getTarget(), values);
}

static bool allowsBranches(Region *region) {
  Operation *owner = region->getParentOp();
  return isa<FunctionOpInterface, scf::ExecuteRegionOp>(owner) &&
         !owner->hasTrait<OpTrait::SingleBlock>();
}

static void wrapInExecuteRegion(RewriterBase &rewriter, Operation *op) {
  rewriter.setInsertionPoint(op);
  auto wrapper = scf::ExecuteRegionOp::create(rewriter, op->getLoc(),
                                              op->getResultTypes());
  rewriter.replaceAllOpUsesWith(op, wrapper);
  rewriter.createBlock(&wrapper.getRegion());
  rewriter.moveOpBefore(
      op, scf::YieldOp::create(rewriter, op->getLoc(), op->getResults()));
}

/// Lowers a `nest.if`, `nest.loop` or `nest.isolated` whose parents are done.
/// The branches that stand for nested exits cross regions until the ops that
/// they cross are lowered too.
static void lowerToBranches(RewriterBase &rewriter, Operation *op) {
  if (!allowsBranches(op->getParentRegion()))
    wrapInExecuteRegion(rewriter, op);
  Block *before = op->getBlock();
  Block *after = rewriter.splitBlock(before, std::next(op->getIterator()));
  for (Value result : op->getResults())
    after->addArgument(result.getType(), result.getLoc());

  Block *entry = &op->getRegion(0).front();
  SmallVector<Operation *> exits;
  collectAllNestedPredecessors(op, exits);
  for (Operation *exit : exits) {
    rewriter.setInsertionPoint(exit);
    rewriter.replaceOpWithNewOp<cf::BranchOp>(
        exit, isa<nest::ContinueOp>(exit) ? entry : after, exit->getOperands());
  }

  rewriter.setInsertionPointToEnd(before);
  if (auto branch = dyn_cast<nest::IfOp>(op)) {
    Region &otherwise = branch.getElseRegion();
    cf::CondBranchOp::create(rewriter, op->getLoc(), branch.getCondition(),
                             entry,
                             otherwise.empty() ? after : &otherwise.front());
  } else {
    cf::BranchOp::create(rewriter, op->getLoc(), entry, op->getOperands());
  }
  for (Region &region : op->getRegions())
    rewriter.inlineRegionBefore(region, after);
  rewriter.replaceOp(op, after->getArguments());
}

LogicalResult regionfuzz::lowerEarlyExits(RewriterBase &rewriter,
                                          Operation *root) {
  // Outer ops go first, so that each block moves once, and later ops before
  // earlier ones, so that each split moves few ops.
  SmallVector<Operation *> branching;
  SmallVector<Schedule> schedules;
  root->walk<WalkOrder::PreOrder, ReverseIterator>([&](Operation *op) {
    if (op != root && isa<nest::IfOp, nest::LoopOp, nest::IsolatedOp>(op))
      branching.push_back(op);
    else if (op != root && isa<nest::GraphOp, nest::GraphLoopOp>(op))
      schedules.push_back({op, {}});
  });
  for (auto &[graph, ops] : schedules) {
    Block &body = graph->getRegion(0).front();
    llvm::append_range(ops,
                       llvm::make_pointer_range(body.without_terminator()));
    if (!isa<nest::YieldOp>(body.back()) || failed(detail::sortByUses(ops)))
      return rewriter.notifyMatchFailure(graph, "has no order to run in");
  }

  rewriter.getContext()
      ->loadDialect<arith::ArithDialect, cf::ControlFlowDialect,
                    scf::SCFDialect>();
  OpBuilder::InsertionGuard guard(rewriter);
  root->walk([&](nest::ProduceOp op) { lowerProduce(rewriter, op); });
  for (const Schedule &schedule : schedules)
    lowerGraph(rewriter, schedule);
  for (Operation *op : branching)
    lowerToBranches(rewriter, op);
  // What follows an op that only exits leave is unreachable now, and dialect
  // conversion would pass over it.
  if (!schedules.empty() || !branching.empty())
    (void)eraseUnreachableBlocks(rewriter, root->getRegions());
  return success();
}
