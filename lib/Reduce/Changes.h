//===- Changes.h - What a step did to the ops of a case ---------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_REDUCE_CHANGES_H
#define REGIONFUZZ_LIB_REDUCE_CHANGES_H

#include "mlir/IR/BuiltinOps.h"

namespace regionfuzz {

/// Follows the op in a line that gives the form of an op that was matched, and
/// no change.
inline constexpr llvm::StringLiteral formMark = ": has";

/// Returns a sorted line for each kind of change from `before` to `after`, such
/// as "arith.muli: makes arith.addi(#0, #1)". A line starts with the op that
/// was changed, and "#0" is the value that was its first operand. Types,
/// numbers and counts are left out, since they differ between two cases of one
/// fault.
std::vector<std::string> describeChanges(mlir::ModuleOp before,
                                         mlir::ModuleOp after);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_REDUCE_CHANGES_H
