//===- Speculation.h - Which ops may run when not asked to ------*- C++ -*-===//

#ifndef REGIONFUZZ_TRANSFORMS_SPECULATION_H
#define REGIONFUZZ_TRANSFORMS_SPECULATION_H

#include "mlir/IR/Operation.h"

namespace regionfuzz {

/// Whether `op` may run earlier, or on paths that did not run it, given its
/// operands and within its thread. It is no terminator, is not tied to its
/// parent, has no effects, is speculatable, needs no other thread, and no early
/// exit escapes it.
///
/// Stricter than mlir::isPure: an op that is undefined for some operand values,
/// such as `arith.remsi`, is unsafe at any depth unless types, constants or
/// the known range of a divisor rule them out.
bool isSafeToSpeculate(mlir::Operation *op);

} // namespace regionfuzz

#endif // REGIONFUZZ_TRANSFORMS_SPECULATION_H
