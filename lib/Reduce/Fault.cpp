//===- Fault.cpp - A check that fails, and how ----------------------------===//

#include "lib/Reduce/Fault.h"
#include "lib/Core/Pipeline.h"
#include "lib/Reduce/Blame.h"
#include "lib/Runner/Limits.h"

using namespace llvm;
using namespace regionfuzz;

std::string Blame::str() const {
  switch (kind) {
  case Kind::None:
  case Kind::NotYetKnown:
  case Kind::Pattern:
    return name;
  case Kind::Fold:
    return "fold of '" + name + "'";
  case Kind::RegionSimplification:
    return "region simplification";
  case Kind::InvalidInput:
    return "a pattern that the pass gave invalid IR";
  case Kind::Speculation:
    return "speculation of '" + name + "'";
  }
  llvm_unreachable("unknown kind of blame");
}

std::optional<Fault> Fault::findIn(Worker &worker, Check variant,
                                   Result *seen) const {
  Check quick = variant;
  quick.timeLimit = result.is(FaultKind::Hang) ? limits::forFirstTry(variant)
                                               : limits::forVariant(variant);
  unsigned attempts = repeats == Repeats::Always ? 1 : 3;
  for (; quick.copies < attempts; ++quick.copies) {
    Result found = worker.run(quick);
    if (seen)
      *seen = found;
    // The samples of a hang do not always show where it is.
    if (result.is(FaultKind::Hang) && found.is(FaultKind::Hang) &&
        found.site.empty())
      found.site = result.site;
    // A crash with no known place may turn out to be a use of an erased value.
    bool isExplained = result.site.empty() &&
                       (found.usesErasedValue() || found.is(FaultKind::Hang));
    // The ops that need the lowering may have no part in the fault.
    bool isSameRule = result.isLowered && !found.isLowered
                          ? StringRef(result.rule).ends_with(found.rule)
                          : found.rule == result.rule;
    if (!found.is(result.kind) ||
        (!isExplained && (!isSameRule || found.site != result.site)))
      continue;
    // An edit that breaks a precondition would excuse a real fault.
    if (result.unmetPrecondition.empty() && !found.unmetPrecondition.empty())
      continue;
    Blame foundBlame = findBlame(worker, quick, found);
    // Invalid IR on the way may only have hidden which rewrite was wrong.
    bool mayBeHidden = blame.isGuess || blame.kind == Blame::Kind::InvalidInput;
    if (foundBlame != blame && blame.kind != Blame::Kind::NotYetKnown &&
        !(mayBeHidden && found.is(FaultKind::Miscompile)))
      continue;
    if (!found.pinned.empty())
      variant.ir = found.pinned;
    return Fault{std::move(variant), std::move(found), foundBlame, repeats};
  }
  return std::nullopt;
}

bool regionfuzz::failAlike(const Result &a, const Result &b) {
  // With an erased value in use, a program crashes or its verifier sees
  // garbage.
  if (a.usesErasedValue() || b.usesErasedValue())
    return all_of(ArrayRef{&a, &b}, [](const Result *each) {
      return each->is(FaultKind::Crash) || each->is(FaultKind::InvalidIR);
    });
  // A program's result is read back, so one that does not parse is invalid.
  if (a.isViolated() && b.isViolated() &&
      std::minmax({a.kind, b.kind}) ==
          std::minmax({FaultKind::InvalidIR, FaultKind::RoundTrip}))
    return true;
  if (!a.isViolated() || !b.is(a.kind))
    return false;
  if (a.kind == FaultKind::Miscompile)
    return a.detail == b.detail;
  // Our oracles and the verifier look at invalid IR in different orders.
  if (a.kind == FaultKind::InvalidIR && a.stage != b.stage)
    return true;
  return a.rule == b.rule &&
         (a.site == b.site || a.site.empty() || b.site.empty());
}

Result regionfuzz::runFresh(Worker &worker, Check check, unsigned attempt) {
  check.copies = attempt;
  // A program starts afresh each time anyway.
  if (!check.toolchain.isProgram())
    worker.retire();
  return worker.run(check);
}

bool regionfuzz::runsPipeline(const Registry &registry, const Check &check) {
  return registry.findSubject(check.subject)->getInfo().runsPipeline;
}

std::string regionfuzz::getPassNames(const Registry &registry,
                                     const Check &check) {
  if (!runsPipeline(registry, check))
    return check.subject;
  Pipeline pipeline = cantFail(Pipeline::parse(check.pipeline));
  return join(
      map_range(pipeline.stages,
                [](const Pipeline::Stage &stage) { return stage.pass; }),
      ",");
}
