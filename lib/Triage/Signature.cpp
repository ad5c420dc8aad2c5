//===- Signature.cpp - When two failures are one fault --------------------===//

#include "lib/Triage/Signature.h"
#include "lib/Triage/Store.h"

using namespace llvm;
using namespace regionfuzz;

/// A crash in a free function is usually its caller's fault, and one in a
/// method its own. Classes are capitalised, and namespaces are not.
static bool isMethod(StringRef function) {
  StringRef scope = function.rsplit("::").first;
  StringRef last = scope.substr(scope.rfind(':') + 1);
  return scope != function && !last.empty() && isUpper(last.front());
}

Signature Signature::get(const Fault &fault, StringRef pass,
                         const std::optional<Trigger> &trigger, Origin origin) {
  using Kind = Blame::Kind;
  const Result &result = fault.result;
  Signature signature;
  signature.vocabulary = currentVocabulary;
  signature.kind = result.kind;
  signature.isPartial = !trigger;
  signature.symptom = result.rule;
  signature.entry = result.entry;

  // The instances of a template are one piece of code.
  std::string blamed = StringRef(fault.blame.str()).split('<').first.str();
  bool isRewrite = is_contained({Kind::Pattern, Kind::Fold, Kind::Speculation},
                                fault.blame.kind);
  // On invalid IR, the place where a pattern crashes is arbitrary.
  std::string site = fault.blame.kind == Kind::InvalidInput ? "" : result.site;
  signature.code = blamed + (blamed.empty() || site.empty() ? "" : ": ") + site;
  // A step stands for a pass of its own.
  if (!fault.blame.step.empty())
    pass = fault.blame.step;
  if (!origin.isStock || !(origin.isDriver || isRewrite || isMethod(site)))
    signature.pass = pass;

  // In MLIR's own code, a function and a message identify a fault well enough.
  // But a wrong result has no message, a user's pass may be all one function,
  // and a crash that never repeats may be any pass's.
  bool hasMessage = (result.kind == FaultKind::Crash &&
                     fault.repeats != Fault::Repeats::Never) ||
                    result.kind == FaultKind::InvalidIR ||
                    result.kind == FaultKind::PatternContract;
  signature.isExact =
      origin.isStock &&
      (hasMessage || origin.isUtility ||
       fault.blame.kind == Kind::Speculation ||
       ((isRewrite || !site.empty()) && result.kind != FaultKind::Miscompile));
  // A refusal that says why is one decision of the pass.
  signature.isExact |= result.property == acceptanceProperty &&
                       StringRef(result.rule).contains(": ");
  for (const Fact &fact : trigger.value_or(Trigger()))
    (fact.isCondition() ? signature.conditions : signature.context)
        .push_back(fact.name);
  sort(signature.conditions);
  sort(signature.context);
  return signature;
}

std::string Signature::getId() const {
  std::string trigger =
      join(concat<const std::string>(context, conditions, rewrite), ",");
  const std::string parts[] = {std::to_string(vocabulary),
                               getFaultKindName(kind).str(),
                               pass,
                               code,
                               symptom,
                               isExact     ? ""
                               : isPartial ? "?"
                                           : trigger};
  return hashText(join(ArrayRef(parts), "\n"));
}

bool Signature::matches(const Signature &known) const {
  if (!isCurrent() || !known.isCurrent() || kind != known.kind ||
      rewrite != known.rewrite)
    return false;
  bool hasSameSymptom = symptom == known.symptom,
       hasSameCode = pass == known.pass && code == known.code;
  // A function that fails with one message is one fault, whichever pass calls
  // it.
  if (isExact && known.isExact && hasSameSymptom &&
      (hasSameCode || (!code.empty() && code == known.code)))
    return true;
  // With no code and no trigger, a signature would fit every crash of its pass.
  if (isPartial || known.isPartial ||
      (kind != FaultKind::RoundTrip && known.code.empty() &&
       known.context.empty() && known.conditions.empty()))
    return false;
  bool hasSameTrigger =
      context == known.context && conditions == known.conditions;
  // After heap corruption the crashing frame is arbitrary.
  if (isExact || known.isExact)
    return isExact && known.isExact && hasSameSymptom && hasSameTrigger &&
           !entry.empty() && entry == known.entry;
  if (!hasSameCode || (!hasSameSymptom && kind != FaultKind::Miscompile))
    return false;
  if (hasSameSymptom && hasSameTrigger)
    return true;

  // Each edit that cures the known fault cures this one too. It needs more only
  // where reduction got stuck, provided that something else tells the two from
  // other faults of their pass: a rewrite or a condition.
  bool isRewrite = pass.empty() && !code.empty();
  if (!std::ranges::includes(context, known.context) ||
      !std::ranges::includes(conditions, known.conditions))
    return false;
  return isRewrite || (!conditions.empty() && conditions == known.conditions);
}
