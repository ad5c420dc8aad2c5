//===- Blame.h - The pass, pattern or fold at fault -------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_REDUCE_BLAME_H
#define REGIONFUZZ_LIB_REDUCE_BLAME_H

#include "lib/Reduce/Fault.h"

namespace regionfuzz {

/// Cuts a pipeline down to the first pass that breaks a property, and makes the
/// case what that pass was given. Leaves `fault` as it is if no pass fails
/// alone.
void isolatePass(Worker &worker, Fault &fault);

/// Returns what first brings about `result`.
Blame findBlame(Worker &worker, const Check &check, const Result &result);

/// Returns what the first rewrite after which `fault` shows has done, or else
/// the whole subject; see describeChanges. A crash or a hang has nothing.
std::vector<std::string> describeGuiltyStep(Worker &worker, const Fault &fault);

/// For a reduced case that a program gets through. It bisects the program's
/// tries of patterns, which takes several starts.
Blame findBlameInProgram(Worker &worker, const Fault &fault);

/// For a reduced case that no driver's rewrite is to blame for. Blames a moved
/// op that has undefined behaviour though it claims to have none, or a fold
/// that goes wrong alone in the same way, since a conversion folds without an
/// action.
Blame findBlameOutsideDrivers(Worker &worker, const Fault &fault);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_REDUCE_BLAME_H
