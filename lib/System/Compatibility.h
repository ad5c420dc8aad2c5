//===- Compatibility.h - How MLIR 21 differs from 22 ------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_SYSTEM_COMPATIBILITY_H
#define REGIONFUZZ_LIB_SYSTEM_COMPATIBILITY_H

#include "llvm/Config/llvm-config.h"
#include "llvm/TargetParser/Triple.h"

namespace regionfuzz {

/// What the factories of llvm::Target take.
#if LLVM_VERSION_MAJOR >= 22
using TargetTriple = llvm::Triple;
#else
using TargetTriple = std::string;
#endif

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_SYSTEM_COMPATIBILITY_H
