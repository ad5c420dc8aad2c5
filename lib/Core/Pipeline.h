//===- Pipeline.h - A pass pipeline as a list that can be cut ---*- C++ -*-===//

#ifndef REGIONFUZZ_CORE_PIPELINE_H
#define REGIONFUZZ_CORE_PIPELINE_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <string>
#include <vector>

namespace regionfuzz {

/// Runs `Trial::pipeline`, whatever it is, and draws none itself.
inline constexpr llvm::StringLiteral pipelineSubjectName = "pipeline";
/// Stands in for an empty pipeline.
inline constexpr llvm::StringLiteral roundTripSubjectName = "mlir/round-trip";
/// Folds each op, and does nothing else.
inline constexpr llvm::StringLiteral foldSubjectName = "mlir/fold";

inline constexpr llvm::StringLiteral canonicalizerName = "canonicalize";

/// The text of a pipeline, taken apart. MLIR's own parser needs the passes to
/// be registered, and those of another program are not.
struct Pipeline {
  struct Stage {
    /// The ops that the pass is nested in, below the top module.
    std::vector<std::string> anchors;
    std::string pass;
    /// Such as "tile-size=2".
    std::vector<std::string> options;
  };

  /// Accepts "builtin.module(func.func(cse))" and, as short forms,
  /// "func.func(cse)" and "cse".
  static llvm::Expected<Pipeline> parse(llvm::StringRef text);

  /// Returns the full form.
  std::string str() const;

  std::vector<Stage> stages;
};

} // namespace regionfuzz

#endif // REGIONFUZZ_CORE_PIPELINE_H
