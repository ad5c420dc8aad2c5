//===- OptProgram.h - Talking to an *-opt program ---------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_EXECUTOR_OPTPROGRAM_H
#define REGIONFUZZ_LIB_EXECUTOR_OPTPROGRAM_H

#include "lib/Core/Crash.h"
#include "lib/Core/Toolchain.h"
#include "lib/System/Process.h"
#include "llvm/Support/Error.h"

namespace regionfuzz {

/// Takes cases as text through a program that has mlir-opt's options.
class OptProgram {
public:
  explicit OptProgram(Toolchain toolchain) : toolchain(std::move(toolchain)) {}

  struct Invocation {
    std::string pipeline;
    /// Processor time, beyond that of the program's start.
    double seconds = 10;
    bool printsGeneric = false;
    /// The tag of an MLIR action that is to be left out each time.
    std::string skippedAction = {};
    bool printsLocations = true;
  };

  struct Reply {
    enum Kind {
      Printed,
      /// The program cannot read the case, or a pass failed on it.
      Refused,
      /// The program's verifier rejects the result.
      Invalid,
      Crashed,
      Hung,
    } kind = Refused;
    /// The output, or the first diagnostic, or how it hung.
    std::string text = {};
    Crash crash = {};
    /// Invocation::skippedAction came up, for this case or another of its
    /// batch.
    bool hasSkipped = false;
  };

  Reply run(const std::string &text, const Invocation &invocation);

  /// Pays for the program's start once. A reply is missing where only a run of
  /// the case alone can tell.
  std::vector<std::optional<Reply>> runAll(llvm::ArrayRef<std::string> cases,
                                           const Invocation &invocation);

  enum class Syntax { Custom, Generic };

  /// Returns each case as the program prints it, or "" if it does not read and
  /// verify.
  std::vector<std::string> convert(llvm::ArrayRef<std::string> cases,
                                   Syntax syntax);
  /// The same, after a pipeline.
  std::vector<std::string> transform(llvm::ArrayRef<std::string> cases,
                                     const Invocation &invocation);

  /// Returns what the program writes to standard error on reading `cases`.
  std::string collectDiagnostics(llvm::ArrayRef<std::string> cases) const;

  /// Runs `pipeline` on an empty module. Returns the complaint if the program
  /// cannot set it up, and else "".
  std::string tryPipeline(llvm::StringRef pipeline);

  /// Returns the patterns that `pipeline` tries on `text`, in order, if the
  /// program logs its actions.
  std::vector<std::string> listPatternTries(const std::string &text,
                                            llvm::StringRef pipeline) const;

  /// Returns the toolchain that skips all but the first `count` of those tries.
  Toolchain limitPatternTries(size_t count) const;

  /// Whether it is of our version and lists each pass of `pipeline`, and so can
  /// set up what we can.
  bool hasPassesOf(llvm::StringRef pipeline);

  /// A program that does not list its dialects may have any.
  bool mayHaveDialect(llvm::StringRef name);

  const Toolchain toolchain;

private:
  struct Run;
  using Replies = llvm::MutableArrayRef<std::optional<Reply>>;

  Run execute(llvm::ArrayRef<std::string> cases, const Invocation &invocation,
              bool verifies = true) const;
  bool hangsOnlyInBatch(llvm::ArrayRef<std::string> cases,
                        Invocation invocation);
  /// Returns whether the program came to the end, and read every case.
  bool runBatch(llvm::ArrayRef<std::string> cases, const Invocation &invocation,
                Replies replies);
  bool goesOnAfterErrors();

  /// In the last call of `runAll`.
  bool hasTimedOut = false;
  std::optional<bool> knownToGoOn;
  std::optional<std::string> dialects, passes;
};

/// Finds `program`, and asks it for its version. Fails if it cannot run an
/// empty pipeline.
llvm::Expected<Toolchain> probeProgram(llvm::StringRef program,
                                       std::vector<std::string> arguments);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_EXECUTOR_OPTPROGRAM_H
