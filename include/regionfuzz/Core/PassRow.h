//===- PassRow.h - What a pass's registration does not say ------*- C++ -*-===//

#ifndef REGIONFUZZ_CORE_PASSROW_H
#define REGIONFUZZ_CORE_PASSROW_H

#include "regionfuzz/Core/Trial.h"

namespace regionfuzz {

/// One row of the catalogue. A registered pass is a subject without one. The
/// precondition, the promises and the meaning apply in any pipeline that names
/// the pass.
struct PassRow {
  /// As on mlir-opt's command line, or a glob for the passes that have no row
  /// of their own.
  std::string name;
  /// Each inner list holds the alternatives for one option, such as
  /// {"", "tile-size=2", "tile-size=3"}. A check draws one from each list. The
  /// options that no list names are drawn from the registration.
  std::vector<std::vector<std::string>> options = {};
  /// Globs for the options that are never drawn, such as those for debugging.
  std::vector<std::string> undrawn = {};
  /// See Recipe::shapes. With none, steering finds them.
  std::vector<std::string> shapes = {};
  /// Of its cases. If it is empty, a stock pass has "stock" and any other
  /// "full".
  std::string profile = {};
  /// Pipelines that turn a generated case into input for the pass. A check
  /// draws one, which may be empty.
  std::vector<std::string> after = {};

  /// Returns why the pass is not meant for `module`, or "". The pass runs in
  /// any event. This is asked about the reduced case of a violation, and
  /// excuses all but a crash or a hang. Only what the pass documents belongs
  /// here.
  llvm::StringRef (*findUnmetPrecondition)(mlir::ModuleOp module) = nullptr;
  Promises promises = {};
  /// It keeps the promise of an earlier pass to free buffers.
  bool keepsBuffersFreed = false;

  /// Unless it is kept, only crashes, hangs and invalid IR are findings. Where
  /// it is left to the caller, results are still compared.
  enum class Meaning { Kept, Changed, LeftToCaller } meaning = Meaning::Kept;
  /// Globs for the settings under which the meaning is changed, such as
  /// "index-bitwidth=32". An option that stands alone is read as "NAME=true".
  std::vector<std::string> changesMeaningWith = {};

  /// Its result is for a target, so no chain of passes draws it.
  bool isLowering = false;
  /// See SubjectInfo.
  std::string outOfReach = {};
  unsigned weight = 1;
  /// Folding is its job, and not a side effect of its driver.
  bool ownsFolds = false;
  /// See SubjectInfo.
  std::string lowering = {};
  /// An unmet precondition leaves only the meaning open, and not the validity.
  bool alwaysOwesValidIR = false;
};

} // namespace regionfuzz

#endif // REGIONFUZZ_CORE_PASSROW_H
