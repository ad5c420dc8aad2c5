//===- Background.h - Work in a fork of this process ------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_SYSTEM_BACKGROUND_H
#define REGIONFUZZ_LIB_SYSTEM_BACKGROUND_H

#include "lib/System/Files.h"
#include <sys/types.h>

namespace regionfuzz {

/// Runs a function in a fork, which ends with its owner at the latest.
class Background {
public:
  explicit Background(llvm::function_ref<std::string()> work);
  Background(const Background &) = delete;
  ~Background();

  /// It also passes on a signal to stop.
  bool isDone();
  /// Once it is done: what the function returned, or "" if the fork died.
  std::string getAnswer() const;
  /// Waits a moment, between two calls of `isDone`.
  static void pause();

private:
  MemoryFile answer;
  pid_t child;
  int status = -1;
};

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_SYSTEM_BACKGROUND_H
