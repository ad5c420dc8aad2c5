//===- PinnedCalls.cpp - The call that a case pins ------------------------===//

#include "lib/Transforms/PinnedCalls.h"
#include "lib/Transforms/Pins.h"
#include "mlir/Analysis/SliceWalk.h"
#include "mlir/Transforms/RegionUtils.h"
#include "regionfuzz/Transforms/EarlyExits.h"
#include "regionfuzz/Transforms/InsertPoint.h"
#include "regionfuzz/Transforms/MoveDefinitions.h"
#include "regionfuzz/Transforms/SliceWalk.h"

using namespace mlir;
using namespace regionfuzz;

std::optional<MoveRequest> regionfuzz::findDependencyRequest(Operation *root) {
  MoveRequest request = {.op = pins::findOp(root, pins::op),
                         .insertionPoint =
                             pins::findOp(root, pins::insertionPoint)};
  if (!request.op || !request.insertionPoint)
    return std::nullopt;
  return request;
}

std::optional<MoveRequest> regionfuzz::findDefinitionRequest(Operation *root) {
  MoveRequest request = {.values = pins::findValues(root),
                         .insertionPoint =
                             pins::findOp(root, pins::insertionPoint)};
  if (request.values.empty() || !request.insertionPoint)
    return std::nullopt;
  return request;
}

LogicalResult regionfuzz::callMove(Implementation implementation,
                                   RewriterBase &rewriter,
                                   const MoveRequest &request,
                                   const MotionPolicy &policy) {
  const auto &[op, values, point] = request;
  if (implementation == Implementation::Stock)
    return op ? mlir::moveOperationDependencies(rewriter, op, point)
              : mlir::moveValueDefinitions(rewriter, values, point);
  return op ? regionfuzz::moveOperationDependencies(rewriter, op, point, policy)
            : regionfuzz::moveValueDefinitions(rewriter, values, point, policy);
}

DominanceAnswer regionfuzz::callDominance(Implementation implementation,
                                          Operation *root) {
  DominanceAnswer answer = {.isExact = implementation == Implementation::Ours};
  PositionDominance ours;
  DominanceInfo forward;
  PostDominanceInfo backward;
  SmallVector<Value> values = pins::findValues(root);
  for (Value a : values) {
    for (Value b : values) {
      InsertPoint p = getDefinitionPoint(a), q = getDefinitionPoint(b);
      if (answer.isExact) {
        answer.pairs.push_back({a, b, ours.dominates(p, q), ours.covers(p, q)});
        continue;
      }
      DominanceAnswer::Pair pair = {
          a, b,
          forward.dominates(p.getBlock(), p.getPoint(), q.getBlock(),
                            q.getPoint()),
          backward.postDominates(p.getBlock(), p.getPoint(), q.getBlock(),
                                 q.getPoint(), /*enclosingOk=*/false)};
      if (Operation *user = b.getDefiningOp()) {
        pair.valueDominatesOp = forward.properlyDominates(a, user);
        if (Operation *definition = a.getDefiningOp())
          pair.opDominatesOp = forward.properlyDominates(definition, user);
      }
      answer.pairs.push_back(pair);
    }
  }
  return answer;
}

template <typename Continuation, auto walk, auto getPredecessors>
static SliceAnswer walkFromPins(Operation *root) {
  DenseSet<Value> genuine;
  root->walk([&](Block *block) {
    genuine.insert_range(block->getArguments());
    for (Operation &op : *block)
      genuine.insert_range(op.getResults());
  });

  SliceAnswer answer = {.roots = pins::findValues(root)};
  Continuation end = walk(answer.roots, [&](Value value) {
    std::optional<SmallVector<Value>> list = getPredecessors(value);
    answer.predecessors.push_back({value, list});
    SliceAnswer::Visit &visit =
        answer.visits.emplace_back(SliceAnswer::Visit{value});
    Operation *definition = value.getDefiningOp();
    visit.interrupts =
        definition && definition->getDiscardableAttr(pins::interrupt);
    if (visit.interrupts)
      return Continuation::interrupt();
    if (definition && definition->getDiscardableAttr(pins::skip))
      return Continuation::skip();
    if (list)
      visit.next = llvm::filter_to_vector(
          *list, [&](Value entry) { return genuine.contains(entry); });
    else if (definition)
      visit.next = definition->getOperands();
    return Continuation::advanceTo(visit.next);
  });
  answer.wasInterrupted = end.wasInterrupted();
  answer.wasSkipped = end.wasSkipped();
  return answer;
}

SliceAnswer regionfuzz::callSliceWalk(Implementation implementation,
                                      Operation *root) {
  if (implementation == Implementation::Ours)
    return walkFromPins<regionfuzz::WalkContinuation, regionfuzz::walkSlice,
                        regionfuzz::getControlFlowPredecessors>(root);
  SliceAnswer answer = walkFromPins<mlir::WalkContinuation, mlir::walkSlice,
                                    mlir::getControlFlowPredecessors>(root);
  answer.isExact = false;
  return answer;
}

static ExitsAnswer::Queries queryExits(Operation *op) {
  ExitsAnswer::Queries queries = {.op = op, .collected = {op}};
  visitNestedBreakingControlFlowOps(op, [&](Operation *exit, unsigned level) {
    queries.visited.emplace_back(exit, level);
    return WalkResult::advance();
  });
  auto interruptHalfway = [&](Operation *, unsigned) {
    return queries.callsUntilInterrupt++ == queries.visited.size() / 2
               ? WalkResult::interrupt()
               : WalkResult::advance();
  };
  queries.wasInterrupted =
      visitNestedBreakingControlFlowOps(op, interruptHalfway).wasInterrupted();
  collectAllNestedPredecessors(op, queries.collected);
  queries.hasNestedPredecessors = hasNestedPredecessors(op);
  queries.hasBreakingControlFlowOps = hasBreakingControlFlowOps(op);
  return queries;
}

ExitsAnswer regionfuzz::callExitQueries(Operation *root) {
  ExitsAnswer answer;
  root->walk<WalkOrder::PreOrder>([&](Operation *op) {
    if (op->getNumRegions() != 0)
      answer.ops.push_back(queryExits(op));
  });
  return answer;
}
