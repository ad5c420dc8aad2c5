//===- ScheduleSteps.h - What the tables of steps share ---------*- C++ -*-===//
//
// A step draws arguments that meet its op's documented preconditions where it
// can. StepPreconditions.cpp decides whether they do.
//
//===----------------------------------------------------------------------===//

#ifndef REGIONFUZZ_LIB_SUBJECTS_SCHEDULES_SCHEDULESTEPS_H
#define REGIONFUZZ_LIB_SUBJECTS_SCHEDULES_SCHEDULESTEPS_H

#include "lib/Subjects/Schedules/ScriptWriter.h"

namespace regionfuzz::steps {

using Predicate = decltype(ScheduleStep::suits);
using Write = decltype(ScheduleStep::write);
using Names = std::vector<std::string>;

Predicate named(const Names &names);
Predicate both(const Predicate &first, const Predicate &second);
bool isFunction(mlir::Operation *op);
bool isOnTensors(mlir::Operation *op);
bool isOnBuffers(mlir::Operation *op);

/// A step that draws only attributes, and leaves no op with the same loops.
Write simple(unsigned results, const Names &attributes = {});
Write inPlace(const Names &attributes = {});
/// A step with one number, which is drawn from 1 to `most`.
Write withNumber(llvm::StringRef attribute, int most, unsigned results);
/// A step whose operand has the type of one op.
Write narrowed(const Names &results, const Names &attributes = {},
               const Names &required = {});

/// The ops "transform.structured.*".
std::vector<ScheduleStep> listStructuredSteps();
/// The ops "transform.test.*", the only way to some kinds of fusion.
std::vector<ScheduleStep> listTestSteps();
/// The ops of the extensions for loops, buffers and tensors.
std::vector<ScheduleStep> listLoopAndBufferSteps();
/// The ops "transform.apply_patterns.*".
std::vector<ScheduleStep> listPatternSets();

} // namespace regionfuzz::steps

#endif // REGIONFUZZ_LIB_SUBJECTS_SCHEDULES_SCHEDULESTEPS_H
