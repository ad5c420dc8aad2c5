//===- Verdict.cpp - What a property says about one check -----------------===//

#include "regionfuzz/Core/Verdict.h"
#include "llvm/ADT/STLExtras.h"

using namespace regionfuzz;

static constexpr llvm::StringLiteral kindNames[] = {
    "crash",          "hang",         "invalid-ir", "miscompile",
    "illegal-motion", "wrong-answer", "round-trip", "pattern-contract"};

llvm::StringRef regionfuzz::getFaultKindName(FaultKind kind) {
  return kindNames[static_cast<size_t>(kind)];
}

std::optional<FaultKind> regionfuzz::parseFaultKind(llvm::StringRef name) {
  const auto *found = llvm::find(kindNames, name);
  if (found == std::end(kindNames))
    return std::nullopt;
  return static_cast<FaultKind>(found - kindNames);
}
