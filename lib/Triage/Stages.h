//===- Stages.h - The stages from a failure to a finding --------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_TRIAGE_STAGES_H
#define REGIONFUZZ_LIB_TRIAGE_STAGES_H

#include "lib/Triage/Finding.h"
#include "lib/Triage/OldBuild.h"

namespace regionfuzz {

struct ExamineOptions {
  /// How many candidates one reduction may check.
  unsigned steps = 3000;
  /// How long it may take by the clock.
  double seconds = INFINITY;

  /// This process, with its plugins.
  Toolchain local = {};
  std::optional<Toolchain> against = {};
  /// Whether a fault of this process shows in the same way in stock MLIR. It is
  /// empty in a program that has users' code linked in, which would excuse
  /// itself.
  std::function<bool(const Fault &)> isStock = {};
  /// Whether the run or a baseline has this finding already.
  std::function<bool(const Finding &)> wasFound = {};
  /// Pipelines that run a greedy driver with no patterns.
  std::vector<std::string> bareDrivers = {};

  /// The folders of LLVM's programs and libraries, and of our own programs.
  /// Without them, the lit test of a finding is written but not run.
  std::string llvmTools = {}, llvmLibraries = {}, ownTools = {};
};

/// A finding that has no files yet, and its case.
struct Examined {
  Finding finding;
  Fault fault;
  /// The same fault with the least around it: in this process, and under a bare
  /// driver if that shows it.
  Fault plainest;
  Trigger trigger = {};
  /// What the guilty step did to the ops of the trigger, in a user's code.
  std::vector<std::string> rewrite = {};
  /// What the old build makes of this very case.
  std::optional<OldVerdict> old = {};

  auto fields() {
    return std::tie(finding, fault, plainest, trigger, rewrite, old);
  }
};

// Confirm and blame.

/// Repeats `check`, which gave `result`, in fresh workers, cuts its pipeline
/// down and finds the blame. A failure that does not come back is kept as it
/// was seen. The result is inconclusive if the subject cannot be blamed for it.
Fault confirm(Worker &worker, Check check, const Result &result);

/// `crash` does not repeat alone, and its worker had run `history` before it.
/// Returns the fault of an earlier check that suffices to bring it about.
std::optional<Fault> blameHistory(Worker &worker, const Fault &crash,
                                  llvm::ArrayRef<Check> history);

/// Returns how many of `attempts` fresh runs fail with the kind of `fault`.
unsigned countRepeats(Worker &worker, const Fault &fault, unsigned attempts);

/// Returns the failure of `check`, if it is like that of `fault`. Unless it
/// `confirms`, it may not repeat.
std::optional<Fault> findAlike(Worker &worker, Check check, const Fault &fault,
                               bool confirms = true);

/// The same for the case of `fault`, a program's, in this process.
std::optional<Fault> findLocally(Worker &worker, const ExamineOptions &options,
                                 const Fault &fault, bool confirms = true);

// Reduce and identify.

/// Returns the signature and the facts of `fault`. One that is not reduced has
/// no trigger, so only a short key identifies it.
Examined identify(Worker &worker, const ExamineOptions &options,
                  const Fault &fault, bool isReduced);

/// Reduces `fault`, which is confirmed, and identifies it. `old` is what the
/// old build makes of it, which the reduction does not weaken. There are two
/// findings where the case holds a second fault, and none, with `fault.result`
/// saying why, where it shows none. `reduced` is what a Reducer has made of it,
/// if one has run.
std::vector<Examined> examine(Worker &worker, const ExamineOptions &options,
                              Fault &fault, std::optional<OldVerdict> old = {},
                              std::optional<Fault> reduced = {});

// Document.

/// Adds the reduced case and the original, which every finding has.
void addCases(Worker &worker, Examined &examined, const Check &original);

/// Adds the first value that differs, and the guilty function with its file.
void locate(Worker &worker, const ExamineOptions &options, Examined &examined);

/// Adds what only a new finding needs: its flake rate, diff and lit test.
void document(Worker &worker, const ExamineOptions &options,
              Examined &examined);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_TRIAGE_STAGES_H
