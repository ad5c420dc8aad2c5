//===- PipelineSubject.h - A subject that runs a pipeline -------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_SUBJECTS_PIPELINESUBJECT_H
#define REGIONFUZZ_LIB_SUBJECTS_PIPELINESUBJECT_H

#include "lib/Core/Toolchain.h"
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

protected:
  const Tables &tables;

private:
  /// A pipeline, cut where the IR has to be looked at.
  struct Plan {
    struct Segment {
      /// Its first pass.
      std::string pass;
      const PassRow *row;
      bool beginsOwnWork = false, isStock = false;
      std::string pipeline = {};
    };

    void describe(Execution &execution) const;

    std::vector<Segment> segments;
    Promises promises;
    std::string exemption;
    bool ownsFolds = false, isStock = true;
  };

  Plan makePlan(const Trial &trial) const;
  const Plan &getPlan(const Trial &trial) const;

  std::string ownPass;
  /// For this process, and for programs.
  mutable llvm::StringMap<Plan> plans[2];
};

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_SUBJECTS_PIPELINESUBJECT_H
