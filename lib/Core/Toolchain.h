//===- Toolchain.h - What runs a pipeline -----------------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_CORE_TOOLCHAIN_H
#define REGIONFUZZ_LIB_CORE_TOOLCHAIN_H

#include "mlir/IR/Location.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/Config/llvm-config.h"
#include <functional>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

namespace regionfuzz {

/// This process with its plugins, or another program with its arguments.
struct Toolchain {
  bool isProgram() const { return !program.empty(); }
  bool hasPlugins() const {
    return !passPlugins.empty() || !dialectPlugins.empty();
  }
  /// Whether it is the MLIR of this process, and no more.
  bool isBuiltIn() const { return !isProgram() && !hasPlugins(); }

  /// Paths are absolute.
  std::string program = {};
  std::vector<std::string> arguments = {};
  std::vector<std::string> passPlugins = {}, dialectPlugins = {};
  /// Of its MLIR. It is empty if a program does not say.
  std::string version = LLVM_VERSION_STRING;
  /// The processor time that a program takes to start.
  double startSeconds = 0;

  auto fields() {
    return std::tie(program, arguments, passPlugins, dialectPlugins, version,
                    startSeconds);
  }
};

class Lowering;

/// What a pipeline's subject and the code that runs a check tell each other,
/// beyond the public Trial.
struct Execution {
  const Toolchain &toolchain;
  /// See the members of Check that have these names.
  unsigned copies = 0;
  bool measuresWork = false;

  /// The pipeline folds on purpose, so folds are its own work.
  bool ownsFolds = false;
  /// Its passes are MLIR's, so any canonicalization patterns are only borrowed.
  bool borrowsCanonicalization = false;
  /// Set where the work was done out of sight, in a program. Trial::changed and
  /// Trial::rewritten are then set too.
  std::optional<bool> fired = {};
  /// Set by whoever wants a batch's results before its checks run. A program
  /// then gives only those that it has, and keeps them.
  bool looksAhead = false;
  /// Set if the check has a lowering.
  Lowering *lowering = nullptr;
  /// The function in which a program crashed, if its stack dump names one.
  std::string crashSite = {};
  /// Why the result need not compute the same, if it need not. The properties
  /// after those of valid IR are then left out.
  std::string exemption = {};
  /// Says that all work so far has only led up to the subject's own. It may be
  /// empty.
  std::function<void()> beginOwnWork = {};
  /// Where a pipeline has stock passes and others, the ops that the others have
  /// changed. Steering heeds only these.
  std::optional<llvm::DenseSet<mlir::Location>> changedByUser = {};
};

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_CORE_TOOLCHAIN_H
