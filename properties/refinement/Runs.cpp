//===- Runs.cpp - Comparing one function on many inputs -------------------===//

#include "properties/refinement/Runs.h"
#include "lib/Core/Execution.h"
#include "mlir/IR/TypeUtilities.h"
#include "properties/refinement/Outcomes.h"
#include "regionfuzz/Core/Identity.h"
#include "llvm/ADT/SmallSet.h"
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

class Runs {
public:
  Runs(Trial &trial, Evidence &evidence, FunctionOpInterface entry,
       Interpreter &original, const Pair &pair)
      : trial(trial), evidence(evidence), work(evidence.work), entry(entry),
        original(original), pair(pair), source(entry, trial.seed) {}

  void run();

private:
  /// These return whether to go on with other inputs.
  bool tryDrawnInputs();
  bool trySearchedInputs();
  bool trySpecialFloats();
  bool tryAliasedInputs();
  bool tryAllInputs();
  bool tryInput(std::optional<Input> input, uint64_t fuel);

  Outcome runOriginal(Input &input, uint64_t fuel);
  Verdict compare(const Input &input, const Outcome &expected);
  Verdict judge(const Outcome &expected, const Outcome &actual);
  std::optional<Verdict> judgeChoices(const Input &input,
                                      const Outcome &expected,
                                      const Outcome &actual,
                                      RunOptions &failing);
  bool dependsOnChange(const Input &input, const Outcome &expected);
  void explain(const Input &input, const Outcome &expected);
  RunOptions getOptions(uint64_t fuel);

  Trial &trial;
  Evidence &evidence;
  uint64_t &work;
  FunctionOpInterface entry;
  Interpreter &original;
  const Pair &pair;
  InputSource source;
  std::optional<InputSearch> search;
  /// The first inputs on which the original is defined.
  SmallVector<Input, 0> defined;
  /// The smallest on which it only ran out of fuel.
  std::optional<Input> unfinished;
  /// The outcome of the last run that broke the property.
  std::string wrongOutcome;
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

static bool hasAliases(const Input &input) {
  llvm::SmallSet<unsigned, 4> seen;
  return llvm::any_of(input.arguments, [&](const Input::Argument &argument) {
    return argument.alias != 0 && !seen.insert(argument.alias).second;
  });
}

static void dropAliases(Input &input) {
  for (Input::Argument &argument : input.arguments)
    argument.alias = 0;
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

RunOptions Runs::getOptions(uint64_t fuel) {
  return {.fuel = fuel, .callsUnregisteredOps = !trial.mayKnowOtherOps};
}

/// Runs the original again without the ops that the subject has changed. If
/// `expected` still holds of that run, comparing with it says nothing of them.
bool Runs::dependsOnChange(const Input &input, const Outcome &expected) {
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
Outcome Runs::runOriginal(Input &input, uint64_t fuel) {
  for (unsigned tries = 1;; ++tries) {
    Trace trace;
    RunOptions options = getOptions(fuel);
    options.trace = search ? &trace : nullptr;
    Outcome outcome = original.run(entry, input, options);
    work += outcome.fuelUsed + 4 * countScalars(input);
    if (search && outcome.isDefined())
      search->observe(input, /*isOriginal=*/true, entry, trace);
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

Verdict Runs::judge(const Outcome &expected, const Outcome &actual) {
  work += actual.fuelUsed;
  if (pair.modules->boundary.callsNewLibrary(actual))
    return Verdict::inconclusive("the result calls an unknown library");
  if (expected.readsPastSize && actual.ending == Ending::Undefined)
    return Verdict::inconclusive("a vector is loaded from past a size");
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

/// `actual` has left something open. Returns a violation if the result is wrong
/// in a run that is possible, and leaves the options of that run in `failing`.
std::optional<Verdict> Runs::judgeChoices(const Input &input,
                                          const Outcome &expected,
                                          const Outcome &actual,
                                          RunOptions &failing) {
  Verdict found;
  RunOptions options = failing;
  auto failsWith = [&](const RunOptions &chosen) {
    failing = chosen;
    found = judge(expected, pair.run(/*isResult=*/true, input, chosen));
    return found.isViolated();
  };
  if (RunOptions chosen = options; actual.needsChoice)
    for (uint64_t choice : {0, 1, -1, 6})
      if (chosen.choice = choice; failsWith(chosen)) {
        found.detail.insert(0, "in one of the runs that are possible since " +
                                   actual.reason + ", ");
        return found;
      }
  if (RunOptions chosen = options; actual.hasOpenBits)
    for (uint8_t filler : {0x5a, 0xff, 0})
      if (chosen.filler = filler; failsWith(chosen)) {
        found.detail +=
            llvm::formatv(", if what is uninitialised holds bytes of {0:x2} "
                          "and a NaN keeps its bits",
                          filler);
        return found;
      }
  // Targets differ on a float that does not fit, so it must fail on them all.
  if (!actual.hasMisfit || expected.hasMisfit)
    return std::nullopt;
  using Misfit = RunOptions::Misfit;
  for (Misfit reading :
       {Misfit::Zero, Misfit::Minimum, Misfit::Wraps, Misfit::Saturates})
    if (options.misfit = reading; !failsWith(options))
      return std::nullopt;
  found.rule = "the result converts a float that does not fit";
  found.detail.insert(0, "if that saturates, ");
  return found;
}

/// `expected` is a defined run of `pair.before`.
Verdict Runs::compare(const Input &input, const Outcome &expected) {
  // A lowering spends dozens of ops on an element that cost a quarter of one.
  RunOptions options = getOptions(
      leastFuel + std::max(std::min(128 * expected.fuelUsed, moreFuel),
                           std::min(16 * expected.fuelUsed, 2 * mostFuel)));
  Trace trace;
  options.trace = search && !search->isMotion ? &trace : nullptr;
  Outcome actual = pair.run(/*isResult=*/true, input, options);
  if (std::exchange(options.trace, nullptr))
    search->observe(input, /*isOriginal=*/false,
                    pair.shimmed ? FunctionOpInterface() : pair.after, trace);
  Verdict found = judge(expected, actual);
  RunOptions failing = options;
  if (found.isInconclusive())
    found = judgeChoices(input, expected, actual, failing).value_or(found);
  if (!found.isViolated())
    return found;

  // Any rewrite may change where buffers lie.
  options.movesBuffers = true;
  Outcome moved = pair.run(/*isResult=*/false, input, options);
  if (!moved.isDefined() || compareOutcomes(expected, moved).isViolated())
    return Verdict::inconclusive("the outcome depends on addresses");
  if (pair.shimmed && pair.shimmed->isShimMiscompiled(pair, input, failing))
    return Verdict::inconclusive("the subject miscompiles the shim");
  return found;
}

void Runs::explain(const Input &input, const Outcome &expected) {
  std::string &detail = evidence.verdict.detail;
  detail += "\ninput:    " + showCall(entry, input);
  std::string meant = abridge(toString(expected));
  // The two look alike where the difference lies in memory or in a call.
  if (pair.shimmed)
    detail += "\nThe signatures differ, so a shim made the call, "
              "and showed each size and element of the outputs.";
  else if (wrongOutcome != meant)
    detail += (expected.results.empty() && meant.find(' ') == std::string::npos
                   ? ""
                   : "\nexpected: " + meant) +
              "\nactual:   " + wrongOutcome;
  if (hasAliases(input))
    detail += "\nIt needs buffer arguments that alias, which "
              "--distinct-buffers rules out.";
}

bool Runs::tryInput(std::optional<Input> input, uint64_t fuel) {
  if (!input) {
    evidence.obstacle = "an argument is too large, or has an unsupported type";
    evidence.isObstructed = evidence.lacksMeaning = true;
    return false;
  }
  if (trial.distinctBuffers)
    dropAliases(*input);
  Outcome direct = runOriginal(*input, fuel), shimmed;
  if (direct.isDefined() && pair.shimmed)
    shimmed = pair.run(/*isResult=*/false, *input,
                       getOptions(moreFuel + 2 * direct.fuelUsed));
  const Outcome &expected =
      direct.isDefined() && pair.shimmed ? shimmed : direct;
  work += shimmed.fuelUsed;
  if (!expected.isDefined()) {
    evidence.obstacle = expected.ending == Ending::Undefined
                            ? "the original is undefined on every input"
                            : expected.reason;
    evidence.isObstructed |= expected.ending != Ending::Undefined &&
                             expected.reason != Outcome::outOfFuel;
    evidence.lacksMeaning |=
        StringRef(direct.reason).starts_with("unknown op") ||
        direct.reason == "unsupported type";
    if (direct.reason == Outcome::outOfFuel && !direct.neverEnds &&
        direct.fuelWanted < mostFuel &&
        (!unfinished || countScalars(*input) < countScalars(*unfinished)))
      unfinished = std::move(input);
    return work < mostFuel / 4;
  }
  Verdict found = pair.modules ? compare(*input, expected) : Verdict::holds();
  trial.executed |= !found.isInconclusive();
  if (!trial.exercised && found.status == Verdict::Status::Holds)
    trial.exercised = dependsOnChange(*input, direct);
  if (found.status != Verdict::Status::Holds)
    evidence.verdict = found;
  if (!found.isViolated()) {
    if (2 * defined.size() < std::max(trial.inputs, 1U))
      defined.push_back(std::move(*input));
    return pair.modules && work < mostFuel;
  }
  // A finding should need aliases only if it has to.
  if (Input apart = *input; hasAliases(apart)) {
    dropAliases(apart);
    std::string wrong = wrongOutcome;
    evidence.verdict = {};
    tryInput(apart, fuel);
    if (evidence.verdict.isViolated())
      return false;
    evidence.verdict = found;
    wrongOutcome = wrong;
  }
  explain(*input, direct);
  pinInput(entry, *input);
  return false;
}

bool Runs::tryDrawnInputs() {
  // Without arguments, only what external functions return can vary.
  bool hasArguments = entry.getNumArguments() != 0;
  for (unsigned index = 0; index < (hasArguments ? trial.inputs : 2); ++index)
    if (!tryInput(source.next(),
                  index == 0 && getPinnedInput(entry) ? moreFuel : leastFuel))
      return false;
  for (unsigned index = 0;
       defined.empty() && hasArguments && index < InputSource::numPlainInputs;
       ++index)
    if (!tryInput(source.getPlain(index), leastFuel))
      return false;
  return true;
}

bool Runs::trySearchedInputs() {
  uint64_t end = work + trial.inputs * leastFuel;
  for (unsigned left = 10 * trial.inputs; left > 0 && work < end; --left) {
    std::optional<Input> input = search->next();
    if (!input)
      break;
    uint64_t fuel = leastFuel + std::min(64 * countScalars(*input), moreFuel);
    if (!tryInput(std::move(input), fuel))
      return false;
  }
  return true;
}

bool Runs::trySpecialFloats() {
  auto isChangedArithmetic = [&](Operation *op) {
    return trial.rewritten.contains(op->getLoc()) &&
           op->hasTrait<OpTrait::Elementwise>() && op->getNumOperands() != 0 &&
           isa<FloatType>(getElementTypeOrSelf(op->getOperands().back()));
  };
  if (search->isMotion || defined.empty() ||
      llvm::none_of(search->getOps(), isChangedArithmetic))
    return true;
  uint64_t end = work + trial.inputs * leastFuel / 8;
  for (unsigned left = trial.inputs; left > 0 && work < end; --left) {
    Input input = defined.front();
    if (!source.makeSpecial(input))
      break;
    if (!tryInput(std::move(input), leastFuel))
      return false;
  }
  return true;
}

bool Runs::tryAliasedInputs() {
  // A shim makes its own buffers.
  if (trial.distinctBuffers || pair.shimmed)
    return true;
  for (auto [number, input] : llvm::enumerate(llvm::to_vector<0>(defined)))
    if (source.alias(input, /*isPartial=*/number % 2 == 1) &&
        !tryInput(input, leastFuel))
      return false;
  return true;
}

bool Runs::tryAllInputs() {
  constexpr unsigned mostBits = 16;
  unsigned bits = source.countBits().value_or(0);
  if (!trial.execution->request.triesAllInputs || bits == 0 || bits > mostBits)
    return true;
  for (uint64_t number = 0; number >> bits == 0; ++number)
    if (!tryInput(source.spell(number), leastFuel))
      return false;
  return true;
}

void Runs::run() {
  // Triage, which has its input, does not say what has changed.
  if (pair.modules && trial.inputs > 1 && !trial.rewritten.empty()) {
    search.emplace(source, entry, trial.rewritten, trial.promises.pureMotion);
    source.addConstants(pair.after);
  }
  if (tryDrawnInputs() && search && trySearchedInputs() && trySpecialFloats() &&
      tryAliasedInputs())
    tryAllInputs();
  if (pair.modules &&
      !(trial.execution && trial.execution->request.isHurried) &&
      defined.empty() && !evidence.verdict.isViolated() && unfinished &&
      work < mostFuel && hasOnlyCountedLoops(entry->getParentOp()))
    tryInput(unfinished, mostFuel);
  if (!search)
    return;
  auto [all, turned] = search->countDecisions();
  trial.execution->decisions += all;
  trial.execution->decisionsBothWays += turned;
}

void regionfuzz::compareEntry(Trial &trial, Evidence &evidence,
                              FunctionOpInterface entry, Interpreter &original,
                              const Pair &pair) {
  Runs(trial, evidence, entry, original, pair).run();
}
