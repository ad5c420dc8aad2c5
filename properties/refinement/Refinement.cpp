//===- Refinement.cpp - The result computes the same ----------------------===//

#include "lib/Core/Compare.h"
#include "lib/Core/Execution.h"
#include "lib/Core/Script.h"
#include "properties/Properties.h"
#include "properties/refinement/Runs.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace regionfuzz;
using namespace regionfuzz::interp;

namespace {

/// Pairs the entries of the two modules, and compares each pair.
class Refinement : public Evidence {
public:
  explicit Refinement(Trial &trial) : trial(trial) {}

  Verdict run();

private:
  void compareModules(ModuleOp before, ModuleOp after,
                      SmallVectorImpl<unsigned> &path);
  void compareShimmed(ArrayRef<FunctionOpInterface> entries, Modules &modules,
                      ArrayRef<unsigned> path);
  void confirmWithCaller(FunctionOpInterface entry, Modules &modules,
                         ArrayRef<unsigned> path);

  Trial &trial;
};

} // namespace

/// Drops the entries that are the same in both modules, with all that they
/// name. If no other is left it drops none, since the change then lies
/// elsewhere.
static void dropUntouched(SmallVectorImpl<FunctionOpInterface> &entries,
                          ModuleOp before, ModuleOp after) {
  SymbolTable twins(after);
  DenseMap<StringAttr, SmallVector<StringAttr, 2>> users;
  llvm::SetVector<StringAttr> touched;
  for (auto symbol : before.getOps<SymbolOpInterface>()) {
    Operation *twin = twins.lookup(symbol.getNameAttr());
    bool isSame = twin && isSameIR(symbol, twin);
    // Each run shows the public globals.
    if (!isSame && !isa<FunctionOpInterface>(*symbol))
      return;
    auto uses = isSame ? SymbolTable::getSymbolUses(symbol) : std::nullopt;
    if (!uses) {
      touched.insert(symbol.getNameAttr());
      continue;
    }
    for (const SymbolTable::SymbolUse &use : *uses)
      users[use.getSymbolRef().getRootReference()].push_back(
          symbol.getNameAttr());
  }
  for (size_t next = 0; next < touched.size(); ++next)
    touched.insert_range(users.lookup(touched[next]));
  auto isUntouched = [&](FunctionOpInterface entry) {
    return !touched.contains(entry.getNameAttr());
  };
  if (!llvm::all_of(entries, isUntouched))
    llvm::erase_if(entries, isUntouched);
}

void Refinement::compareModules(ModuleOp before, ModuleOp after,
                                SmallVectorImpl<unsigned> &path) {
  SmallVector<FunctionOpInterface> entries = listEntries(before);
  // An entry that has its input says what the case is about. Drawn inputs may
  // show another fault.
  auto isDrawn = [](FunctionOpInterface entry) {
    return entry.getNumArguments() != 0 && !getPinnedInput(entry);
  };
  auto drawn = llvm::filter_to_vector(entries, isDrawn);
  llvm::erase_if(entries, isDrawn);
  llvm::append_range(entries, drawn);
  if (!trial.changed) {
    Interpreter original(before);
    for (FunctionOpInterface entry : entries)
      if (!trial.executed)
        compareEntry(trial, *this, entry, original, {});
  } else if (!entries.empty()) {
    // A promise to free buffers is broken by leaving a function unchanged, so
    // unchanged entries are run too.
    if (entries.size() > 1 && !trial.promises.freesBuffers)
      dropUntouched(entries, before, after);
    Modules modules(before, after);
    SmallVector<FunctionOpInterface> retyped;
    for (FunctionOpInterface entry : entries) {
      FunctionOpInterface twin = modules.boundary.findTwin(entry);
      if (verdict.isViolated() ||
          (!entry.isPublic() &&
           !modules.boundary.hasFunction(entry.getNameAttr())))
        continue;
      if (!twin || !modules.boundary.keepsCalls()) {
        retyped.push_back(entry);
        continue;
      }
      compareEntry(trial, *this, entry, modules.original,
                   {&modules, entry, twin});
      if (verdict.isViolated() && !entry.isPublic())
        confirmWithCaller(entry, modules, path);
    }
    if (!retyped.empty() && !verdict.isViolated())
      compareShimmed(retyped, modules, path);
  }

  auto inner = before.getOps<ModuleOp>(), innerAfter = after.getOps<ModuleOp>();
  if (llvm::range_size(inner) != llvm::range_size(innerAfter)) {
    if (!verdict.isViolated() && !llvm::all_of(inner, isScript))
      verdict = Verdict::inconclusive("a nested module is gone or new");
    return;
  }
  path.push_back(0);
  for (auto [old, now] : llvm::zip(inner, innerAfter)) {
    if (!verdict.isViolated())
      compareModules(old, now, path);
    ++path.back();
  }
  path.pop_back();
}

void Refinement::compareShimmed(ArrayRef<FunctionOpInterface> entries,
                                Modules &modules, ArrayRef<unsigned> path) {
  ShimmedCase shimmed(trial, path, entries, modules.boundary);
  for (FunctionOpInterface entry : entries) {
    if (verdict.isViolated())
      return;
    // A pass that merges equal functions drops an entry, and redirects its
    // callers. Then the shim speaks for the entry.
    bool isLost = !modules.boundary.hasFunction(entry.getNameAttr()) &&
                  shimmed.keepsEntryOrDropsShim(entry);
    std::optional<Pair> pair = shimmed.getPair(entry);
    if (isLost && !modules.boundary.hasNewBody)
      verdict = Verdict::violated(
          "a public function is erased",
          llvm::formatv("@{0} is gone, though it may be called from outside "
                        "the module",
                        entry.getName()));
    else if (pair && !isLost)
      compareEntry(trial, *this, entry, modules.original, *pair);
    else
      verdict = Verdict::inconclusive("an entry is gone or retyped");
    lacksMeaning |= !pair;
  }
}

/// A subject may rely on seeing all calls of a private function. So a violation
/// there stands only if it shows with a caller whose arguments are unknown.
void Refinement::confirmWithCaller(FunctionOpInterface entry, Modules &modules,
                                   ArrayRef<unsigned> path) {
  Verdict direct = std::exchange(verdict, {});
  compareShimmed(entry, modules, path);
  verdict = verdict.isViolated()
                ? direct
                : Verdict::inconclusive("a private function differs only for "
                                        "calls that the case does not have");
}

Verdict Refinement::run() {
  SmallVector<unsigned> path;
  compareModules(trial.before, trial.after, path);
  if (trial.changed && !trial.executed &&
      verdict.status == Verdict::Status::Holds)
    return Verdict::inconclusive(obstacle);
  return verdict;
}

/// Pins the inputs of `lowered` in `original`, where an entry has kept its
/// type.
static void copyPins(ModuleOp lowered, ModuleOp original) {
  for (auto entry : lowered.getOps<FunctionOpInterface>())
    if (auto own = original.lookupSymbol<FunctionOpInterface>(entry.getName());
        own && own.getArgumentTypes() == entry.getArgumentTypes())
      if (std::optional<Input> input = getPinnedInput(entry))
        pinInput(own, *input);
}

/// Whether a lowering may turn an argument that is no buffer into one. Nothing
/// says that two of those can alias: tensors cannot, nor can Fortran's
/// references.
static bool mayGainBufferArguments(ModuleOp module) {
  auto isKept = [](Type type) {
    return type.isIntOrIndexOrFloat() ||
           isa<BaseMemRefType, VectorType, ComplexType>(type) ||
           type.getDialect().getNamespace() == "llvm";
  };
  return llvm::any_of(module.getOps<FunctionOpInterface>(),
                      [&](FunctionOpInterface entry) {
                        return !llvm::all_of(entry.getArgumentTypes(), isKept);
                      });
}

static Verdict compareLowered(Trial &trial) {
  const auto &lower = trial.execution->request.lower;
  Verdict verdict;
  OwningOpRef<ModuleOp> before = lower(trial.before, "the original", verdict);
  OwningOpRef<ModuleOp> after = before && trial.changed
                                    ? lower(trial.after, "the result", verdict)
                                    : nullptr;
  if (!before || (trial.changed && !after))
    return verdict;
  Trial lowered = trial;
  lowered.before = *before;
  lowered.after = trial.changed ? *after : *before;
  lowered.runSubjectOn = nullptr;
  lowered.distinctBuffers |= mayGainBufferArguments(trial.before);
  lowered.executed = lowered.exercised = false;
  // One input means the pinned one, and not every lowered input can be pinned.
  constexpr unsigned inputsForOnePinned = 32;
  lowered.inputs = trial.inputs == 1 ? inputsForOnePinned : trial.inputs;
  verdict = Refinement(lowered).run();
  trial.executed |= lowered.executed;
  trial.exercised |= lowered.exercised;
  if (verdict.isViolated()) {
    trial.execution->isLowered = true;
    verdict.rule.insert(0, "after lowering, ");
    copyPins(*before, trial.before);
  }
  return verdict;
}

static Verdict checkRefinement(Trial &trial) {
  Refinement direct(trial);
  Verdict verdict = direct.run();
  if (trial.execution)
    trial.execution->lacksMeaning = direct.lacksMeaning;
  bool isOpen = trial.changed ? direct.isObstructed || verdict.isInconclusive()
                              : direct.isObstructed && !trial.executed;
  return isOpen && !verdict.isViolated() && trial.execution &&
                 trial.execution->request.lower
             ? compareLowered(trial)
             : verdict;
}

Property regionfuzz::getRefinementProperty() {
  return {"refinement",
          "Where the original is defined, the result computes the same",
          FaultKind::Miscompile, checkRefinement};
}
