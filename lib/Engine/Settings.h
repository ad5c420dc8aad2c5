//===- Settings.h - What a run checks, and how ------------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_ENGINE_SETTINGS_H
#define REGIONFUZZ_LIB_ENGINE_SETTINGS_H

#include "lib/Engine/Sources/Steering.h"
#include "lib/Triage/Triage.h"

namespace regionfuzz {

/// A subject, and the pipeline that it is held to, if it does not draw its own.
struct Target {
  const Subject *subject;
  std::string pipeline = {};
  /// If these are empty, the subject's own serve.
  std::string profile = {}, name = {};
  /// The user asked for it by name, so a run in which it never fires is exit 3.
  bool isNamed = false;

  const std::string &getName() const {
    return name.empty() ? subject->getInfo().name : name;
  }
};

struct Settings {
  const Registry *registry = nullptr;
  Toolchain toolchain;
  std::vector<Target> targets;
  /// Whether the user chose them, and did not just leave the default.
  bool hasChosenTargets = false;
  /// Turns a pipeline that a file names into a target.
  std::function<llvm::Expected<Target>(llvm::StringRef)> makeTarget;
  /// If it is empty, each subject has its own.
  std::string profile;
  /// See Check::lowering.
  std::string lowering;
  uint64_t seed = 0;
  /// If it is not set, the source of the cases chooses.
  std::optional<unsigned> ops;
  /// Of processor time for one check.
  std::optional<double> timeout;
  /// How many workers check side by side.
  unsigned jobs = 1;
  /// See Trial::distinctBuffers.
  bool distinctBuffers = false;
  /// Whether verdicts have a say in later cases, and in the shares of time.
  bool steers = true;
  Triage::Options triage;
};

/// Returns case number `index` of a run.
Check makeCheck(const Settings &settings, const Target &target, uint64_t index,
                const Steering &steering = {});

/// Returns the target that runs `subject` with `pipeline`, or null.
const Target *findTarget(const Settings &settings, llvm::StringRef subject,
                         llvm::StringRef pipeline);

/// Returns how many cases `target` would like to see at once.
unsigned getBatchSize(const Settings &settings, const Target &target);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_ENGINE_SETTINGS_H
