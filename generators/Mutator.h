//===- Mutator.h - Changing a case of any dialect ---------------*- C++ -*-===//

#ifndef REGIONFUZZ_GENERATORS_MUTATOR_H
#define REGIONFUZZ_GENERATORS_MUTATOR_H

#include "mlir/IR/BuiltinOps.h"
#include "regionfuzz/Core/Random.h"

namespace regionfuzz::gen {

/// Makes one change, knowing of ops only their types, traits and interfaces.
/// `donor` may be null. `addFunction` puts a generated function at the end of
/// `module`.
void mutateOnce(mlir::ModuleOp module, mlir::ModuleOp donor, Random &random,
                llvm::function_ref<void()> addFunction);

} // namespace regionfuzz::gen

#endif // REGIONFUZZ_GENERATORS_MUTATOR_H
