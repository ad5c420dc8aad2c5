//===- Blame.h - The pass, pattern or fold at fault -------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_TRIAGE_BLAME_H
#define REGIONFUZZ_LIB_TRIAGE_BLAME_H

#include "lib/Triage/Reducer.h"

namespace regionfuzz {

/// Cuts a pipeline down to the first pass that breaks a property, and makes the
/// case what that pass was given.
void isolatePass(Worker &worker, Fault &fault);

/// Returns the pattern or fold that first brings about `result`, or "".
std::string findBlame(Worker &worker, const Check &check, const Result &result);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_TRIAGE_BLAME_H
