//===- Changes.cpp - The ops that a transform acted on --------------------===//

#include "lib/Core/Changes.h"
#include "regionfuzz/Core/Identity.h"

using namespace mlir;
using namespace regionfuzz;

static bool isSameOperand(Value before, Value after) {
  Operation *old = before.getDefiningOp(), *now = after.getDefiningOp();
  Attribute oldConstant, newConstant;
  // Drivers merge and move constants whatever the pass.
  if (matchPattern(before, m_Constant(&oldConstant)) &&
      matchPattern(after, m_Constant(&newConstant)))
    return oldConstant == newConstant;
  return old && now ? old->getLoc() == now->getLoc() : old == now;
}

static std::optional<Change> findChange(Operation *op,
                                        const IdentityMap &after) {
  Operation *twin = after.find(op);
  if (!twin)
    return Change::Gone;
  if (twin->getParentOp()->getLoc() != op->getParentOp()->getLoc())
    return Change::Moved;
  bool isSame =
      op->getName().compareOpProperties(op->getPropertiesStorage(),
                                        twin->getPropertiesStorage()) &&
      llvm::equal(op->getResultTypes(), twin->getResultTypes()) &&
      (op->getNumRegions() == 0 ||
       llvm::equal(op->getOperands(), twin->getOperands(), isSameOperand));
  return isSame ? std::nullopt : std::optional(Change::Edited);
}

void regionfuzz::forEachChange(
    ModuleOp before, ModuleOp after,
    llvm::function_ref<void(Operation *, Change)> callback) {
  IdentityMap twins(after);
  before.getBodyRegion().walk<WalkOrder::PreOrder>([&](Operation *op) {
    std::optional<Change> change = findChange(op, twins);
    if (!change)
      return WalkResult::advance();
    callback(op, *change);
    return WalkResult::skip();
  });
}
