//===- Schedules.h - Transform-dialect scripts as subjects ------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_SUBJECTS_SCHEDULES_SCHEDULES_H
#define REGIONFUZZ_LIB_SUBJECTS_SCHEDULES_SCHEDULES_H

#include "regionfuzz/Core/Registry.h"

namespace regionfuzz {

/// Adds a subject for each step, and one for two steps in a row. Each draws a
/// script for its case, and runs the transform interpreter.
void registerScheduleSubjects(Registry &registry);

/// Returns why the script of `module` need not keep the meaning of its payload,
/// or "". It serves for any script, since reduction and users break the
/// preconditions that a drawn one meets.
std::string findScriptExemption(mlir::ModuleOp module);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_SUBJECTS_SCHEDULES_SCHEDULES_H
