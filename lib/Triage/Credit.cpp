//===- Credit.cpp - Is a failure a finding that the run has? --------------===//

#include "lib/Triage/Credit.h"
#include "lib/Reduce/Blame.h"
#include "lib/Runner/Limits.h"

using namespace llvm;
using namespace regionfuzz;

namespace {
/// Tries one failure against several findings, and runs each experiment once.
class Tester {
public:
  Tester(Worker &worker, const Fault &fault)
      : worker(worker), fault(fault), check(fault.check) {
    check.measuresWork = check.wantsFeedback = false;
    check.timeLimit = limits::forVariant(check);
    if (!fault.result.pinned.empty())
      check.ir = fault.result.pinned;
  }

  bool isFailureOf(const Witness &witness);

private:
  bool isCuredBy(const Fact &fact);
  bool needsNoMoreThan(const Trigger &trigger);
  bool repeatsRewrite(const Witness &witness);

  Worker &worker;
  const Fault &fault;
  Check check;
  std::map<Fact, bool> cures;
  std::optional<std::vector<std::string>> changes;
};
} // namespace

bool Tester::isCuredBy(const Fact &fact) {
  auto [entry, isNew] = cures.try_emplace(fact);
  if (!isNew)
    return entry->second;
  std::optional<Check> cured = cure(worker, check, fact);
  return entry->second = cured && worker.run(*cured).holds();
}

/// A rarer fault may need all that a frequent one does, and a flag besides.
bool Tester::needsNoMoreThan(const Trigger &trigger) {
  std::optional<Check> plain = dropOtherConditions(worker, check, trigger);
  return !plain || worker.run(*plain).is(fault.result.kind);
}

bool Tester::repeatsRewrite(const Witness &witness) {
  if (!witness.rewrite.empty() && !changes)
    changes = describeGuiltyStep(worker, fault);
  return witness.rewrite.empty() ||
         std::ranges::includes(*changes, witness.rewrite);
}

bool Tester::isFailureOf(const Witness &witness) {
  const Finding &finding = *witness.finding;
  const Result &result = fault.result;
  // Hangs are told apart by their blame alone.
  if (result.is(FaultKind::Hang))
    return true;
  // A fold that only the reduced case revealed need not be this failure's.
  bool hasCode = !fault.blame.str().empty() || !result.site.empty();
  if (finding.signature.isExact && (hasCode || finding.signature.code.empty()))
    return true;
  if (result.is(FaultKind::Crash) && is_contained(witness.stacks, result.stack))
    return true;

  // All but a miscompile have a message, which the rewrite then narrows down.
  if (result.kind > FaultKind::Hang && result.kind != FaultKind::Miscompile)
    return !finding.signature.isExact && repeatsRewrite(witness);
  auto curable = filter_to_vector(witness.trigger, std::mem_fn(&Fact::hasCure));
  bool isOneRewrite =
      !witness.rewrite.empty() && fault.blame.kind == Blame::Kind::Pattern;
  return (!curable.empty() || isOneRewrite) && !finding.signature.isPartial &&
         repeatsRewrite(witness) &&
         all_of(curable, [&](const Fact &fact) { return isCuredBy(fact); }) &&
         needsNoMoreThan(witness.trigger);
}

Finding *regionfuzz::credit(Worker &worker, const Fault &fault,
                            ArrayRef<Witness> witnesses) {
  Tester tester(worker, fault);
  for (const Witness &witness : witnesses)
    if (tester.isFailureOf(witness))
      return witness.finding;
  return nullptr;
}
