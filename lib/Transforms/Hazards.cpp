//===- Hazards.cpp - What can go wrong when an op runs earlier ------------===//

#include "lib/Transforms/Hazards.h"
#include "lib/Transforms/Scopes.h"
#include "lib/Transforms/Uses.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/IR/RegionGraphTraits.h"
#include "mlir/Interfaces/CallInterfaces.h"
#include "mlir/Interfaces/DestinationStyleOpInterface.h"
#include "regionfuzz/Transforms/EarlyExits.h"
#include "regionfuzz/Transforms/Speculation.h"
#include "llvm/ADT/SCCIterator.h"

using namespace mlir;
using namespace regionfuzz;
using regionfuzz::detail::HazardFinder;

// MLIR's own queries stop at an op such as `tensor.pad`, which claims to be
// pure whatever its region holds. So these judge one op at a time.

static bool hasNoEffectItself(Operation *op) {
  auto effects = dyn_cast<MemoryEffectOpInterface>(op);
  return effects ? effects.hasNoEffect()
                 : op->hasTrait<OpTrait::HasRecursiveMemoryEffects>();
}

static bool isSpeculatableItself(Operation *op) {
  auto claim = dyn_cast<ConditionallySpeculatable>(op);
  return claim && claim.getSpeculatability() != Speculation::NotSpeculatable;
}

/// Whether `op` ends a region of another dialect, as an `llvm.return` may. It
/// is then unknown where control goes.
static bool isForeignExit(Operation *op) {
  return !op->getNextNode() && op->hasTrait<OpTrait::IsTerminator>() &&
         op->getNumSuccessors() == 0 && op->getParentOp() &&
         op->getDialect() != op->getParentOp()->getDialect() &&
         !isa<nest::RegionTerminatorOpInterface>(op);
}

std::optional<Refusal::Reason> HazardFinder::findOwn(Operation *op) {
  if (!hasNoEffectItself(op))
    return Refusal::HasEffects;
  if (isForeignExit(op))
    return Refusal::Escapes;
  bool isSpeculatable = isSpeculatableItself(op);
  if (op->getNumRegions() != 0 && !isSpeculatable && !runsInSameThread(op) &&
      !meansSameAnywhere(op))
    return Refusal::UnknownRegion;
  std::optional<Refusal::Reason> hidden = definedness.findHazard(op);
  if (hidden && hidden != Refusal::MayBeUndefined)
    return hidden;
  std::optional<bool> isDefined =
      policy.isDefined ? policy.isDefined(op) : std::nullopt;
  if (isDefined.value_or(isSpeculatable && !hidden))
    return std::nullopt;
  return Refusal::MayBeUndefined;
}

std::optional<Refusal> HazardFinder::findInside(Operation *op,
                                                bool wantsWorst) {
  std::optional<Refusal> worst;
  findWithin(op, [&](Operation *nested) {
    if (Operation *effect = effectInside.lookup(nested))
      worst = {Refusal::HasEffects, effect};
    else if (std::optional<Refusal::Reason> reason = findOwn(nested);
             reason && (!worst || reason != Refusal::MayBeUndefined))
      worst = {*reason, nested};
    return worst && !(wantsWorst && isHarmlessIfSureToRun(*worst));
  });
  if (worst && worst->reason == Refusal::HasEffects && worst->op != op &&
      !policy.mayMove)
    effectInside[op] = worst->op;
  return worst;
}

std::optional<Refusal> HazardFinder::find(Operation *op, bool wantsWorst) {
  if (op->hasTrait<OpTrait::IsTerminator>())
    return Refusal{Refusal::Terminator, op};
  std::optional<bool> mayMove =
      policy.mayMove ? policy.mayMove(op) : std::nullopt;
  if (mayMove == false)
    return Refusal{Refusal::Vetoed, op};
  std::optional<Refusal> hazard =
      mayMove ? std::nullopt : findInside(op, wantsWorst);
  bool isDecided = hazard && !(wantsWorst && isHarmlessIfSureToRun(*hazard));
  if (!isDecided && op->getNumRegions() != 0 && hasBreakingControlFlowOps(op))
    return Refusal{Refusal::Escapes, op};
  return hazard;
}

bool regionfuzz::isSafeToSpeculate(Operation *op) {
  MotionPolicy defaults;
  return !detail::isTiedToParent(op) && !HazardFinder(defaults).findFirst(op);
}

static bool hasCycle(Region &region) {
  if (!region.empty() && !region.front().hasNoSuccessors())
    for (auto part = llvm::scc_begin(&region.front()); !part.isAtEnd(); ++part)
      if (part.hasCycle())
        return true;
  return false;
}

/// An op that may stop the program, as `cf.assert` does, declares no effects or
/// one that is on no value.
static bool onlyAccessesMemory(Operation *op) {
  auto declared = dyn_cast<MemoryEffectOpInterface>(op);
  if (!declared)
    return op->hasTrait<OpTrait::HasRecursiveMemoryEffects>();
  SmallVector<MemoryEffects::EffectInstance> effects;
  declared.getEffects(effects);
  return llvm::all_of(effects, [](const MemoryEffects::EffectInstance &each) {
    return each.getValue() || !isa<MemoryEffects::Write>(each.getEffect());
  });
}

/// Whether `op` ends and passes control on, provided that the ops in it do.
static bool terminates(Operation *op) {
  if (!onlyAccessesMemory(op) || isForeignExit(op) ||
      llvm::any_of(op->getRegions(), hasCycle))
    return false;
  if (op->hasTrait<OpTrait::IsTerminator>() || isSpeculatableItself(op))
    return true;
  if (op->getNumRegions() == 0)
    return !isa<CallOpInterface>(op);
  if (auto loop = dyn_cast<LoopLikeOpInterface>(op)) {
    auto steps = loop.getLoopSteps();
    return steps && llvm::all_of(*steps, [](OpFoldResult step) {
             return getConstantIntValue(step) > 0;
           });
  }
  if (auto branch = dyn_cast<RegionBranchOpInterface>(op))
    return !branch.hasLoop();
  // A structured op on buffers visits each element once.
  return isa<nest::IfOp, nest::IsolatedOp, DestinationStyleOpInterface>(op);
}

bool regionfuzz::detail::alwaysFallsThrough(Operation *op) {
  return !findWithin(op, std::not_fn(terminates)) &&
         !hasBreakingControlFlowOps(op);
}

bool regionfuzz::detail::hasNoEffects(Operation *op) {
  return !findWithin(op, std::not_fn(hasNoEffectItself));
}
