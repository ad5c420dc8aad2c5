//===- Schedules.h - Transform-dialect scripts as subjects ------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_SUBJECTS_SCHEDULES_SCHEDULES_H
#define REGIONFUZZ_LIB_SUBJECTS_SCHEDULES_SCHEDULES_H

#include "regionfuzz/Core/Registry.h"

namespace regionfuzz {

/// Adds a subject for each step, and one for two steps in a row. Each draws a
/// script for its case, and runs the transform interpreter.
void registerScheduleSubjects(Registry &registry);

/// Adds subjects for the steps "transform.test.*", which are not in libMLIR.
void registerTestStepSubjects(Registry &registry);

/// Returns a precondition of a step in the script of `module` that its payload
/// does not meet, or "".
std::string findUnmetStepPrecondition(mlir::ModuleOp module);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_SUBJECTS_SCHEDULES_SCHEDULES_H
