//===- ShimmedCase.cpp - A case with drivers, before and after ------------===//

#include "properties/refinement/ShimmedCase.h"
#include "lib/Standalone/Shim.h"
#include "properties/refinement/Inputs.h"
#include "properties/refinement/Outcomes.h"

extern "C" [[gnu::weak]] void __lsan_ignore_object(const void *);

using namespace mlir;
using namespace regionfuzz;
using namespace regionfuzz::interp;

Outcome Pair::run(bool isResult, const Input &input,
                  const RunOptions &options) const {
  Interpreter &interpreter = isResult ? modules->result : modules->original;
  FunctionOpInterface function = isResult ? after : before;
  return driven ? runDriver(interpreter, function, input, options)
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
        if (func::FuncOp driver = addDriver(copy, *model, callsEntries))
          drivers[entry] = driver;
  if (drivers.empty())
    return;

  after = before->clone();
  if (!trial.runSubjectOn(*after)) {
    // Destroying broken IR would write to freed memory.
    Operation *abandoned = after.release();
    if (__lsan_ignore_object)
      __lsan_ignore_object(abandoned);
    return;
  }
  if (ModuleOp result = findModule(*after, path))
    modules.emplace(module, result);
}

std::optional<Pair> ShimmedCase::getPair(FunctionOpInterface entry) {
  FunctionOpInterface driver = drivers.lookup(entry);
  if (!driver || !modules || !modules->boundary.keepsCalls())
    return std::nullopt;
  if (FunctionOpInterface twin = modules->boundary.findTwin(driver))
    return Pair{&*modules, driver, twin, this};
  return std::nullopt;
}

bool ShimmedCase::isDriverMiscompiled(const Pair &pair, const Input &input,
                                      const RunOptions &options) const {
  auto entry =
      cast<FunctionOpInterface>(llvm::find_if(drivers, [&](const auto &driver) {
                                  return driver.second == pair.before;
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
