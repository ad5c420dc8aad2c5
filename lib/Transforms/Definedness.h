//===- Definedness.h - Pure ops that are at times undefined -----*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_TRANSFORMS_DEFINEDNESS_H
#define REGIONFUZZ_LIB_TRANSFORMS_DEFINEDNESS_H

#include "regionfuzz/Transforms/MotionPolicy.h"

namespace regionfuzz::detail {

struct DefinednessCondition;

/// The ops of MLIR that are not pure although they may claim so. As a rule,
/// they are undefined for some values that their operands can have.
class Definedness {
public:
  /// Does not look into regions, and trusts the ops of any other dialect.
  std::optional<Refusal::Reason> findHazard(mlir::Operation *op);

private:
  /// A search by name would cost more than all else that a move does.
  llvm::SmallDenseMap<mlir::OperationName, const DefinednessCondition *, 8>
      conditionsByName;
};

} // namespace regionfuzz::detail

#endif // REGIONFUZZ_LIB_TRANSFORMS_DEFINEDNESS_H
