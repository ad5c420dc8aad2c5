//===- LowerExits.cpp - Lowering the nest dialect -------------------------===//

#include "lib/Compatibility/Compatibility.h"
#include "lib/Transforms/Uses.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "mlir/Transforms/RegionUtils.h"
#include "regionfuzz/Transforms/EarlyExits.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;
using namespace regionfuzz;

namespace {
/// A `nest.graph` or `nest.graph_loop`, and the order that its body runs in.
struct Schedule {
  Operation *graph;
  SmallVector<Operation *> ops = {};
};

/// An op that becomes branches, and the terminators that target it.
struct Branching {
  nest::BranchLoweringOpInterface op;
  SmallVector<nest::RegionTerminatorOpInterface, 2> exits = {};
};

/// All that is to be lowered, found in one walk before anything changes.
class Plan {
public:
  explicit Plan(RewriterBase &rewriter) : rewriter(rewriter) {}

  LogicalResult addRegionsOf(Operation *owner);

  /// Outer ops go first, so that each block moves once, and later ops before
  /// earlier ones, so that each split moves few ops.
  SmallVector<Branching> branching;
  SmallVector<Schedule> schedules;
  SmallVector<nest::ProduceOp> producers;

private:
  LogicalResult add(Operation *op);
  LogicalResult addExit(nest::RegionTerminatorOpInterface exit);
  LogicalResult addGraph(Operation *graph);
  bool feedsAffineOperand(Operation *op);

  RewriterBase &rewriter;
  /// The places in `branching` of the ops that an exit can leave from here.
  SmallVector<size_t> around;
  /// The ops for which feedsAffineOperand has returned false.
  DenseSet<Operation *> searched;
};
} // namespace

/// Whether a result of `op` is an affine symbol only since `op` is pure, and an
/// affine op may rely on that.
bool Plan::feedsAffineOperand(Operation *op) {
  if (op->getParentOp()->hasTrait<OpTrait::AffineScope>())
    return false;
  SmallVector<Value> values =
      llvm::filter_to_vector(ValueRange(op->getResults()), [](Value result) {
        return affine::isValidSymbol(result);
      });
  while (!values.empty())
    for (Operation *user : values.pop_back_val().getUsers()) {
      if (!searched.insert(user).second)
        continue;
      if (isa_and_nonnull<affine::AffineDialect>(user->getDialect()) &&
          !isa<affine::AffineMinOp, affine::AffineMaxOp, affine::AffineYieldOp,
               affine::AffineDelinearizeIndexOp,
               affine::AffineLinearizeIndexOp>(user))
        return true;
      for (Value result : user->getResults())
        if (result.getType().isIndex())
          values.push_back(result);
    }
  return false;
}

LogicalResult Plan::addExit(nest::RegionTerminatorOpInterface exit) {
  unsigned count = exit.getNumRegionsLeft();
  if (count == 0 || (count == 1 && around.empty()))
    return success();
  if (count > around.size())
    return rewriter.notifyMatchFailure(
        exit, "an exit that leaves an op which is not lowered");
  branching[around[around.size() - count]].exits.push_back(exit);
  return success();
}

LogicalResult Plan::addGraph(Operation *graph) {
  Schedule schedule = {graph};
  Block &body = graph->getRegion(0).front();
  llvm::append_range(schedule.ops,
                     llvm::make_pointer_range(body.without_terminator()));
  if (!isa<nest::YieldOp>(body.back()) ||
      failed(regionfuzz::detail::sortByUses(schedule.ops)))
    return rewriter.notifyMatchFailure(graph,
                                       "a graph that has no order to run in");
  schedules.push_back(std::move(schedule));
  return success();
}

LogicalResult Plan::add(Operation *op) {
  if (auto producer = dyn_cast<nest::ProduceOp>(op))
    producers.push_back(producer);
  if (auto exit = dyn_cast<nest::RegionTerminatorOpInterface>(op))
    return addExit(exit);
  if (op->getNumRegions() == 0)
    return success();
  auto lowerable = dyn_cast<nest::BranchLoweringOpInterface>(op);
  bool isGraph = isa<nest::GraphOp, nest::GraphLoopOp>(op);
  if ((lowerable || isGraph) && feedsAffineOperand(op))
    return rewriter.notifyMatchFailure(
        op, "an op whose result must stay an affine symbol");
  if (isGraph && failed(addGraph(op)))
    return failure();
  if (!lowerable) {
    llvm::SaveAndRestore hidden(around, {});
    return addRegionsOf(op);
  }
  around.push_back(branching.size());
  branching.push_back({lowerable});
  LogicalResult result = addRegionsOf(op);
  around.pop_back();
  return result;
}

LogicalResult Plan::addRegionsOf(Operation *owner) {
  for (Region &region : llvm::reverse(owner->getRegions()))
    for (Block &block : llvm::reverse(region))
      for (Operation &op : llvm::reverse(block))
        if (failed(add(&op)))
          return failure();
  return success();
}

/// Creates a loop of `count` trips, and returns the terminator of its body. An
/// `scf.for` would free the body's allocas after each trip.
static Operation *createCountedLoop(RewriterBase &rewriter, Location loc,
                                    Value count) {
  Value zero = createOp<arith::ConstantIndexOp>(rewriter, loc, 0);
  Value one = createOp<arith::ConstantIndexOp>(rewriter, loc, 1);
  auto loop = createOp<scf::WhileOp>(
      rewriter, loc, count.getType(), count,
      [&](OpBuilder &builder, Location, ValueRange left) {
        Value goesOn = createOp<arith::CmpIOp>(
            builder, loc, arith::CmpIPredicate::sgt, left[0], zero);
        scf::ConditionOp::create(builder, loc, goesOn, left);
      },
      [&](OpBuilder &builder, Location, ValueRange left) {
        Value next = createOp<arith::SubIOp>(builder, loc, left[0], one);
        scf::YieldOp::create(builder, loc, next);
      });
  return loop.getYieldOp();
}

static void lowerGraph(RewriterBase &rewriter, const Schedule &schedule) {
  Operation *graph = schedule.graph, *end = graph;
  rewriter.setInsertionPoint(graph);
  if (auto loop = dyn_cast<nest::GraphLoopOp>(graph))
    end = createCountedLoop(rewriter, loop.getLoc(), loop.getCount());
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

/// Lowers an op whose parents are done. The branches that stand for nested
/// exits cross regions until the ops that they cross are lowered too.
static void lowerToBranches(RewriterBase &rewriter, Branching &branching) {
  Operation *op = branching.op;
  if (!allowsBranches(op->getParentRegion()))
    wrapInExecuteRegion(rewriter, op);
  Block *before = op->getBlock();
  Block *after = rewriter.splitBlock(before, std::next(op->getIterator()));
  for (Value result : op->getResults())
    after->addArgument(result.getType(), result.getLoc());

  rewriter.setInsertionPointToEnd(before);
  Block *restart = branching.op.branchIntoRegions(rewriter, after);
  for (nest::RegionTerminatorOpInterface exit : branching.exits) {
    rewriter.setInsertionPoint(exit);
    rewriter.replaceOpWithNewOp<cf::BranchOp>(
        exit, exit.restartsTarget() ? restart : after, exit->getOperands());
  }
  for (Region &region : op->getRegions())
    rewriter.inlineRegionBefore(region, after);
  rewriter.replaceOp(op, after->getArguments());
}

LogicalResult regionfuzz::lowerEarlyExits(RewriterBase &rewriter,
                                          Operation *root) {
  Plan plan(rewriter);
  if (failed(plan.addRegionsOf(root)))
    return failure();
  rewriter.getContext()
      ->loadDialect<arith::ArithDialect, cf::ControlFlowDialect,
                    scf::SCFDialect>();
  OpBuilder::InsertionGuard guard(rewriter);
  for (nest::ProduceOp op : plan.producers)
    lowerProduce(rewriter, op);
  for (const Schedule &schedule : plan.schedules)
    lowerGraph(rewriter, schedule);
  for (Branching &branching : plan.branching)
    lowerToBranches(rewriter, branching);
  // What follows an op that only exits leave is unreachable now, and dialect
  // conversion would pass over it.
  if (!plan.schedules.empty() || !plan.branching.empty())
    (void)eraseUnreachableBlocks(rewriter, root->getRegions());
  return success();
}
