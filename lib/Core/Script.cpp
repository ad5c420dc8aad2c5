//===- Script.cpp - The transform-dialect script of a case ----------------===//

#include "lib/Core/Script.h"
#include "mlir/Dialect/Transform/IR/TransformDialect.h"
#include "mlir/Dialect/Transform/Interfaces/TransformInterfaces.h"

using namespace mlir;
using namespace regionfuzz;

bool regionfuzz::isScript(Operation *op) {
  auto module = dyn_cast<ModuleOp>(op);
  if (!module)
    return isa_and_nonnull<transform::TransformDialect>(op->getDialect());
  return !module.getBody()->empty() &&
         llvm::all_of(llvm::make_pointer_range(*module.getBody()), isScript);
}

Operation *regionfuzz::findEntryPoint(ModuleOp module) {
  for (Operation &op : *module.getBody()) {
    if (auto inner = dyn_cast<ModuleOp>(op)) {
      if (Operation *found = findEntryPoint(inner))
        return found;
    } else if (auto sequence = dyn_cast<FunctionOpInterface>(op);
               sequence && isScript(sequence) && !sequence.isExternal() &&
               sequence.getName() == transform::TransformDialect::
                                         kTransformEntryPointSymbolName) {
      return sequence;
    }
  }
  return nullptr;
}

SmallVector<Operation *> regionfuzz::listSteps(ModuleOp module) {
  SmallVector<Operation *> steps;
  if (Operation *entry = findEntryPoint(module))
    for (auto op :
         entry->getRegion(0).getOps<transform::TransformOpInterface>())
      if (transform::doesModifyPayload(op) ||
          !transform::detail::getConsumedHandleOpOperands(op).empty())
        steps.push_back(op);
  return steps;
}

StringRef regionfuzz::getStepName(Operation *step) {
  if (step->getNumRegions() == 1 &&
      llvm::hasSingleElement(step->getRegion(0).getOps()))
    if (Operation &only = *step->getRegion(0).op_begin();
        isa<transform::PatternDescriptorOpInterface>(only))
      step = &only;
  return step->getName().getStringRef();
}

ScriptsSetAside::ScriptsSetAside(ModuleOp module) : module(module) {
  for (Operation &op : llvm::make_early_inc_range(*module.getBody()))
    if (isScript(&op)) {
      op.remove();
      scripts.emplace_back(&op);
    }
}

ModuleOp ScriptsSetAside::restore() {
  for (OwningOpRef<Operation *> &script : scripts)
    module.push_back(script.release());
  scripts.clear();
  return module;
}
