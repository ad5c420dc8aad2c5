//===- Progress.h - How far a long command has come -------------*- C++ -*-===//

#ifndef REGIONFUZZ_TOOLS_REGIONFUZZ_PROGRESS_H
#define REGIONFUZZ_TOOLS_REGIONFUZZ_PROGRESS_H

#include "lib/Engine/Engine.h"
#include "lib/System/Deadline.h"

namespace regionfuzz {

/// One line that a terminal keeps up to date, and a log gets now and then.
class Progress {
public:
  Progress();
  Progress(const Progress &) = delete;
  ~Progress();

  /// Runs `engine`, and keeps the line up to date meanwhile.
  void run(Engine &engine, CaseSource &source);
  /// Names a finding that fails the run, above the line.
  void announce(const Finding &finding);
  /// The time left follows from `shareDone`, if that is known, or the deadline.
  void show(const llvm::Twine &state, double shareDone = 0);
  void show(const Summary &summary, double shareDone = 0);
  void clear();

private:
  bool isDue() const;

  bool isTerminal, isShown = false;
  double started = getTime(), lastShown = started;
};

} // namespace regionfuzz

#endif // REGIONFUZZ_TOOLS_REGIONFUZZ_PROGRESS_H
