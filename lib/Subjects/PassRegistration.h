//===- PassRegistration.h - The registered passes and options ---*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_SUBJECTS_PASSREGISTRATION_H
#define REGIONFUZZ_LIB_SUBJECTS_PASSREGISTRATION_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <string>
#include <vector>

namespace regionfuzz {

struct RegisteredPass {
  struct Option {
    std::string name;
    /// Values to draw from: those of its type, or those that its help names.
    std::vector<std::string> values = {};
    /// Its parser takes anything.
    bool isText = false;
  };

  std::string name, summary;
  std::vector<Option> options = {};
};

/// Reads what `mlir-opt --list-passes` prints.
std::vector<RegisteredPass> parsePassList(llvm::StringRef text);

/// Returns the passes of this process by name, and then those of `pipelines`
/// that are registered pass pipelines.
std::vector<RegisteredPass>
listRegisteredPasses(llvm::ArrayRef<std::string> pipelines = {});

/// Whether MLIR's own library holds the pass `name`.
bool isStockPass(llvm::StringRef name);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_SUBJECTS_PASSREGISTRATION_H
