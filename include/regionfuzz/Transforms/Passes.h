//===- Passes.h - The region utilities as passes ----------------*- C++ -*-===//

#ifndef REGIONFUZZ_TRANSFORMS_PASSES_H
#define REGIONFUZZ_TRANSFORMS_PASSES_H

#include "mlir/Pass/Pass.h"

namespace regionfuzz {

#define GEN_PASS_DECL
#include "regionfuzz/Transforms/Passes.h.inc"

/// Defines registerTransformsPasses(), which registers them all.
#define GEN_PASS_REGISTRATION
#include "regionfuzz/Transforms/Passes.h.inc"

} // namespace regionfuzz

#endif // REGIONFUZZ_TRANSFORMS_PASSES_H
