//===- ShimmedCase.cpp - A case with shims, before and after --------------===//

#include "properties/refinement/ShimmedCase.h"
#include "lib/Core/CaseText.h"
#include "lib/Shim/Shim.h"
#include "properties/refinement/Inputs.h"
#include "properties/refinement/Outcomes.h"

using namespace mlir;
using namespace regionfuzz;
using namespace regionfuzz::interp;

Outcome Pair::run(bool isResult, const Input &input,
                  const RunOptions &options) const {
  Interpreter &interpreter = isResult ? modules->result : modules->original;
  FunctionOpInterface function = isResult ? after : before;
  return shimmed ? runShim(interpreter, function, input, options)
                 : interpreter.run(function, input, options);
}

static ModuleOp findModule(ModuleOp root, ArrayRef<unsigned> path) {
  for (unsigned position : path) {
    auto inner = root.getOps<ModuleOp>();
    if (position >= llvm::range_size(inner))
      return nullptr;
    root = *std::next(inner.begin(), position);
  }
  return root;
}

ShimmedCase::ShimmedCase(const Trial &trial, ArrayRef<unsigned> path,
                         ArrayRef<FunctionOpInterface> entries,
                         const Boundary &boundary, bool callsEntries)
    : trial(trial), path(path), boundary(boundary) {
  if (!trial.runSubjectOn)
    return;
  before = ModuleOp(trial.before).clone();
  ModuleOp module = findModule(*before, path);
  for (StringAttr name : boundary.retyped)
    if (auto external = module.lookupSymbol<func::FuncOp>(name))
      (void)wrapExternal(external);
  if (boundary.changesPrints && failed(wrapPrints(module)))
    return;
  for (FunctionOpInterface entry : entries)
    if (auto copy = module.lookupSymbol<func::FuncOp>(entry.getNameAttr()))
      if (std::optional<Input> model = InputSource(entry, trial.seed).next())
        if (func::FuncOp shim = addShim(copy, *model, callsEntries))
          shims[entry] = shim;
  if (shims.empty())
    return;

  after = before->clone();
  if (!trial.runSubjectOn(*after)) {
    abandon(after);
    return;
  }
  if (ModuleOp result = findModule(*after, path))
    modules.emplace(module, result);
}

std::optional<Pair> ShimmedCase::getPair(FunctionOpInterface entry) {
  FunctionOpInterface shim = shims.lookup(entry);
  if (!shim || !modules || !modules->boundary.keepsCalls())
    return std::nullopt;
  if (FunctionOpInterface twin = modules->boundary.findTwin(shim))
    return Pair{&*modules, shim, twin, this};
  return std::nullopt;
}

bool ShimmedCase::keepsEntryOrDropsShim(FunctionOpInterface entry) const {
  FunctionOpInterface shim = shims.lookup(entry);
  return shim && modules &&
         (modules->boundary.hasFunction(entry.getNameAttr()) ||
          !modules->boundary.hasFunction(shim.getNameAttr()));
}

bool ShimmedCase::isShimMiscompiled(const Pair &pair, const Input &input,
                                    const RunOptions &options) const {
  auto entry =
      cast<FunctionOpInterface>(llvm::find_if(shims, [&](const auto &shim) {
                                  return shim.second == pair.before;
                                })->first);
  ShimmedCase control(trial, path, entry, boundary, /*callsEntries=*/false);
  std::optional<Pair> alone = control.getPair(entry);
  if (!alone)
    return false;
  Outcome expected = alone->run(/*isResult=*/false, input, options);
  return expected.isDefined() &&
         compareOutcomes(expected,
                         alone->run(/*isResult=*/true, input, options))
             .isViolated();
}
