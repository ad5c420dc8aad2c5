//===- CrashRecord.h - What a worker was doing when it ended ----*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_RUNNER_CRASHRECORD_H
#define REGIONFUZZ_LIB_RUNNER_CRASHRECORD_H

#include "llvm/ADT/StringRef.h"
#include <array>

namespace regionfuzz {

struct CrashRecord {
  /// A name in shared memory. A longer one is cut.
  class Label {
  public:
    void set(llvm::StringRef name) {
      size = std::string_view(name).copy(text.data(), text.size());
    }
    llvm::StringRef get() const {
      return {text.data(), std::min(size, text.size())};
    }

  private:
    std::array<char, 200> text;
    size_t size = 0;
  };

  Label pass, pattern;
  bool isInGreedyDriver = false, isOverMemory = false;

  enum class Cause { Unknown, Signal, OutOfTime, OutOfMemory, Abandoned };
  Cause cause = Cause::Unknown;
  /// The innermost first. For a hang, those that several samples share.
  std::array<void *, 128> frames;
  int frameCount = 0;
};

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_RUNNER_CRASHRECORD_H
