//===- FirstTrip.cpp - What is sure to run in a loop ----------------------===//

#include "lib/Transforms/FirstTrip.h"
#include "lib/Compatibility/Compatibility.h"
#include "lib/Transforms/Hazards.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/Matchers.h"
#include "regionfuzz/Dialect/Nest.h"

using namespace mlir;
using namespace regionfuzz;
using regionfuzz::detail::FirstTrip;

static std::optional<int64_t> getConstantBound(OpFoldResult bound) {
  APInt number;
  auto value = dyn_cast<Value>(bound);
  bool isConstant =
      value ? matchPattern(value, m_ConstantInt(&number))
            : matchPattern(cast<Attribute>(bound), m_ConstantInt(&number));
  return isConstant ? number.trySExtValue() : std::nullopt;
}

/// Whether constants give `loop` at least one trip.
static bool countsToSomething(LoopLikeOpInterface loop) {
  if (auto parallel = dyn_cast<affine::AffineParallelOp>(*loop)) {
    auto ranges = parallel.getConstantRanges();
    return ranges &&
           llvm::all_of(*ranges, [](int64_t range) { return range > 0; });
  }
  auto lowers = loop.getLoopLowerBounds(), uppers = loop.getLoopUpperBounds(),
       steps = loop.getLoopSteps();
  if (!lowers || !uppers || !steps || steps->empty())
    return false;
  bool isUnsigned = hasInherentFlag(loop, "unsignedCmp");
  return llvm::all_of_zip(
      *lowers, *uppers, *steps,
      [&](OpFoldResult from, OpFoldResult to, OpFoldResult step) {
        auto lower = getConstantBound(from), upper = getConstantBound(to);
        return lower && upper && getConstantBound(step) > 0 &&
               (isUnsigned ? uint64_t(*lower) < uint64_t(*upper)
                           : *lower < *upper);
      });
}

bool FirstTrip::meets(Demand demand, Operation *op) {
  Block *entry = op->getBlock();
  if (!entry->isEntryBlock() || body->getRegionNumber() != 0 ||
      mayBeGraphRegion(*body))
    return false;
  if (!isCounted)
    isCounted = countsToSomething(loop);
  if (!*isCounted && !isa<scf::WhileOp, nest::LoopOp>(*loop))
    return false;
  if (demand == RunsUniformly &&
      (!*isCounted || isa<nest::ExitTargetOpInterface>(*loop)))
    return false;
  while (!isBlocked) {
    Operation *next = passed ? passed->getNextNode() : &entry->front();
    if (next == op)
      return demand != RunsBeforeEffects || !followsEffects;
    isBlocked = !alwaysFallsThrough(next);
    followsEffects = followsEffects || !hasNoEffects(next);
    passed = next;
  }
  return false;
}
