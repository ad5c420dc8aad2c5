//===- LoopInvariantCodeMotion.cpp - Hoisting from loops ------------------===//

#include "regionfuzz/Transforms/LoopInvariantCodeMotion.h"
#include "lib/Transforms/FirstTrip.h"
#include "lib/Transforms/Hazards.h"
#include "lib/Transforms/Placement.h"
#include "lib/Transforms/Scopes.h"
#include "lib/Transforms/Uses.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/Dominance.h"
#include "regionfuzz/Dialect/Nest.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;
using namespace regionfuzz;
using regionfuzz::detail::FirstTrip;
using regionfuzz::detail::forEachUse;
using regionfuzz::detail::isLocalTo;

namespace {
/// One of the loops around the op that is being visited.
struct Level {
  LoopLikeOpInterface loop;
  Region *body;
  /// How far out an op gets from here without meeting a scope or a hook.
  unsigned plainDepth;
  /// In a graph, or with blocks out of order, a use may precede its definition.
  bool isUnordered;
  FirstTrip firstTrip;
  /// For each demand, what findSureDepth said of the loop itself.
  std::array<std::optional<unsigned>, FirstTrip::demandCount> sureDepths = {};
  /// The ops passed so far that still use results of an unordered body, and
  /// how often.
  DenseMap<Operation *, unsigned> waiting = DenseMap<Operation *, unsigned>();
};

/// Visits each op once, inner ones first, and takes it out of all the loops
/// that it can leave. Hoisting loop by loop would be quadratic in their depth.
///
/// The depth of an op or a value is its place in `levels`, from 1. It is
/// `outermost` or less for what lies outside the loops that can be left.
class Hoister {
public:
  Hoister(RewriterBase &rewriter, const MotionPolicy &policy, bool descends)
      : rewriter(rewriter), policy(policy), descends(descends),
        hazards(policy) {}

  void visitRegions(Operation *op);
  void visitLoop(LoopLikeOpInterface loop);

  size_t hoisted = 0;

private:
  void visitBody(LoopLikeOpInterface loop, Region &body);
  void visitInside(Operation *op, bool isInBody);
  unsigned findNeededDepth(Operation *candidate);
  unsigned findSureDepth(FirstTrip::Demand demand, unsigned depth,
                         Operation *op);
  unsigned findSafeDepth(Operation *op, std::optional<Refusal> &hazard);
  std::optional<Refusal> leaveOneLoop(Operation *op, LoopLikeOpInterface loop);
  unsigned moveOut(Operation *op, unsigned target);
  bool hoist(Operation *op);
  void hoistWithUsers(Operation *first);
  void noteWaiting(Operation *op, Level &level);

  RewriterBase &rewriter;
  const MotionPolicy &policy;
  bool descends;
  regionfuzz::detail::HazardFinder hazards;
  DominanceInfo dominance;
  SmallVector<Level, 4> levels;
  llvm::SmallDenseMap<Region *, unsigned> depths;
  unsigned outermost = 0;
};
} // namespace

/// Returns the depth of the innermost value that `candidate` needs.
unsigned Hoister::findNeededDepth(Operation *candidate) {
  const Level &innermost = levels.back();
  unsigned depth = levels.size(), needed = outermost;
  forEachUse(candidate, [&](OpOperand &use) {
    Value value = use.get();
    Region *region = value.getParentRegion();
    if (region == innermost.body)
      needed = depth;
    else if (needed + 1 < depth)
      needed = std::max(needed, depths.lookup(region));
    // A value from above comes before the loop, unless an unreachable block
    // uses it: there the verifier does not look.
    Operation *user = use.getOwner();
    if (user != candidate && !user->getBlock()->isEntryBlock() &&
        !isLocalTo(candidate, value) &&
        !dominance.properlyDominates(value, innermost.loop))
      needed = depth;
  });
  return needed;
}

/// Returns the least depth from which `op`, which is at `depth`, meets
/// `demand`.
unsigned Hoister::findSureDepth(FirstTrip::Demand demand, unsigned depth,
                                Operation *op) {
  if (depth == outermost || !levels[depth - 1].firstTrip.meets(demand, op))
    return depth;
  Level &level = levels[depth - 1];
  std::optional<unsigned> &known = level.sureDepths[demand];
  if (!known)
    known = findSureDepth(demand, depth - 1, level.loop);
  return *known;
}

/// Returns the least depth at which `hazard`, the first of `op`, does no harm.
/// It may put a worse one in its place.
unsigned Hoister::findSafeDepth(Operation *op, std::optional<Refusal> &hazard) {
  unsigned depth = levels.size();
  if (!hazard)
    return outermost;
  if (!regionfuzz::detail::isHarmlessIfSureToRun(*hazard))
    return depth;
  unsigned safe = findSureDepth(FirstTrip::Runs, depth, op);
  if (safe == depth)
    return depth;
  hazard = hazards.findWorst(op).value_or(*hazard);
  if (!regionfuzz::detail::isHarmlessIfSureToRun(*hazard))
    return depth;
  if (hazard->reason == Refusal::Convergent)
    safe = findSureDepth(FirstTrip::RunsUniformly, depth, op);
  if (!regionfuzz::detail::alwaysFallsThrough(op))
    safe =
        std::max(safe, findSureDepth(FirstTrip::RunsBeforeEffects, depth, op));
  return safe;
}

/// For a loop that may be a scope, or have hooks of its own.
std::optional<Refusal> Hoister::leaveOneLoop(Operation *op,
                                             LoopLikeOpInterface loop) {
  using namespace regionfuzz::detail;
  bool isOutside = true;
  forEachUse(op, [&](OpOperand &use) {
    isOutside = isOutside && (isLocalTo(op, use.get()) ||
                              loop.isDefinedOutsideOfLoop(use.get()));
  });
  if (!isOutside)
    return Refusal{Refusal::Vetoed, op};
  if (!runsInSameThread(loop))
    if (Operation *bound = findScopedOp(op, policy))
      return Refusal{Refusal::LeavesScope, bound};
  if (loop->hasTrait<OpTrait::AffineScope>())
    if (Operation *user = findBrokenAffineUser(
            op, loop, [&](Value value) { return !isLocalTo(op, value); }))
      return Refusal{Refusal::BreaksAffineOperand, user};
  if (policy.move)
    policy.move(op, loop);
  else
    moveAndNotify(rewriter, op, [&] { loop.moveOutOfLoop(op); });
  if (loop->isAncestor(op))
    return Refusal{Refusal::Vetoed, op};
  return std::nullopt;
}

/// Moves `op` towards `target`, and returns the depth that it gets to.
unsigned Hoister::moveOut(Operation *op, unsigned target) {
  unsigned depth = levels.size();
  while (depth > target) {
    const Level &level = levels[depth - 1];
    if (level.plainDepth < depth) {
      depth = std::max(target, level.plainDepth);
      regionfuzz::detail::placeBefore(rewriter, policy, op, levels[depth].loop);
    } else if (std::optional<Refusal> refusal = leaveOneLoop(op, level.loop)) {
      (void)regionfuzz::detail::refuse(rewriter, policy, *refusal);
      break;
    } else if (--depth; op->getBlock() != level.loop->getBlock()) {
      break;
    }
  }
  return depth;
}

void Hoister::noteWaiting(Operation *op, Level &level) {
  if (!level.isUnordered)
    return;
  unsigned count = 0;
  forEachUse(op, [&](OpOperand &use) {
    count += use.get().getParentRegion() == level.body;
  });
  if (count != 0)
    level.waiting[op] = count;
}

/// Returns whether `op` left the innermost loop.
bool Hoister::hoist(Operation *op) {
  unsigned start = levels.size();
  // A hazard is soon found in most inner loops, which spares a walk of all
  // their uses. For other ops the uses are the cheaper test.
  bool hasRegions = op->getNumRegions() != 0;
  unsigned needed = hasRegions ? outermost : findNeededDepth(op);
  std::optional<Refusal> hazard;
  if (needed < start)
    hazard = regionfuzz::detail::isTiedToParent(op)
                 ? Refusal{Refusal::TiedToParent, op}
                 : hazards.findFirst(op);
  unsigned safe = findSafeDepth(op, hazard);
  bool isHeard = policy.onRefusal || rewriter.getListener();
  if (hasRegions && (safe < start || isHeard))
    needed = findNeededDepth(op);

  unsigned depth = moveOut(op, std::max(needed, safe));
  hoisted += start - depth;
  if (hazard && depth == safe && needed < safe &&
      hazard->reason != Refusal::Terminator)
    (void)regionfuzz::detail::refuse(rewriter, policy, *hazard);
  if (depth == needed && depth > outermost)
    noteWaiting(op, levels[depth - 1]);
  // What comes after an op that may never end is no longer sure to run.
  if (hazard && depth < start && !regionfuzz::detail::alwaysFallsThrough(op))
    for (Level &level : llvm::drop_begin(levels, depth))
      level.sureDepths = {};
  return depth < start;
}

void Hoister::hoistWithUsers(Operation *first) {
  Level &level = levels.back();
  if (!hoist(first) || level.waiting.empty())
    return;
  SmallVector<Operation *> moved = {first};
  for (size_t next = 0; next < moved.size(); ++next)
    for (Operation *user : moved[next]->getUsers()) {
      auto entry =
          level.waiting.find(level.body->findAncestorOpInRegion(*user));
      if (entry == level.waiting.end() || --entry->second != 0)
        continue;
      if (Operation *ready = entry->first; hoist(ready))
        moved.push_back(ready);
    }
}

void Hoister::visitBody(LoopLikeOpInterface loop, Region &body) {
  unsigned depth = levels.size();
  // These are known to have the default hooks.
  bool isPlain = isa<scf::ForOp, scf::WhileOp, scf::ParallelOp, scf::ForallOp,
                     affine::AffineForOp, affine::AffineParallelOp,
                     nest::LoopOp, nest::GraphLoopOp>(*loop) &&
                 !regionfuzz::detail::runsElsewhere(loop);
  unsigned plainDepth = !isPlain             ? depth + 1
                        : depth == outermost ? depth
                                             : levels.back().plainDepth;
  levels.push_back({loop, &body, plainDepth,
                    !body.hasOneBlock() || mayBeGraphRegion(body),
                    FirstTrip(loop, body)});
  depths[&body] = depth + 1;
  for (Block &block : body) {
    bool isReachable =
        block.isEntryBlock() || dominance.isReachableFromEntry(&block);
    for (Operation &op : llvm::make_early_inc_range(block)) {
      if (descends && op.getNumRegions() != 0)
        visitInside(&op, isReachable);
      if (isReachable)
        hoistWithUsers(&op);
    }
  }
  depths.erase(&body);
  levels.pop_back();
}

void Hoister::visitLoop(LoopLikeOpInterface loop) {
  SmallVector<Region *> bodies;
  Operation *parent = loop->getParentOp();
  if (!loop->hasTrait<OpTrait::IsIsolatedFromAbove>() &&
      !(parent && regionfuzz::detail::isClosedToOtherOps(parent)))
    bodies = loop.getLoopRegions();
  for (Region &region : loop->getRegions())
    if (llvm::is_contained(bodies, &region))
      visitBody(loop, region);
    else if (descends)
      for (Operation &op : region.getOps())
        visitInside(&op, /*isInBody=*/false);
}

/// `isInBody` says that what leaves `op` can go on to leave the innermost loop.
void Hoister::visitInside(Operation *op, bool isInBody) {
  auto loop = dyn_cast<LoopLikeOpInterface>(op);
  llvm::SaveAndRestore<unsigned> limit(outermost,
                                       isInBody ? outermost : levels.size());
  if (loop)
    visitLoop(loop);
  else
    visitRegions(op);
}

void Hoister::visitRegions(Operation *op) {
  for (Region &region : op->getRegions())
    for (Operation &nested : region.getOps())
      if (nested.getNumRegions() != 0)
        visitInside(&nested, /*isInBody=*/false);
}

size_t regionfuzz::moveLoopInvariantCode(RewriterBase &rewriter,
                                         LoopLikeOpInterface loop,
                                         const MotionPolicy &policy) {
  if (!loop || !loop->getParentRegion())
    return 0;
  Hoister hoister(rewriter, policy, /*descends=*/false);
  hoister.visitLoop(loop);
  return hoister.hoisted;
}

size_t regionfuzz::moveLoopInvariantCode(LoopLikeOpInterface loop) {
  if (!loop)
    return 0;
  IRRewriter rewriter(loop.getContext());
  return regionfuzz::moveLoopInvariantCode(rewriter, loop);
}

size_t regionfuzz::moveLoopInvariantCodeWithin(RewriterBase &rewriter,
                                               Operation *root,
                                               const MotionPolicy &policy) {
  Hoister hoister(rewriter, policy, /*descends=*/true);
  hoister.visitRegions(root);
  return hoister.hoisted;
}

size_t regionfuzz::moveLoopInvariantCodeWithin(Operation *root) {
  IRRewriter rewriter(root->getContext());
  return moveLoopInvariantCodeWithin(rewriter, root);
}
