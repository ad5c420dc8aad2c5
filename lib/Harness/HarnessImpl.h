//===- HarnessImpl.h - What the two C++ routes share ------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_HARNESS_HARNESSIMPL_H
#define REGIONFUZZ_LIB_HARNESS_HARNESSIMPL_H

#include "lib/Engine/Engine.h"
#include "lib/Engine/Policy.h"
#include "regionfuzz/Harness/Harness.h"

namespace regionfuzz {

struct Harness::Impl {
  Engine &getEngine();
  TaskResult check(const Task &task);
  /// Ends the run. It was to test `named`, unless that is null.
  Conclusion conclude(const Subject *named);

  Registry registry;
  Options options;
  /// The user has had the chance to add to the registry.
  bool isExtended = false;
  /// Whether each failure is reduced, and not only a sample of them.
  bool reducesAll = true;
  Settings settings;
  std::optional<Engine> engine;
  /// The IR of the last case that failed, and its reduced case.
  std::string lastFailure, lastReduced;
};

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_HARNESS_HARNESSIMPL_H
