//===- Refinement.cpp - The result computes the same ----------------------===//

#include "lib/Core/Lowering.h"
#include "lib/Core/Toolchain.h"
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

/// Notices a run that goes through code which the subject changed.
struct RewriteObserver : Observer {
  explicit RewriteObserver(const Trial &trial) : trial(trial) {}
  void willExecute(Operation *op) override {
    sawRewrite = sawRewrite || trial.rewritten.contains(op->getLoc());
  }

  const Trial &trial;
  bool sawRewrite = false;
};

class Refinement {
public:
  explicit Refinement(Trial &trial) : trial(trial), rewrites(trial) {}

  Verdict run();

  /// Whether a run met something without a meaning, as a lowering may remove.
  bool wasObstructed() const { return isObstructed; }

private:
  void compareModules(ModuleOp before, ModuleOp after,
                      SmallVectorImpl<unsigned> &path);
  void compareDriven(ArrayRef<FunctionOpInterface> entries, Modules &modules,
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
  RunOptions getOptions(uint64_t fuel);

  Trial &trial;
  RewriteObserver rewrites;
  /// What is known against the result.
  Verdict verdict;
  /// Why no run was compared, if none was.
  std::string obstacle = "no public function to run";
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
  return {.fuel = fuel,
          .observer =
              trial.exercised || trial.rewritten.empty() ? nullptr : &rewrites,
          .callsUnregisteredOps = !trial.mayKnowOtherOps};
}

/// Changes `input` until its sizes suit each other, if they can.
Outcome Refinement::runOriginal(FunctionOpInterface entry,
                                Interpreter &original, InputSource &source,
                                Input &input, uint64_t fuel) {
  for (unsigned tries = 1;; ++tries) {
    rewrites.sawRewrite = false;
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
  if (found.isViolated() && !pair.driven)
    found.detail += "\nactual:   " + abridge(toString(actual));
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
  if (pair.driven && pair.driven->isDriverMiscompiled(pair, input, options))
    return Verdict::inconclusive("the subject miscompiles the driver");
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
      isObstructed = true;
      return false;
    }
    Outcome direct = runOriginal(entry, original, source, *input, fuel), driven;
    if (direct.isDefined() && pair.driven)
      driven = pair.run(/*isResult=*/false, *input,
                        getOptions(moreFuel + 2 * direct.fuelUsed));
    const Outcome &expected =
        direct.isDefined() && pair.driven ? driven : direct;
    work += driven.fuelUsed;
    if (!expected.isDefined()) {
      obstacle = expected.ending == Ending::Undefined
                     ? "the original is undefined on every input"
                     : expected.reason;
      isObstructed |= expected.ending != Ending::Undefined &&
                      expected.reason != Outcome::outOfFuel;
      if (direct.reason == Outcome::outOfFuel && direct.fuelWanted < mostFuel &&
          (!unfinished || countScalars(*input) < countScalars(*unfinished)))
        unfinished = std::move(input);
      return work < mostFuel / 4;
    }
    isDefined = true;
    Verdict found =
        pair.modules ? compare(pair, *input, expected) : Verdict::holds();
    trial.executed |= !found.isInconclusive();
    trial.exercised |= !found.isInconclusive() && rewrites.sawRewrite;
    if (found.status != Verdict::Status::Holds)
      verdict = found;
    if (!found.isViolated())
      return pair.modules && work < mostFuel;

    auto [difference, actual] = StringRef(found.detail).split("\nactual:");
    std::string meant = abridge(toString(direct));
    verdict.detail = llvm::formatv("{0}\ninput:    {1}", difference,
                                   showCall(entry, *input));
    // The two look alike where the difference lies in memory or in a call.
    if (pair.driven)
      verdict.detail += "\nThe signatures differ, so a driver made the call, "
                        "and showed each size and element of the outputs.";
    else if (actual.trim() != meant)
      verdict.detail +=
          (direct.results.empty() && meant.find(' ') == std::string::npos
               ? ""
               : "\nexpected: " + meant) +
          "\nactual:" + actual.str();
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
  auto entries = llvm::filter_to_vector(
      before.getOps<FunctionOpInterface>(), [](FunctionOpInterface entry) {
        // A script for the transform interpreter is no part of the program.
        return entry.isPublic() && !entry.isExternal() &&
               entry->getName().getDialectNamespace() != "transform";
      });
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
      if (!twin || !modules.boundary.keepsCalls())
        retyped.push_back(entry);
      else if (!verdict.isViolated())
        compareEntry(entry, modules.original, {&modules, entry, twin});
    }
    if (!retyped.empty() && !verdict.isViolated())
      compareDriven(retyped, modules, path);
  }

  auto inner = before.getOps<ModuleOp>(), innerAfter = after.getOps<ModuleOp>();
  if (llvm::range_size(inner) != llvm::range_size(innerAfter))
    return;
  path.push_back(0);
  for (auto [old, now] : llvm::zip(inner, innerAfter)) {
    if (!verdict.isViolated())
      compareModules(old, now, path);
    ++path.back();
  }
  path.pop_back();
}

void Refinement::compareDriven(ArrayRef<FunctionOpInterface> entries,
                               Modules &modules, ArrayRef<unsigned> path) {
  ShimmedCase driven(trial, path, entries, modules.boundary);
  for (FunctionOpInterface entry : entries) {
    if (verdict.isViolated())
      return;
    if (std::optional<Pair> pair = driven.getPair(entry))
      compareEntry(entry, modules.original, *pair);
    else
      verdict = Verdict::inconclusive("an entry is gone or retyped");
  }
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

static Verdict compareLowered(Trial &trial, Lowering &lowering) {
  Verdict verdict;
  OwningOpRef<ModuleOp> before =
      lowering.lower(trial.before, "the original", verdict);
  OwningOpRef<ModuleOp> after =
      before && trial.changed
          ? lowering.lower(trial.after, "the result", verdict)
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
    lowering.showsViolation = true;
    verdict.rule.insert(0, "after lowering, ");
    copyPins(*before, trial.before);
  }
  return verdict;
}

static Verdict checkRefinement(Trial &trial) {
  Refinement direct(trial);
  Verdict verdict = direct.run();
  Lowering *lowering = trial.execution ? trial.execution->lowering : nullptr;
  bool isOpen = trial.changed
                    ? direct.wasObstructed() || verdict.isInconclusive()
                    : direct.wasObstructed() && !trial.executed;
  return lowering && isOpen && !verdict.isViolated()
             ? compareLowered(trial, *lowering)
             : verdict;
}

Property regionfuzz::getRefinementProperty() {
  return {"refinement",
          "Where the original is defined, the result computes the same",
          FaultKind::Miscompile, checkRefinement};
}
