//===- TwoBuilds.h - A check beside an older build --------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_RUNNER_TWOBUILDS_H
#define REGIONFUZZ_LIB_RUNNER_TWOBUILDS_H

#include "lib/Runner/Workbench.h"

namespace regionfuzz {

/// Runs the case of `trial` on `check.against` too, and judges by both outputs;
/// see "Two builds" in docs/triage.md. `verdict` is what the subject returned,
/// which is no violation.
Result compareBuilds(Workbench &bench, const Check &check, Trial &trial,
                     const Verdict &verdict, double subjectSeconds);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_RUNNER_TWOBUILDS_H
