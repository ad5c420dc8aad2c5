//===- Breakpoints.h - Coverage of prebuilt code ----------------*- C++ -*-===//
//
// Each block gets a breakpoint that removes itself. They are set in a copy of
// the code, which workers map shared over the original: a block then traps once
// in a whole job, and a fork costs no more than before. A function's blocks are
// decoded when its entry traps, since most functions never run.
//
//===----------------------------------------------------------------------===//

#ifndef REGIONFUZZ_LIB_COVERAGE_BREAKPOINTS_H
#define REGIONFUZZ_LIB_COVERAGE_BREAKPOINTS_H

#include "lib/Coverage/Binary.h"

namespace regionfuzz {

class Breakpoints {
public:
  struct Hit {
    /// For `getBinary`.
    uint32_t binary;
    uint32_t block;
    /// It ran as a part of the subject.
    bool isOwn;
  };

  /// Covers MLIR's shared libraries and `plugins`, which are loaded. The error
  /// says why there can be no coverage here.
  static llvm::Expected<std::unique_ptr<Breakpoints>>
  create(llvm::ArrayRef<std::string> plugins);
  ~Breakpoints();

  /// Call it in a forked process, after its other handlers are installed. Only
  /// one process at a time may run with the breakpoints.
  void activate(std::function<bool()> isInSubject);

  /// Returns the blocks that have first run since the last call.
  std::vector<Hit> takeHits();

  const Binary &getBinary(uint32_t index) const;

private:
  struct Image;
  struct Log;

  Breakpoints();
  /// Returns false if there is no breakpoint of ours at `address`.
  bool remove(uintptr_t address);

  std::vector<std::unique_ptr<Image>> images;
  std::function<bool()> isInSubject;
  Log *log = nullptr;
  uint32_t taken = 0;
};

/// Returns why this process can have no breakpoints, or "".
llvm::StringRef findObstacleToBreakpoints();

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_COVERAGE_BREAKPOINTS_H
