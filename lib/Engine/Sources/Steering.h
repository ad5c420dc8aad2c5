//===- Steering.h - Learning what makes a subject work ----------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_ENGINE_SOURCES_STEERING_H
#define REGIONFUZZ_LIB_ENGINE_SOURCES_STEERING_H

#include "lib/Runner/Check.h"
#include "lib/Runner/SharedState.h"
#include "regionfuzz/Core/Subject.h"
#include <map>

namespace regionfuzz {

/// Compares, for one subject, the checks that had a choice with those that did
/// not, and favours the choices under which they were worth more. A choice is
/// the generator's, or a pass or option of the pipeline.
///
/// A check is worth the more, the rarer the ops that the subject changed, or
/// tried a pattern on. One that fails is worth nothing: its fault is known from
/// then on, and would hide others. No clock is read, so a seeded run stays a
/// function of its seed.
class Steering {
public:
  /// Applies what has been learnt to a check that is still to be generated. A
  /// quarter stay as they are, so that nothing drops out of sight.
  void steerCase(Check &check) const;

  /// Returns `drawn`, or a pipeline of `subject` whose options have done
  /// better.
  std::string steerPipeline(std::string drawn, const Subject &subject,
                            Random &random) const;

  /// `isNovel` says that the check has brought feedback that none had before.
  void learn(const Check &check, const Result &result, const CheckTrace &trace,
             bool isNovel = false);

private:
  struct Sum {
    double checks = 0, worth = 0;
  };

  double appraise(const Result &result, const CheckTrace &trace);
  void deriveBiases();

  Sum total;
  double squaredWorth = 0;
  std::map<Choice, Sum> byChoice;
  /// In how many of all the checks each kind of site was met.
  std::map<uint32_t, uint64_t> kinds;
  uint64_t checks = 0;
  std::vector<Recipe::Bias> biases;
};

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_ENGINE_SOURCES_STEERING_H
