//===- Subject.h - The thing under test -------------------------*- C++ -*-===//

#ifndef REGIONFUZZ_CORE_SUBJECT_H
#define REGIONFUZZ_CORE_SUBJECT_H

#include "regionfuzz/Core/Random.h"
#include "regionfuzz/Core/Trial.h"
#include "regionfuzz/Core/Verdict.h"

namespace regionfuzz {

struct SubjectInfo {
  /// Such as "core/licm".
  std::string name;
  /// One line for `regionfuzz list`.
  std::string summary;
  /// The profile of its cases, unless the user names another.
  std::string profile = "full";
  /// The shapes of IR that it acts on; see Recipe::shapes.
  std::vector<std::string> shapes = {};
  /// How many cases it would like to see at once; see Subject::anticipate.
  unsigned batchSize = 1;
  /// Whether it runs any Trial::pipeline, so that triage can cut that down.
  bool runsPipeline = false;
  /// Its share of a run that has a time limit, beside other subjects.
  unsigned weight = 1;
  /// Why no generated case is input for it, if none is. It then runs only where
  /// it is asked for.
  std::string outOfReach = {};
  /// A pipeline in full form that makes its cases runnable, where they are not.
  /// `--lower-with` takes its place.
  std::string lowering = {};
};

/// A transform or a query. `pinArguments` and `run` are called in a worker
/// process, so they may crash or hang, and their side effects are lost.
class Subject {
public:
  explicit Subject(SubjectInfo info) : info(std::move(info)) {}
  virtual ~Subject() = default;

  const SubjectInfo &getInfo() const { return info; }

  /// Returns the pass pipeline that does what `run` does, with its options
  /// drawn for one check, or "" when there is none. Findings record it.
  virtual std::string choosePipeline(Random &) const { return ""; }

  /// Returns the shapes of IR to generate for that pipeline.
  virtual std::vector<std::string> chooseShapes(llvm::StringRef) const {
    return info.shapes;
  }

  /// Chooses the arguments of the call, and records them in the case as
  /// discardable attributes named "regionfuzz.*". A case that already pins
  /// them stays as it is.
  virtual void pinArguments(mlir::ModuleOp, Random &) const {}

  /// Shows the next trials, which share one pipeline and have no `after` yet,
  /// so that a subject with a costly start can pay for it once.
  virtual void anticipate(llvm::ArrayRef<Trial>) const {}

  /// Works on `trial.after`. Returns "inconclusive" when it declines the case.
  /// The properties run only after "holds".
  virtual Verdict run(Trial &trial) const = 0;

  /// Asked after a violation of `kind`, which is no crash or hang. Returns the
  /// documented precondition that `trial.before` does not meet, or "". If the
  /// reduced case does not meet it either, the check is inconclusive.
  virtual std::string findUnmetPrecondition(const Trial &, FaultKind) const {
    return "";
  }

private:
  SubjectInfo info;
};

} // namespace regionfuzz

#endif // REGIONFUZZ_CORE_SUBJECT_H
