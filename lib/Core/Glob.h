//===- Glob.h - Matching the globs of the catalogue -------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_CORE_GLOB_H
#define REGIONFUZZ_LIB_CORE_GLOB_H

#include "llvm/ADT/StringMap.h"
#include "llvm/Support/GlobPattern.h"

namespace regionfuzz {

/// A `glob` that is not valid matches nothing. Each is compiled only once.
inline bool matchesGlob(llvm::StringRef glob, llvm::StringRef text) {
  if (glob.find_first_of("*?[{") == llvm::StringRef::npos)
    return glob == text;
  static llvm::StringMap<std::optional<llvm::GlobPattern>> compiled;
  auto [entry, isNew] = compiled.try_emplace(glob);
  if (isNew)
    entry->second = llvm::expectedToOptional(
        llvm::GlobPattern::create(entry->first(), /*MaxSubPatterns=*/256));
  return entry->second && entry->second->match(text);
}

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_CORE_GLOB_H
