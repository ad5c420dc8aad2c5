//===- SharedState.h - Memory that outlives a worker ------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_RUNNER_SHAREDSTATE_H
#define REGIONFUZZ_LIB_RUNNER_SHAREDSTATE_H

#include "lib/Runner/CrashRecord.h"
#include "lib/Runner/FeatureMap.h"
#include "lib/Runner/Watchdog.h"
#include "llvm/ADT/ArrayRef.h"
#include <cstring>
#include <sys/types.h>

namespace regionfuzz {

/// One small value that a job leaves for its caller, in case it never returns.
class Mailbox {
public:
  template <typename T>
  void post(const T &value) {
    static_assert(sizeof(T) <= sizeof(bytes));
    std::memcpy(bytes, &value, sizeof(T));
  }
  template <typename T>
  T read() const {
    T value;
    std::memcpy(&value, bytes, sizeof(T));
    return value;
  }

private:
  char bytes[16] = {};
};

/// What steering learns from a check, even from one that kills its worker.
struct CheckTrace {
  /// Those beyond its capacity are dropped.
  class Keys {
  public:
    void assign(llvm::ArrayRef<uint32_t> given) {
      size = llvm::copy(given.take_front(keys.size()), keys.begin()) -
             keys.begin();
    }
    llvm::ArrayRef<uint32_t> get() const {
      return {keys.data(), std::min(size, keys.size())};
    }

  private:
    std::array<uint32_t, 256> keys;
    size_t size = 0;
  };

  /// The generator's choices, and the kinds of change that the subject made.
  Keys choices, changes;
};

/// The worker writes it, and its parent reads it.
struct SharedState {
  Watchdog watchdog;
  CrashRecord crash;
  FeatureMap features;
  Mailbox mailbox;
  CheckTrace trace;
  /// The process group of a program that the worker is waiting for, or 0.
  volatile pid_t program = 0;
};

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_RUNNER_SHAREDSTATE_H
