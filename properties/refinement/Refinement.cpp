//===- Refinement.cpp - The result computes the same ----------------------===//

#include "lib/Core/Execution.h"
#include "lib/Core/Script.h"
#include "properties/Properties.h"
#include "properties/refinement/Inputs.h"
#include "properties/refinement/Outcomes.h"
#include "properties/refinement/ShimmedCase.h"
#include "regionfuzz/Core/Identity.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace regionfuzz;
using namespace regionfuzz::interp;

/// Most drawn inputs that need more than the least fuel never end. A pinned
/// input gets more, and so does one whose ops are few but large.
static constexpr uint64_t leastFuel = 20'000, moreFuel = 1'000'000;
/// For one input of a function that nothing else fits, if its loops all end.
/// No further input is tried once a check has done this much work.
static constexpr uint64_t mostFuel = 8'000'000;

namespace {

class Refinement {
public:
  explicit Refinement(Trial &trial) : trial(trial) {}

  Verdict run();

  /// Whether a run met something without a meaning, as a lowering may remove.
  bool wasObstructed() const { return isObstructed; }

  /// See Execution.
  bool lacksMeaning = false;

private:
  void compareModules(ModuleOp before, ModuleOp after,
                      SmallVectorImpl<unsigned> &path);
  void compareShimmed(ArrayRef<FunctionOpInterface> entries, Modules &modules,
                      ArrayRef<unsigned> path);
  void confirmWithCaller(FunctionOpInterface entry, Modules &modules,
                         ArrayRef<unsigned> path);
  void compareEntry(FunctionOpInterface entry, Interpreter &original,
                    const Pair &pair);
  Outcome runOriginal(FunctionOpInterface entry, Interpreter &original,
                      InputSource &source, Input &input, uint64_t fuel);
  Verdict compare(const Pair &pair, const Input &input,
                  const Outcome &expected);
  Verdict judge(const Pair &pair, const Outcome &expected,
                const Outcome &actual);
  std::optional<Verdict> judgeMisfits(const Pair &pair, const Input &input,
                                      const Outcome &expected,
                                      RunOptions options);
  bool dependsOnChange(FunctionOpInterface entry, Interpreter &original,
                       const Input &input, const Outcome &expected);
  RunOptions getOptions(uint64_t fuel);

  Trial &trial;

  /// What is known against the result.
  Verdict verdict;
  /// The outcome of the last run that broke the property.
  std::string wrongOutcome;
  /// Why no run was compared, if none was.
  std::string obstacle = "no function to run";
  /// The fuel and the input elements of all runs so far.
  uint64_t work = 0;
  bool isObstructed = false;
};

} // namespace

static std::string abridge(std::string text) {
  return text.size() > 200 ? text.substr(0, 200) + "..." : text;
}

static std::string showCall(FunctionOpInterface entry, const Input &input) {
  auto arguments =
      llvm::map_range(input.arguments, [](const Input::Argument &argument) {
        return abridge(toString(argument.value));
      });
  return llvm::formatv("@{0}({1})", entry.getName(),
                       llvm::join(arguments, ", "));
}

static uint64_t countScalars(const Input &input) {
  uint64_t count = 0;
  for (const Input::Argument &argument : input.arguments)
    count += argument.value.elements.size();
  return count;
}

/// Returns whether each loop of `module` knows its trip count when it starts.
static bool hasOnlyCountedLoops(Operation *module) {
  return !module
              ->walk([](Operation *op) {
                auto loop = dyn_cast<LoopLikeOpInterface>(op);
                return WalkResult(failure(op->getNumSuccessors() != 0 ||
                                          (loop && !loop.getLoopSteps())));
              })
              .wasInterrupted();
}

RunOptions Refinement::getOptions(uint64_t fuel) {
  return {.fuel = fuel, .callsUnregisteredOps = !trial.mayKnowOtherOps};
}

/// Runs the original again without the ops that the subject has changed. If
/// `expected` still holds of that run, comparing with it says nothing of them.
bool Refinement::dependsOnChange(FunctionOpInterface entry,
                                 Interpreter &original, const Input &input,
                                 const Outcome &expected) {
  if (trial.rewritten.empty())
    return false;
  // Here the subject's work is the deallocations that the original lacks.
  if (trial.promises.freesBuffers && expected.leakedBy)
    return true;
  RunOptions options = getOptions(leastFuel + expected.fuelUsed);
  options.omitted = &trial.rewritten;
  Outcome without = original.run(entry, input, options);
  trial.execution->reachedChange |= without.hasOmitted;
  return without.hasOmitted && !expected.hasOpenMeaning &&
         showsKnownValue(expected) &&
         compareOutcomes(expected, without).status != Verdict::Status::Holds;
}

/// Changes `input` until its sizes suit each other, if they can.
Outcome Refinement::runOriginal(FunctionOpInterface entry,
                                Interpreter &original, InputSource &source,
                                Input &input, uint64_t fuel) {
  for (unsigned tries = 1;; ++tries) {
    Outcome outcome = original.run(entry, input, getOptions(fuel));
    work += outcome.fuelUsed + 4 * countScalars(input);
    if (outcome.isDefined() || tries == 16 || work > mostFuel)
      return outcome;
    bool hasLargeOp = outcome.fuelWanted >= 256 &&
                      outcome.fuelWanted <= moreFuel && fuel < moreFuel;
    if (hasLargeOp && work < mostFuel / 2)
      fuel = moreFuel;
    else if (!outcome.unequalSizes ||
             !source.equate(input, *outcome.unequalSizes))
      return outcome;
  }
}

Verdict Refinement::judge(const Pair &pair, const Outcome &expected,
                          const Outcome &actual) {
  work += actual.fuelUsed;
  if (pair.modules->boundary.callsNewLibrary(actual))
    return Verdict::inconclusive("the result calls an unknown library");
  Verdict found = compareOutcomes(expected, actual);
  if (!found.isViolated() && trial.promises.freesBuffers && actual.leakedBy &&
      actual.isDefined())
    found = Verdict::violated("the result leaks a buffer",
                              "nothing frees the buffer of " +
                                  describe(actual.leakedBy));
  if (found.isViolated())
    wrongOutcome = abridge(toString(actual));
  return found;
}

/// The result converts a float that does not fit, and the original does not.
/// Returns a violation if that goes wrong whatever the target makes of it.
std::optional<Verdict> Refinement::judgeMisfits(const Pair &pair,
                                                const Input &input,
                                                const Outcome &expected,
                                                RunOptions options) {
  using Misfit = RunOptions::Misfit;
  Verdict found;
  for (Misfit reading :
       {Misfit::Zero, Misfit::Minimum, Misfit::Wraps, Misfit::Saturates}) {
    options.misfit = reading;
    found = judge(pair, expected, pair.run(/*isResult=*/true, input, options));
    if (!found.isViolated())
      return std::nullopt;
  }
  found.rule = "the result converts a float that does not fit";
  found.detail.insert(0, "if that saturates, ");
  return found;
}

/// `expected` is a defined run of `pair.before`.
Verdict Refinement::compare(const Pair &pair, const Input &input,
                            const Outcome &expected) {
  // A lowering spends dozens of ops on an element that cost a quarter of one.
  RunOptions options = getOptions(
      leastFuel + std::max(std::min(128 * expected.fuelUsed, moreFuel),
                           std::min(16 * expected.fuelUsed, 2 * mostFuel)));
  Outcome actual = pair.run(/*isResult=*/true, input, options);
  Verdict found = judge(pair, expected, actual);
  if (actual.needsChoice) {
    for (uint64_t choice : {0, 1, -1, 6}) {
      options.choice = choice;
      Verdict chosen =
          judge(pair, expected, pair.run(/*isResult=*/true, input, options));
      if (!chosen.isViolated())
        continue;
      found = chosen;
      found.detail.insert(0, "in one of the runs that are possible since " +
                                 actual.reason + ", ");
      break;
    }
  }
  options.choice.reset();
  if (found.isInconclusive() && actual.hasMisfit && !expected.hasMisfit)
    found = judgeMisfits(pair, input, expected, options).value_or(found);
  if (!found.isViolated())
    return found;

  // Any rewrite may change where buffers lie.
  options.movesBuffers = true;
  Outcome moved = pair.run(/*isResult=*/false, input, options);
  if (!moved.isDefined() || compareOutcomes(expected, moved).isViolated())
    return Verdict::inconclusive("the outcome depends on addresses");
  if (pair.shimmed && pair.shimmed->isShimMiscompiled(pair, input, options))
    return Verdict::inconclusive("the subject miscompiles the shim");
  return found;
}

/// `pair` is empty if nothing has changed; one defined run then shows that the
/// case could have told.
void Refinement::compareEntry(FunctionOpInterface entry, Interpreter &original,
                              const Pair &pair) {
  InputSource source(entry, trial.seed);
  bool isDefined = false;
  std::optional<Input> unfinished;
  // Returns whether to go on with other inputs.
  auto tryInput = [&](std::optional<Input> input, uint64_t fuel) {
    if (!input) {
      obstacle = "an argument is too large, or has an unsupported type";
      isObstructed = lacksMeaning = true;
      return false;
    }
    Outcome direct = runOriginal(entry, original, source, *input, fuel),
            shimmed;
    if (direct.isDefined() && pair.shimmed)
      shimmed = pair.run(/*isResult=*/false, *input,
                         getOptions(moreFuel + 2 * direct.fuelUsed));
    const Outcome &expected =
        direct.isDefined() && pair.shimmed ? shimmed : direct;
    work += shimmed.fuelUsed;
    if (!expected.isDefined()) {
      obstacle = expected.ending == Ending::Undefined
                     ? "the original is undefined on every input"
                     : expected.reason;
      isObstructed |= expected.ending != Ending::Undefined &&
                      expected.reason != Outcome::outOfFuel;
      lacksMeaning |= StringRef(direct.reason).starts_with("unknown op") ||
                      direct.reason == "unsupported type";
      if (direct.reason == Outcome::outOfFuel && !direct.neverEnds &&
          direct.fuelWanted < mostFuel &&
          (!unfinished || countScalars(*input) < countScalars(*unfinished)))
        unfinished = std::move(input);
      return work < mostFuel / 4;
    }
    isDefined = true;
    Verdict found =
        pair.modules ? compare(pair, *input, expected) : Verdict::holds();
    trial.executed |= !found.isInconclusive();
    if (!trial.exercised && found.status == Verdict::Status::Holds)
      trial.exercised = dependsOnChange(entry, original, *input, direct);
    if (found.status != Verdict::Status::Holds)
      verdict = found;
    if (!found.isViolated())
      return pair.modules && work < mostFuel;

    verdict.detail += "\ninput:    " + showCall(entry, *input);
    std::string meant = abridge(toString(direct));
    // The two look alike where the difference lies in memory or in a call.
    if (pair.shimmed)
      verdict.detail += "\nThe signatures differ, so a shim made the call, "
                        "and showed each size and element of the outputs.";
    else if (wrongOutcome != meant)
      verdict.detail +=
          (direct.results.empty() && meant.find(' ') == std::string::npos
               ? ""
               : "\nexpected: " + meant) +
          "\nactual:   " + wrongOutcome;
    pinInput(entry, *input);
    return false;
  };

  // Without arguments, only what external functions return can vary.
  unsigned count = entry.getNumArguments() ? trial.inputs : 2;
  bool goesOn = true;
  for (unsigned index = 0; goesOn && index < count; ++index)
    goesOn =
        tryInput(source.next(),
                 index == 0 && getPinnedInput(entry) ? moreFuel : leastFuel);
  for (unsigned index = 0; goesOn && !isDefined && entry.getNumArguments() &&
                           index < InputSource::numPlainInputs;
       ++index)
    goesOn = tryInput(source.getPlain(index), leastFuel);
  if (!isDefined && unfinished && work < mostFuel &&
      hasOnlyCountedLoops(entry->getParentOp()))
    tryInput(unfinished, mostFuel);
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
        compareEntry(entry, original, {});
  } else if (!entries.empty()) {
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
      compareEntry(entry, modules.original, {&modules, entry, twin});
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
      compareEntry(entry, modules.original, *pair);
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
  bool isOpen = trial.changed
                    ? direct.wasObstructed() || verdict.isInconclusive()
                    : direct.wasObstructed() && !trial.executed;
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
