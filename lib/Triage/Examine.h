//===- Examine.h - From one failure to a finding ----------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_TRIAGE_EXAMINE_H
#define REGIONFUZZ_LIB_TRIAGE_EXAMINE_H

#include "lib/Triage/Finding.h"
#include "lib/Triage/Reducer.h"

namespace regionfuzz {

/// Runs both modules natively, calling `beforeSecond` in between. Returns
/// whether they differ, or nullopt if it cannot run them.
using SecondOpinion =
    std::optional<bool> (*)(mlir::ModuleOp before, mlir::ModuleOp after,
                            llvm::function_ref<void()> beforeSecond);

/// The processor time after which a check of this size is suspected to hang.
double getShortLimit(const Check &check);

/// Repeats `check`, which failed, in fresh workers and cuts its pipeline down.
/// Returns nullopt if it does not fail again.
std::optional<Fault> confirm(Worker &worker, Check check, const Result &result);

/// Reduces `fault` and names it. The finding has no files yet.
std::optional<Finding> identify(Worker &worker, Fault &fault, Budget budget);

/// Adds what only a finding that is kept needs: its files, its flake rate and
/// the second opinion.
void document(Worker &worker, Finding &finding, const Fault &reduced,
              const Fault &original, SecondOpinion secondOpinion);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_TRIAGE_EXAMINE_H
