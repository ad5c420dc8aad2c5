//===- PipelineSubject.h - A subject that runs a pipeline -------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_SUBJECTS_PIPELINESUBJECT_H
#define REGIONFUZZ_LIB_SUBJECTS_PIPELINESUBJECT_H

#include "lib/Executor/Executor.h"
#include "regionfuzz/Core/Registry.h"

namespace regionfuzz {

/// Runs Trial::pipeline on the trial's toolchain, and applies to it what the
/// catalogue says of its passes.
class PipelineSubject : public Subject {
public:
  /// The passes before the last `ownPass` of a pipeline only lead up to it, so
  /// their work is not the subject's.
  PipelineSubject(SubjectInfo info, const Tables &tables,
                  std::string ownPass = "");

  std::vector<std::string>
  chooseShapes(llvm::StringRef pipeline) const override;
  void anticipate(llvm::ArrayRef<Trial> trials) const override;
  Verdict run(Trial &trial) const override;
  std::string findUnmetPrecondition(const Trial &trial,
                                    FaultKind kind) const override;

protected:
  const Tables &tables;

private:
  /// What the catalogue says of a pipeline.
  struct Plan {
    /// Passes whose work is measured together.
    struct Segment {
      bool beginsOwnWork, isStock;
      std::string pipeline = {};
    };

    Executor::Request makeRequest(const Trial &trial) const;

    std::vector<Segment> segments;
    Promises promises;
    std::string exemption;
    bool ownsFolds = false, isStock = true;
  };
  const Plan &getPlan(llvm::StringRef text) const;

  std::string ownPass;
  mutable llvm::StringMap<Plan> plans;
};

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_SUBJECTS_PIPELINESUBJECT_H
