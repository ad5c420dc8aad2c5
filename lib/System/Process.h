//===- Process.h - Running another program within limits --------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_SYSTEM_PROCESS_H
#define REGIONFUZZ_LIB_SYSTEM_PROCESS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <string>
#include <sys/types.h>

namespace regionfuzz {

struct ProgramRun {
  enum class Ending {
    Exited,
    Signalled,
    OutOfTime,
    OutOfMemory,
    /// The deadline has passed.
    Abandoned,
  };
  Ending ending = Ending::Abandoned;
  /// The exit code or the signal. A program that cannot start exits with 127.
  int code = 0;
  /// Standard output, and the end of standard error.
  std::string output = {}, errors = {};
  /// Of the processor.
  double seconds = 0;
};

/// Runs `command` on `input`, with no file on disk. The limit of `seconds` of
/// processor time, and that on memory, cover the processes that it starts too.
/// None of them is left afterwards.
ProgramRun runProgram(llvm::ArrayRef<std::string> command,
                      llvm::StringRef input, double seconds);

/// Has runProgram keep the process group of the running program in `slot`, or
/// 0, so that whoever kills this process can kill that too.
void publishProgramsIn(volatile pid_t &slot);

/// Returns the bytes of memory that `process` holds.
size_t getResidentBytes(pid_t process);

/// A parent may have left SIGCHLD ignored, and no child could be waited for.
void enableWaitingForChildren();

/// Whether the child `process` has ended. It can still be waited for.
bool hasEnded(pid_t process);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_SYSTEM_PROCESS_H
