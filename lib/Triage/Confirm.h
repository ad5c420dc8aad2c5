//===- Confirm.h - Seeing a failure again -----------------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_TRIAGE_CONFIRM_H
#define REGIONFUZZ_LIB_TRIAGE_CONFIRM_H

#include "lib/Reduce/Fault.h"

namespace regionfuzz {

/// Repeats `check`, which gave `result`, in fresh workers, cuts its pipeline
/// down and finds the blame. A failure that does not come back is kept as it
/// was seen. The result is inconclusive if the subject cannot be blamed for it.
Fault confirm(Worker &worker, Check check, const Result &result);

/// Returns how many of `attempts` fresh runs fail with the kind of `fault`.
unsigned countRepeats(Worker &worker, const Fault &fault, unsigned attempts);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_TRIAGE_CONFIRM_H
