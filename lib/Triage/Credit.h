//===- Credit.h - Is a failure a finding that the run has? ------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_TRIAGE_CREDIT_H
#define REGIONFUZZ_LIB_TRIAGE_CREDIT_H

#include "lib/Triage/Stages.h"

namespace regionfuzz {

/// A finding, and what tells its failures from others with the same pass, blame
/// and symptom.
struct Witness {
  Witness(Finding &finding, const Examined &examined)
      : finding(&finding), trigger(examined.trigger),
        rewrite(examined.rewrite) {}

  Finding *finding;
  Trigger trigger;
  std::vector<std::string> rewrite;
  /// Of the crashes that were reduced to it; see Result::stack.
  std::vector<uint64_t> stacks;
};

/// Returns the finding that `fault` is shown to be without a reduction, or
/// null. All of `witnesses` came from failures that look like it.
Finding *credit(Worker &worker, const Fault &fault,
                llvm::ArrayRef<Witness> witnesses);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_TRIAGE_CREDIT_H
