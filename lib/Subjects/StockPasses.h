//===- StockPasses.h - The catalogue of upstream passes ---------*- C++ -*-===//

#ifndef REGIONFUZZ_SUBJECTS_STOCKPASSES_H
#define REGIONFUZZ_SUBJECTS_STOCKPASSES_H

#include "regionfuzz/Core/Random.h"
#include "regionfuzz/Core/Trial.h"

namespace regionfuzz {

/// One row of the catalogue, which becomes the subject "mlir/<name>". The
/// promises and the precondition also apply when a pipeline names the pass.
struct StockPass {
  /// As on mlir-opt's command line. The nesting is worked out from the pass.
  std::string name;
  /// Each inner list holds the alternatives for one option, such as
  /// {"", "tile-size=2", "tile-size=3"}. A check draws one from each list.
  std::vector<std::vector<std::string>> options = {};
  /// See Recipe::shapes.
  std::vector<std::string> shapes = {};

  /// Returns why the pass is not meant for `module`, or "". The check is then
  /// inconclusive. Only what the pass documents belongs here, never a fault.
  llvm::StringRef (*findUnmetPrecondition)(mlir::ModuleOp module) = nullptr;
  Promises promises = {};

  /// See SubjectInfo::weight. A pass that is many rewrites in one needs more.
  unsigned weight = 1;
  /// Folding is its job, and not a side effect of its driver.
  bool ownsFolds = false;
};

llvm::ArrayRef<StockPass> getStockPasses();

/// Returns Promises::freesBuffers for a pipeline that ends in `pass`, given
/// that of the passes before it.
bool freesBuffers(llvm::StringRef pass, bool wereFreed);

/// Returns null for a pass that has no row.
const StockPass *findStockPass(llvm::StringRef name);

} // namespace regionfuzz

#endif // REGIONFUZZ_SUBJECTS_STOCKPASSES_H
