//===- Examine.h - From one failure to its findings -------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_TRIAGE_EXAMINE_H
#define REGIONFUZZ_LIB_TRIAGE_EXAMINE_H

#include "lib/Triage/Finding.h"

namespace regionfuzz {

struct ExamineOptions {
  /// How many candidates one reduction may check.
  unsigned steps = 3000;
  /// How long it may take by the clock.
  double seconds = INFINITY;
  /// The steps through a program, for a failure that the old build has too.
  std::optional<unsigned> preexistingSteps = {};
  /// This process, with its plugins.
  Toolchain local = {};
  std::optional<Toolchain> against = {};
  /// Whether a fault of this process shows in the same way in stock MLIR. It is
  /// empty in a program that has users' code linked in, which would excuse
  /// itself.
  std::function<bool(const Fault &)> isStock = {};
  /// Whether the run has a finding with this id already.
  std::function<bool(llvm::StringRef)> wasFound = {};
  /// Pipelines that run a greedy driver with no patterns.
  std::vector<std::string> bareDrivers = {};

  /// The folders of LLVM's programs and libraries, and of our own programs.
  /// Without them, the lit test of a finding is written but not run.
  std::string llvmTools = {}, llvmLibraries = {}, ownTools = {};
};

/// A finding that has no files yet, and its reduced case.
struct Examined {
  Finding finding;
  Fault fault;
  Trigger trigger;
};

/// Returns the failure of this process on the case of `fault`, a program's, if
/// the two fail alike. Unless it `confirms`, it may not repeat.
std::optional<Fault> findLocally(Worker &worker, const ExamineOptions &options,
                                 const Fault &fault, bool confirms = true);

/// Reduces `fault`, which is confirmed, and names it. The case of a regression
/// keeps passing on the old build. There are two findings where the case holds
/// a second fault, and none, with `fault.result` saying why, where it shows
/// none. `reduced` is what a Reducer has made of it, if one has run already.
std::vector<Examined> examine(Worker &worker, const ExamineOptions &options,
                              Fault &fault, bool isRegression,
                              std::optional<Fault> reduced = {});

/// Adds what only a finding that is kept needs: its files and its flake rate.
void document(Worker &worker, const ExamineOptions &options, Examined &examined,
              const Check &original);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_TRIAGE_EXAMINE_H
