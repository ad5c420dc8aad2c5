//===- OldBuild.cpp - Did the change break this? --------------------------===//

#include "lib/Triage/OldBuild.h"
#include "lib/Core/Pipeline.h"
#include "lib/Executor/OptProgram.h"
#include "lib/Runner/Limits.h"

using namespace regionfuzz;

static OldVerdict tryRoundTrip(const Toolchain &old, const std::string &ir) {
  using Syntax = OptProgram::Syntax;
  OptProgram program(old);
  std::string generic = program.convert(ir, Syntax::Generic).front();
  if (generic.empty())
    return {false, "the old build cannot read the case"};
  if (program.convert(program.convert(ir, Syntax::Custom), Syntax::Generic)
          .front() == generic)
    return {false, "the old build passes the case"};
  return {true, "the old build fails the case too"};
}

OldVerdict regionfuzz::tryOnOldBuild(Worker &worker, const Toolchain &old,
                                     const Fault &fault, unsigned tries) {
  if (fault.check.subject == roundTripSubjectName &&
      fault.result.is(FaultKind::RoundTrip))
    return tryRoundTrip(old, fault.result.pinned);
  if (!runsPipeline(worker.getRegistry(), fault.check))
    return {false, "the old build cannot run a subject that is no pipeline"};
  Check check = fault.check;
  check.toolchain = old;
  check.wantsFeedback = check.measuresWork = false;
  if (!fault.result.pinned.empty())
    check.ir = fault.result.pinned;
  Result seen;
  for (unsigned attempt = 0; attempt < tries; ++attempt) {
    // A program runs each copy, which gives a rare crash its chance.
    seen = runFresh(worker, check,
                    fault.result.is(FaultKind::Crash) ? 4 * attempt : 0);
    if (seen.is(fault.result.kind) ||
        (!fault.result.is(FaultKind::Miscompile) &&
         failAlike(fault.result, seen)))
      return {true, "the old build fails the case too"};
    if (seen.stage == Result::Stage::Abandoned && attempt == 0)
      return {false, "the time was up before the old build had run the case"};
    if (seen.is(FaultKind::Hang) && attempt >= 2)
      break;
    if (seen.is(FaultKind::Hang))
      check.timeLimit = limits::forVariant(check);
  }
  if (seen.isViolated())
    return {false,
            "the old build fails the case otherwise, as " +
                getFaultKindName(seen.kind).str(),
            true};
  if (seen.holds())
    return {false, "the old build passes the case"};
  return {false, (seen.stage == Result::Stage::Unfinished
                      ? "the old build cannot read or run the case: "
                      : "the old build's result is inconclusive: ") +
                     (seen.detail.empty() ? seen.rule : seen.detail)};
}
