//===- Runs.h - Comparing one function on many inputs -----------*- C++ -*-===//

#ifndef REGIONFUZZ_PROPERTIES_REFINEMENT_RUNS_H
#define REGIONFUZZ_PROPERTIES_REFINEMENT_RUNS_H

#include "properties/refinement/InputSearch.h"
#include "properties/refinement/ShimmedCase.h"

namespace regionfuzz {

/// What the runs of all entries of a trial have shown.
struct Evidence {
  /// The violation, or why the result could not be judged.
  Verdict verdict;
  /// Why no run was compared, if none was.
  std::string obstacle = "no function to run";
  /// The fuel and the input elements of all runs so far.
  uint64_t work = 0;
  /// A run met something without a meaning, as a lowering may remove.
  bool isObstructed = false;
  /// See Execution.
  bool lacksMeaning = false;
};

/// Runs `entry` in both modules, up to the first violation, whose input it
/// pins. `pair` is empty if nothing has changed; one defined run then counts
/// the case as executed.
void compareEntry(Trial &trial, Evidence &evidence,
                  mlir::FunctionOpInterface entry,
                  interp::Interpreter &original, const Pair &pair);

} // namespace regionfuzz

#endif // REGIONFUZZ_PROPERTIES_REFINEMENT_RUNS_H
