//===- OldBuild.cpp - Did the change break this? --------------------------===//

#include "lib/Triage/OldBuild.h"
#include "lib/Core/Pipeline.h"
#include "lib/Executor/OptProgram.h"
#include "lib/Runner/Limits.h"

using namespace regionfuzz;

static OldVerdict notComparable(const std::string &why) {
  return {OldVerdict::NotComparable, "not comparable: " + why};
}
static OldVerdict preexisting() {
  return {OldVerdict::Preexisting, "the old build fails the case too"};
}
static OldVerdict regression() {
  return {OldVerdict::Regression, "the old build passes the case"};
}

static OldVerdict tryRoundTrip(const Toolchain &old, const std::string &ir) {
  using Syntax = OptProgram::Syntax;
  OptProgram program(old);
  std::string generic = program.convert(ir, Syntax::Generic).front();
  if (generic.empty())
    return notComparable("the old build cannot read the case");
  return program.convert(program.convert(ir, Syntax::Custom), Syntax::Generic)
                     .front() == generic
             ? regression()
             : preexisting();
}

static bool isWrongAlike(const Result &now, const Result &old) {
  if (!now.is(FaultKind::Miscompile))
    return old.is(now.kind) || failAlike(now, old);
  // The detail of undefined behaviour names an op, which a version may rename.
  return old.is(now.kind) && old.rule == now.rule &&
         (old.detail == now.detail ||
          llvm::StringRef(now.rule).split(": ").second != "");
}

OldVerdict regionfuzz::tryOnOldBuild(Worker &worker, const Toolchain &old,
                                     const Fault &fault, unsigned tries) {
  const Result &result = fault.result;
  if (result.needsOldBuild)
    return regression();
  if (fault.check.subject == roundTripSubjectName &&
      result.is(FaultKind::RoundTrip))
    return tryRoundTrip(old, result.pinned);
  if (!runsPipeline(worker.getRegistry(), fault.check))
    return notComparable(
        "the old build cannot run a subject that is no pipeline");
  Check check = fault.check;
  check.toolchain = old;
  check.against.reset();
  check.wantsFeedback = check.measuresWork = false;
  if (!result.pinned.empty())
    check.ir = result.pinned;
  // What the old build does on other inputs does not matter.
  if (result.is(FaultKind::Miscompile))
    check.inputs = 1;
  // A valid result does not depend on the heap.
  if (result.kind > FaultKind::InvalidIR &&
      fault.repeats == Fault::Repeats::Always)
    tries = 1;
  Result seen;
  for (unsigned attempt = 0; attempt < tries; ++attempt) {
    // A program runs each copy, which gives a rare crash its chance.
    seen =
        runFresh(worker, check, result.is(FaultKind::Crash) ? 4 * attempt : 0);
    if (isWrongAlike(result, seen))
      return preexisting();
    if (seen.stage == Result::Stage::Abandoned)
      return notComparable(
          "the time was up before the old build had run the case");
    if ((seen.is(FaultKind::Hang) || seen.stage != Result::Stage::Judged) &&
        attempt >= 1)
      break;
    if (seen.is(FaultKind::Hang))
      check.timeLimit = limits::forVariant(check);
  }
  if (seen.isViolated())
    return {OldVerdict::FailsOtherwise,
            "the old build fails the case otherwise, as " +
                getFaultKindName(seen.kind).str()};
  // The new build passes it alone too, so that says nothing.
  if (fault.repeats == Fault::Repeats::Never && old.isProgram() &&
      !fault.check.toolchain.isProgram())
    return notComparable("it fails only after other checks in one process, "
                         "and the old build runs each in a process of its own");
  // A valid result is all that it takes not to crash, hang or leave invalid IR.
  if (seen.holds() || (seen.stage == Result::Stage::Judged &&
                       result.kind != FaultKind::Miscompile))
    return regression();
  return notComparable((seen.stage == Result::Stage::Unfinished
                            ? "the old build cannot read or run the case: "
                            : "the old build's result is inconclusive: ") +
                       (seen.detail.empty() ? seen.rule : seen.detail));
}
