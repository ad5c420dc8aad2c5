//===- Planted.h - What the patched copies need -----------------*- C++ -*-===//

#ifndef REGIONFUZZ_TEST_PLANTED_PLANTED_H
#define REGIONFUZZ_TEST_PLANTED_PLANTED_H

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include <cstdlib>

/// The variable PLANTED_FAULT names the one fault that is on.
inline bool isPlanted(llvm::StringRef fault) {
  static const llvm::StringRef chosen = std::getenv("PLANTED_FAULT");
  return fault == chosen;
}

template <typename Op>
void declarePure(mlir::MLIRContext &context) {
  struct NoEffects
      : mlir::MemoryEffectOpInterface::ExternalModel<NoEffects, Op> {
    void getEffects(
        mlir::Operation *,
        llvm::SmallVectorImpl<mlir::MemoryEffects::EffectInstance> &) const {}
  };
  struct Speculatable
      : mlir::ConditionallySpeculatable::ExternalModel<Speculatable, Op> {
    mlir::Speculation::Speculatability
    getSpeculatability(mlir::Operation *) const {
      return mlir::Speculation::Speculatable;
    }
  };
  Op::template attachInterface<NoEffects, Speculatable>(context);
}

#endif // REGIONFUZZ_TEST_PLANTED_PLANTED_H
