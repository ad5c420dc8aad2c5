//===- Mutation.cpp - One change to a case --------------------------------===//

#include "lib/Engine/Sources/Mutation.h"
#include "lib/Core/CaseText.h"
#include "lib/Core/Script.h"
#include "regionfuzz/Dialect/Nest.h"

using namespace mlir;
using namespace regionfuzz;

void regionfuzz::dropPins(ModuleOp module) {
  for (ModuleOp inner : llvm::make_early_inc_range(module.getOps<ModuleOp>()))
    if (inner->hasAttr(drawnScriptMark))
      inner.erase();
  auto isPin = [](NamedAttribute attribute) {
    return attribute.getName().strref().starts_with("regionfuzz.");
  };
  module.walk([&](Operation *op) {
    for (NamedAttribute attribute : op->getDiscardableAttrDictionary())
      if (isPin(attribute))
        op->removeDiscardableAttr(attribute.getName());
    auto function = dyn_cast<func::FuncOp>(op);
    for (unsigned index = 0; function && index < function.getNumArguments();
         ++index)
      for (NamedAttribute attribute :
           function_interface_impl::getArgAttrs(function, index))
        if (isPin(attribute))
          function.removeArgAttr(index, attribute.getName());
  });
}

static bool suitsProfile(ModuleOp module, const Recipe &recipe) {
  return recipe.profile == Recipe().profile ||
         !module
              .walk([](Operation *op) {
                return WalkResult(failure(
                    isa_and_nonnull<nest::NestDialect>(op->getDialect())));
              })
              .wasInterrupted();
}

std::string regionfuzz::mutateCase(Workbench &bench, const Mutation &mutation) {
  OwningOpRef<ModuleOp> module = bench.load(mutation.base), donor;
  if (!module || !suitsProfile(*module, mutation.recipe))
    return "";
  if (!mutation.donor.subject.empty() || !mutation.donor.ir.empty())
    donor = bench.load(mutation.donor);
  if (donor && !suitsProfile(*donor, mutation.recipe))
    donor = nullptr;
  bench.registry.getGenerator().mutate(*module, *donor, mutation.recipe);
  dropPins(*module);
  return verifiesQuietly(*module) ? toGenericText(*module) : "";
}
