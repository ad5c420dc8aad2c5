//===- Check.h - One case through one subject -------------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_RUNNER_CHECK_H
#define REGIONFUZZ_LIB_RUNNER_CHECK_H

#include "lib/Core/Toolchain.h"
#include "regionfuzz/Core/Generator.h"
#include "regionfuzz/Core/Verdict.h"

namespace regionfuzz {

/// What becomes of memory that a subject frees. The last two make a use of it
/// show in one way, whatever the state of the heap.
enum class FreedMemory {
  Released,
  /// The subject goes on unharmed, and the properties see what it has erased.
  Kept,
  /// The first use is likely to crash.
  Overwritten,
};

/// All that decides a check.
struct Check {
  std::string subject;
  std::string pipeline = {};
  /// The text of a case that verifies. If it is empty, `recipe` makes one.
  std::string ir = {};
  Recipe recipe = {};
  /// These four go to the Trial.
  uint64_t seed = 0;
  double timeLimit = 5;
  unsigned inputs = 6;
  bool distinctBuffers = false;
  Toolchain toolchain = {};
  /// The case is meant for a program that knows all of its dialects, so an op
  /// that is unregistered here may have traits and effects that we cannot see.
  bool expectsAllDialects = false;
  /// The pipeline that lowers what cannot be compared directly, if any.
  std::string lowering = {};

  /// The older build, a program, whose output the subject's is compared with.
  std::optional<Toolchain> against = {};
  bool wantsFeedback = false;
  /// Sets Result::fired and Result::exercised, which triage does not need.
  bool measuresWork = false;
  /// Sets CheckTrace::sites, which steering needs only of a sample.
  bool listsSites = true;
  /// An entry with few bits in its arguments runs on every input.
  bool triesAllInputs = false;
  /// Holds patterns to their contract. Triage of any other fault must not, or a
  /// variant that is cured of it could still fail.
  bool checksPatterns = false;
  FreedMemory freedMemory = FreedMemory::Released;
  /// How many copies of the case to load first. They move it in the heap, on
  /// which a crash that reads stale memory can depend.
  unsigned copies = 0;
  /// How often a queue runs it again if it passes, each time with another heap.
  unsigned retries = 0;

  auto fields() {
    return std::tie(subject, pipeline, ir, recipe, seed, timeLimit, inputs,
                    distinctBuffers, toolchain, expectsAllDialects, lowering,
                    against, wantsFeedback, measuresWork, triesAllInputs,
                    checksPatterns, freedMemory, copies, retries, listsSites);
  }
};

/// The property that a build breaks by refusing what the old one accepts.
inline constexpr llvm::StringLiteral acceptanceProperty = "accepts";

struct PatternCount {
  std::string name;
  uint64_t tried = 0, applied = 0;
  auto fields() { return std::tie(name, tried, applied); }
};

struct Result {
  static Result inconclusive(std::string reason, std::string detail = "") {
    return {Verdict::Status::Inconclusive, std::move(reason),
            std::move(detail)};
  }

  /// Takes the place of a violation that `precondition` excuses.
  static Result excused(std::string precondition) {
    Result result = inconclusive(std::move(precondition));
    result.changed = result.fired = true;
    return result;
  }

  bool holds() const { return status == Verdict::Status::Holds; }
  bool isViolated() const { return status == Verdict::Status::Violated; }
  bool isInconclusive() const {
    return status == Verdict::Status::Inconclusive;
  }
  bool is(FaultKind wanted) const { return isViolated() && kind == wanted; }
  /// An MLIR with assertions would have aborted, so it counts as a crash.
  bool usesErasedValue() const {
    return is(FaultKind::Crash) && stage == Stage::Judged;
  }

  /// See Verdict. The rule of a crash is its symptom.
  Verdict::Status status = Verdict::Status::Holds;
  std::string rule = {}, detail = {};
  FaultKind kind = FaultKind::Crash;
  std::string property = {};

  /// How far the check came.
  enum class Stage {
    /// The deadline passed, so it does not count.
    Abandoned,
    /// Our own code or the lowering crashed, or ran out of time or memory.
    HarnessDied,
    /// The subject declined the case, or left no result.
    Unfinished,
    Judged,
  } stage = Stage::Unfinished;

  /// See Trial, and "What was checked" in docs/reference.md.
  bool changed = false, fired = false, executed = false, exercised = false;
  /// See Execution.
  bool reachedChange = false;
  unsigned decisions = 0, decisionsBothWays = 0;
  /// Patterns ran, and this program cannot see whether they succeed.
  bool missesPatternResults = false;
  /// The subject is meant to change the meaning.
  bool owesOnlyValidity = false;
  /// A driver ran whose rewrites can be judged one by one.
  bool usedPatterns = false;
  /// The violation shows only after Check::lowering, which may be at fault.
  bool isLowered = false;
  /// With Check::against: both builds gave the same output, or did not.
  bool identical = false, differs = false;
  /// The violation is a difference from that build, and shows only beside it.
  bool needsOldBuild = false;
  /// Why that build cannot set the pipeline up, if it cannot.
  std::string oldBuildLacks = {};
  /// The worker's heap can no longer be trusted.
  bool isTainted = false;
  /// What excuses the violation, if the reduced case does not meet it either.
  std::string unmetPrecondition = {};
  /// What was running when the subject crashed or hung; see Crash. A broken
  /// contract names its pattern too.
  std::string pass = {}, pattern = {}, site = {}, entry = {};
  /// A hash of the innermost return addresses of a crash, within one run.
  uint64_t stack = 0;
  /// The case with what a replay needs pinned, if a property was violated.
  std::string pinned = {};
  /// Only with Check::measuresWork, and in this process.
  std::vector<PatternCount> patterns = {};

  auto fields() {
    return std::tie(status, rule, detail, kind, property, stage, changed, fired,
                    executed, exercised, reachedChange, decisions,
                    decisionsBothWays, missesPatternResults, owesOnlyValidity,
                    usedPatterns, isLowered, identical, differs, needsOldBuild,
                    oldBuildLacks, isTainted, unmetPrecondition, pass, pattern,
                    site, entry, stack, pinned, patterns);
  }
};

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_RUNNER_CHECK_H
