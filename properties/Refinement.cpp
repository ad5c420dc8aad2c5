//===- Refinement.cpp - The result computes the same ----------------------===//

#include "properties/Inputs.h"
#include "properties/Outcomes.h"
#include "properties/Properties.h"
#include "regionfuzz/Core/Identity.h"
#include "regionfuzz/Interpreter/Interpreter.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace regionfuzz;
using namespace regionfuzz::interp;

/// The first input is the pinned one, if any, so it may run for longer.
static constexpr uint64_t firstFuel = 1'000'000, laterFuel = 20'000;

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
  explicit Refinement(Trial &trial) : trial(trial) {}

  Verdict run();

private:
  void compareModules(ModuleOp before, ModuleOp after);
  void compareEntries(func::FuncOp before, Interpreter &original,
                      func::FuncOp after, Interpreter *result);

  Trial &trial;
  /// What is known against the result.
  Verdict verdict;
  /// Why no run was compared, if none was.
  std::string obstacle = "no public function to run";
};

} // namespace

static std::string showCall(func::FuncOp entry, const Input &input) {
  auto arguments =
      llvm::map_range(input.arguments, [](const Input::Argument &argument) {
        std::string text = toString(argument.value);
        return text.size() > 200 ? text.substr(0, 200) + "..." : text;
      });
  return llvm::formatv("@{0}({1})", entry.getName(),
                       llvm::join(arguments, ", "));
}

/// `result` is null if nothing has changed; one defined run then shows that
/// the case could have told.
void Refinement::compareEntries(func::FuncOp before, Interpreter &original,
                                func::FuncOp after, Interpreter *result) {
  InputSource inputs(before, trial.seed);
  // Without arguments, only what external functions return can vary.
  unsigned count = before.getNumArguments() ? trial.inputs : 2;
  for (unsigned index = 0; index < count; ++index) {
    std::optional<Input> input = inputs.next();
    if (!input) {
      obstacle = "an argument has an unsupported type";
      return;
    }
    bool isChosen = index == 0 && getPinnedInput(before);
    RewriteObserver rewrites(trial);
    Observer *observer =
        trial.exercised || trial.rewritten.empty() ? nullptr : &rewrites;
    Outcome expected = original.run(
        before, *input, {isChosen ? firstFuel : laterFuel, observer});
    if (!expected.isDefined()) {
      obstacle = expected.ending == Ending::Undefined
                     ? "the original is undefined on every input"
                     : expected.reason;
      continue;
    }
    if (!result) {
      trial.executed = true;
      return;
    }
    Outcome actual = result->run(
        after, *input, {laterFuel + 16 * expected.fuelUsed, observer});
    Verdict found = compareOutcomes(expected, actual);
    trial.executed |= !found.isInconclusive();
    trial.exercised |= !found.isInconclusive() && rewrites.sawRewrite;
    if (found.status == Verdict::Status::Holds)
      continue;
    verdict = found;
    if (!found.isViolated())
      continue;
    verdict.detail = llvm::formatv(
        "{0}\ninput:    {1}\nexpected: {2}\nactual:   {3}", found.detail,
        showCall(before, *input), toString(expected), toString(actual));
    pinInput(before, *input);
    return;
  }
}

void Refinement::compareModules(ModuleOp before, ModuleOp after) {
  Interpreter original(before);
  std::optional<Interpreter> result;
  DenseMap<StringAttr, func::FuncOp> entries;
  if (trial.changed) {
    result.emplace(after);
    for (auto function : after.getOps<func::FuncOp>())
      entries[function.getSymNameAttr()] = function;
  }
  for (auto entry : before.getOps<func::FuncOp>()) {
    if (!entry.isPublic() || entry.isExternal() || verdict.isViolated())
      continue;
    func::FuncOp twin = entries.lookup(entry.getSymNameAttr());
    if (result && (!twin || twin.getFunctionType() != entry.getFunctionType()))
      verdict = Verdict::inconclusive("an entry is gone or retyped");
    else if (result || !trial.executed)
      compareEntries(entry, original, twin, result ? &*result : nullptr);
  }
  auto inner = before.getOps<ModuleOp>(), innerAfter = after.getOps<ModuleOp>();
  if (llvm::range_size(inner) == llvm::range_size(innerAfter))
    for (auto [old, now] : llvm::zip(inner, innerAfter))
      compareModules(old, now);
}

Verdict Refinement::run() {
  compareModules(trial.before, trial.after);
  if (trial.changed && !trial.executed &&
      verdict.status == Verdict::Status::Holds)
    return Verdict::inconclusive(obstacle);
  return verdict;
}

Property regionfuzz::getRefinementProperty() {
  return {"refinement",
          "Where the original is defined, the result computes the same",
          FaultKind::Miscompile,
          [](Trial &trial) { return Refinement(trial).run(); }};
}
