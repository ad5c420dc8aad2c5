//===- Lowering.h - A user's way to ops that can run ------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_CORE_LOWERING_H
#define REGIONFUZZ_LIB_CORE_LOWERING_H

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"
#include "regionfuzz/Core/Verdict.h"

namespace regionfuzz {

/// The pipeline of `--lower-with`, on the toolchain of one check.
class Lowering {
public:
  virtual ~Lowering() = default;

  /// Returns a lowered copy of `module`, which verifies. If there is none,
  /// `whyNot` becomes an inconclusive verdict that speaks of it as `role`.
  virtual mlir::OwningOpRef<mlir::ModuleOp>
  lower(mlir::ModuleOp module, llvm::StringRef role, Verdict &whyNot) = 0;

  /// Set by the property, once it has seen a difference between two copies.
  bool showsViolation = false;
};

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_CORE_LOWERING_H
