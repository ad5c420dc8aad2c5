//===- UtilitySubjects.h - Region utilities as subjects ---------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_SUBJECTS_UTILITYSUBJECTS_H
#define REGIONFUZZ_LIB_SUBJECTS_UTILITYSUBJECTS_H

#include "regionfuzz/Core/Registry.h"

namespace regionfuzz {

/// Adds our utilities as "core/*", and MLIR's versions of them as "mlir/*".
void registerUtilitySubjects(Registry &registry);

/// These pin the arguments of a call, unless `module` has them already. They
/// make success and each kind of refusal common.
void pinDependencyRequest(mlir::ModuleOp module, Random &random);
void pinDefinitionRequest(mlir::ModuleOp module, Random &random);
void pinRelatedValues(mlir::ModuleOp module, Random &random);
void pinWalk(mlir::ModuleOp module, Random &random);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_SUBJECTS_UTILITYSUBJECTS_H
