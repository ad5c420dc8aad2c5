//===- PatternContract.cpp - A pattern says what it did -------------------===//

#include "lib/Core/Execution.h"
#include "properties/Properties.h"

using namespace regionfuzz;

/// The runner watches the patterns, since the result does not show this.
static Verdict checkPatternContract(Trial &trial) {
  const Execution &execution = *trial.execution;
  if (execution.brokenPattern.empty())
    return Verdict::holds();
  if (execution.brokenPatternSucceeded)
    return Verdict::violated("a pattern succeeds without a change",
                             execution.brokenPattern +
                                 " returns success and leaves the IR as it "
                                 "was, so a greedy driver does not converge");
  return Verdict::violated("a pattern fails after a change",
                           execution.brokenPattern +
                               " changes the IR and then returns failure");
}

Property regionfuzz::getPatternContractProperty() {
  return {"pattern-contract",
          "A rewrite pattern changes the IR if and only if it succeeds",
          FaultKind::PatternContract, checkPatternContract};
}
