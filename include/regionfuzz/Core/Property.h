//===- Property.h - A judge of before and after -----------------*- C++ -*-===//

#ifndef REGIONFUZZ_CORE_PROPERTY_H
#define REGIONFUZZ_CORE_PROPERTY_H

#include "regionfuzz/Core/Trial.h"
#include "regionfuzz/Core/Verdict.h"
#include <functional>

namespace regionfuzz {

/// Properties run in the order of their kinds, up to the first violation. So
/// those of a later kind than InvalidIR may rely on valid IR.
struct Property {
  /// Such as "dominance".
  std::string name;
  /// One line for `regionfuzz list`.
  std::string summary;
  /// What a violation counts as.
  FaultKind kind;
  /// Returns "holds" for a trial that the property does not concern.
  std::function<Verdict(Trial &)> check;
};

} // namespace regionfuzz

#endif // REGIONFUZZ_CORE_PROPERTY_H
