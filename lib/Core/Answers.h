//===- Answers.h - Rules that several layers name ---------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_CORE_ANSWERS_H
#define REGIONFUZZ_LIB_CORE_ANSWERS_H

#include "llvm/ADT/StringRef.h"

namespace regionfuzz {

/// One fault shows in several ways that depend on the heap, so they share a
/// rule.
inline constexpr llvm::StringLiteral freedMemoryRule =
    "an erased value is still in use";

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_CORE_ANSWERS_H
