//===- ShrinkSchedule.cpp - Fewer and plainer steps in a script -----------===//

#include "lib/Core/Script.h"
#include "lib/Reduce/Edits/Edits.h"

using namespace mlir;
using namespace regionfuzz;
using namespace regionfuzz::shrink;

/// Erases `op`, and gives its first operand to the users of its results.
static bool skipStep(Operation *op) {
  for (Value result : op->getResults()) {
    if (result.use_empty())
      continue;
    if (op->getNumOperands() == 0 ||
        op->getOperand(0).getType() != result.getType())
      return false;
    result.replaceAllUsesWith(op->getOperand(0));
  }
  op->erase();
  return true;
}

/// A tiling has a result for each loop, so a size of zero takes the last away.
static bool dropLastResult(Operation *op) {
  if (op->getNumResults() < 2 || !op->getResults().back().use_empty() ||
      op->getNumRegions() != 0)
    return false;
  Operation *shorter = OpBuilder(op).insert(Operation::create(
      op->getLoc(), op->getName(), TypeRange(op->getResults().drop_back()),
      op->getOperands(), op->getDiscardableAttrDictionary(),
      op->getPropertiesStorage(), /*successors=*/{}, /*numRegions=*/0));
  for (Value result : shorter->getResults())
    op->getResult(cast<OpResult>(result).getResultNumber())
        .replaceAllUsesWith(result);
  op->erase();
  return true;
}

static void shrinkSizes(Operation *op, StringAttr name, ArrayRef<int64_t> sizes,
                        Edits &edits) {
  for (auto [index, size] : llvm::enumerate(sizes))
    for (int64_t smaller = 0; smaller < std::min<int64_t>(size, 3); ++smaller) {
      SmallVector<int64_t> changed(sizes);
      changed[index] = smaller;
      auto set = [=] {
        op->setAttr(name, DenseI64ArrayAttr::get(op->getContext(), changed));
        return true;
      };
      edits.push_back(set);
      if (smaller == 0)
        edits.push_back([=] { return set() && dropLastResult(op); });
    }
}

static void shrinkArguments(Operation *op, Edits &edits) {
  for (NamedAttribute attribute : op->getAttrDictionary()) {
    StringAttr name = attribute.getName();
    Attribute value = attribute.getValue();
    if (isa<UnitAttr>(value))
      edits.push_back([=] { return bool(op->removeAttr(name)); });
    if (auto sizes = dyn_cast<DenseI64ArrayAttr>(value);
        sizes && !sizes.empty())
      edits.push_back([=] {
        op->setAttr(name, DenseI64ArrayAttr::get(op->getContext(), {}));
        return true;
      });
    if (auto sizes = dyn_cast<DenseI64ArrayAttr>(value))
      shrinkSizes(op, name, sizes, edits);
    auto number = dyn_cast<IntegerAttr>(value);
    for (int64_t smaller : {1, 2})
      if (number && number.getType().isInteger(64) && number.getInt() > smaller)
        edits.push_back([=] {
          op->setAttr(name, IntegerAttr::get(number.getType(), smaller));
          return true;
        });
  }
}

void shrink::shrinkSchedule(ModuleOp module, Edits &edits) {
  SmallVector<Operation *> ops;
  module.walk([&](Operation *op) {
    if (isScript(op) && !isa<ModuleOp>(op) &&
        !op->hasTrait<OpTrait::IsTerminator>() && op != findEntryPoint(module))
      ops.push_back(op);
  });
  // Later steps use the results of earlier ones.
  for (Operation *op : llvm::reverse(ops))
    edits.push_back([=] { return skipStep(op); });
  for (Operation *step : listSteps(module))
    shrinkArguments(step, edits);
}
