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

/// A list in shared memory. What is beyond its capacity is dropped.
template <typename T, size_t Capacity>
class Bounded {
public:
  void assign(llvm::ArrayRef<T> given) {
    size =
        llvm::copy(given.take_front(Capacity), items.begin()) - items.begin();
  }
  llvm::ArrayRef<T> get() const {
    return {items.data(), std::min(size, Capacity)};
  }

private:
  std::array<T, Capacity> items;
  size_t size = 0;
};

/// What steering learns from a check, even from one that kills its worker.
struct CheckTrace {
  /// The generator's.
  Bounded<uint32_t, 256> choices;

  /// An op of the case on which the subject has worked, or tried a pattern.
  struct Site {
    /// A hash of the op's name, and of what the subject did to it.
    uint32_t kind;
    /// Tells apart ops of one kind, by their attributes and their producers.
    uint32_t context;
    /// See Recipe::Variation.
    uint32_t op;
    bool hasChanged;
  };
  Bounded<Site, 48> sites;
};

/// The worker writes it, and its parent reads it.
struct SharedState {
  Watchdog watchdog;
  CrashRecord crash;
  FeatureMap features;
  Mailbox mailbox;
  CheckTrace trace;
  /// A pass is running, and not the folds or patterns that it only borrows.
  bool isInOwnCode = false;
  /// The process group of a program that the worker is waiting for, or 0.
  volatile pid_t program = 0;
};

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_RUNNER_SHAREDSTATE_H
