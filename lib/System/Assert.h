//===- Assert.h - Assertions that are on in every build ---------*- C++ -*-===//
//
// Some of MLIR's classes change with NDEBUG, so code that links a release build
// of MLIR cannot turn `assert` on. A broken invariant could turn a failure into
// a green run, and these checks are cheap, so they stay on.
//
//===----------------------------------------------------------------------===//

#ifndef REGIONFUZZ_LIB_SYSTEM_ASSERT_H
#define REGIONFUZZ_LIB_SYSTEM_ASSERT_H

#include "llvm/Support/ErrorHandling.h"

#define REGIONFUZZ_ASSERT(condition, message)                                  \
  ((condition)                                                                 \
       ? void()                                                                \
       : llvm::reportFatalInternalError(                                       \
             "regionfuzz: assertion failed: " message " (" #condition ")"))

#endif // REGIONFUZZ_LIB_SYSTEM_ASSERT_H
