//===- Changes.h - The ops that a transform acted on ------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_CORE_CHANGES_H
#define REGIONFUZZ_LIB_CORE_CHANGES_H

#include "mlir/IR/BuiltinOps.h"

namespace regionfuzz {

enum class Change {
  /// Erased, replaced or duplicated.
  Gone,
  Moved,
  /// Its attributes or types differ or, if it has regions, what it is given.
  Edited,
};

/// Calls `callback` with each op of `before` that has changed in `after`, in
/// textual order. It does not look inside an op that has.
void forEachChange(
    mlir::ModuleOp before, mlir::ModuleOp after,
    llvm::function_ref<void(mlir::Operation *, Change)> callback);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_CORE_CHANGES_H
