//===- Boundary.cpp - What a subject did to a module's interface ----------===//

#include "properties/refinement/Boundary.h"
#include "lib/Core/Script.h"

using namespace mlir;
using namespace regionfuzz;

using PrintForm = std::pair<Type, Attribute>;

static DenseSet<PrintForm> getPrintForms(ModuleOp module) {
  DenseSet<PrintForm> forms;
  std::optional<RegisteredOperationName> print =
      RegisteredOperationName::lookup("vector.print", module.getContext());
  if (print)
    module.walk([&](Operation *op) {
      if (op->getName() == *print)
        forms.insert(
            {op->getNumOperands() ? op->getOperand(0).getType() : Type(),
             op->getPropertiesAsAttribute()});
    });
  return forms;
}

Boundary::Boundary(ModuleOp before, ModuleOp after) {
  for (auto function : before.getOps<FunctionOpInterface>())
    old[function.getNameAttr()] = function;
  bool hasNewDeclaration = false;
  for (auto function : after.getOps<FunctionOpInterface>()) {
    StringAttr name = function.getNameAttr();
    now[name] = function;
    FunctionOpInterface original = old.lookup(name);
    hasNewDeclaration |= !original && function.isExternal();
    if (original && original.isExternal() && !findTwin(original))
      retyped.push_back(name);
  }
  for (Operation &op : *after.getBody()) {
    if (op.getNumRegions() == 0 || op.getRegion(0).empty())
      continue;
    auto function = dyn_cast<FunctionOpInterface>(op);
    hasNewBody |=
        function ? !old.contains(function.getNameAttr()) : !isScript(&op);
  }
  if (DenseSet<PrintForm> forms = getPrintForms(before); !forms.empty())
    changesPrints = hasNewDeclaration ||
                    !llvm::all_of(getPrintForms(after), [&](PrintForm form) {
                      return forms.contains(form);
                    });
}

FunctionOpInterface Boundary::findTwin(FunctionOpInterface function) const {
  FunctionOpInterface twin = now.lookup(function.getNameAttr());
  return twin && twin.getArgumentTypes() == function.getArgumentTypes() &&
                 twin.getResultTypes() == function.getResultTypes()
             ? twin
             : nullptr;
}

bool Boundary::callsNewLibrary(const interp::Outcome &outcome) const {
  return llvm::any_of(outcome.calls, [&](const interp::ExternalCall &call) {
    return now.contains(call.callee) && !old.contains(call.callee);
  });
}
