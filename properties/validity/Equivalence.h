//===- Equivalence.h - Two modules as the same IR ---------------*- C++ -*-===//

#ifndef REGIONFUZZ_PROPERTIES_VALIDITY_EQUIVALENCE_H
#define REGIONFUZZ_PROPERTIES_VALIDITY_EQUIVALENCE_H

#include "mlir/IR/BuiltinOps.h"

namespace regionfuzz {

/// A way in which parsed IR departs from the IR that was printed.
struct Difference {
  /// The op of the printed IR.
  mlir::Operation *op = nullptr;
  /// Such as "the attribute 'overflowFlags'". It names no value or type.
  std::string part;
  /// The two sides, for people.
  std::string detail = {};
  /// An optional attribute is on one side only. That is no difference if it has
  /// its default there.
  mlir::StringAttr optionalAttribute = nullptr;
};

/// Lists the differences of the first op that has any beyond optional
/// attributes, and those optional attributes up to it. What a parser may
/// normalise is no difference: locations, the spelling of an affine expression
/// or of the constant bounds of scf.forall,
/// the keys of resources, the identity of distinct attributes, and an optional
/// attribute that is false, zero or empty.
llvm::SmallVector<Difference> findDifferences(mlir::ModuleOp printed,
                                              mlir::ModuleOp parsed);

} // namespace regionfuzz

#endif // REGIONFUZZ_PROPERTIES_VALIDITY_EQUIVALENCE_H
