//===- PassSubjects.cpp - Pass pipelines as subjects ----------------------===//

#include "lib/Subjects/PassSubjects.h"
#include "lib/Core/CaseText.h"
#include "lib/Subjects/StockPasses.h"
#include "mlir/Pass/PassRegistry.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace regionfuzz;

/// Start-up of an opt program costs about as much as this many small cases.
static constexpr unsigned optToolBatchSize = 64;

static const StockPass *findRow(StringRef pass) {
  const StockPass *row = llvm::find_if(
      getStockPasses(), [&](const StockPass &row) { return row.name == pass; });
  return row == getStockPasses().end() ? nullptr : row;
}

static std::string drawOptions(const StockPass &row, Random &random) {
  std::string text = row.name + "{";
  for (const std::vector<std::string> &alternatives : row.options)
    text += random.pick(alternatives) + " ";
  return text + "}";
}

namespace {
/// A pipeline, cut where a precondition has to be looked at.
struct Plan {
  explicit Plan(StringRef text);

  struct Segment {
    const StockPass *first;
    std::string pipeline;
  };
  std::vector<Segment> segments;
  Promises promises;
  std::vector<std::string> shapes;
};

class PipelineSubject : public Subject {
public:
  PipelineSubject(SubjectInfo info, std::shared_ptr<PassRunner> runner)
      : Subject(adapt(std::move(info), *runner)), runner(std::move(runner)) {}

  void anticipate(ArrayRef<Trial> trials) const override {
    runner->anticipate(trials);
  }
  std::vector<std::string> chooseShapes(StringRef pipeline) const override {
    return Plan(pipeline).shapes;
  }
  Verdict run(Trial &trial) const override;

protected:
  /// For the catalogue's own passes and options. An older program may lack
  /// one; it then says so for each case.
  std::string complete(const std::string &text) const {
    auto [entry, isNew] = completed.try_emplace(text);
    if (isNew)
      entry->second = llvm::expectedToOptional(runner->complete(text))
                          .value_or(cantFail(Pipeline::parse(text)).str());
    return entry->second;
  }

  std::shared_ptr<PassRunner> runner;

private:
  static SubjectInfo adapt(SubjectInfo info, const PassRunner &runner) {
    info.runsPipeline = true;
    if (runner.isAnotherProgram()) {
      info.profile = "stock";
      info.batchSize = optToolBatchSize;
    }
    return info;
  }

  mutable llvm::StringMap<std::string> completed;
  mutable llvm::StringMap<Plan> plans;
};

class StockPassSubject : public PipelineSubject {
public:
  StockPassSubject(const StockPass &row, std::shared_ptr<PassRunner> runner)
      : PipelineSubject({.name = "mlir/" + row.name,
                         .summary = summarize(row),
                         .profile = "stock",
                         .weight = row.weight},
                        std::move(runner)),
        row(row) {}

  std::string choosePipeline(Random &random) const override {
    return complete(drawOptions(row, random));
  }

private:
  static std::string summarize(const StockPass &row) {
    const PassInfo *info = PassInfo::lookup(row.name);
    return info ? info->getPassDescription().split('\n').first.str() : "";
  }

  const StockPass &row;
};

/// One pass makes input for the next that no generator would.
class ChainSubject : public PipelineSubject {
public:
  explicit ChainSubject(std::shared_ptr<PassRunner> runner)
      : PipelineSubject({.name = "mlir/chain",
                         .summary = "Two to four stock passes in a row",
                         .profile = "stock",
                         .weight = 4},
                        std::move(runner)) {}

  std::string choosePipeline(Random &random) const override {
    Pipeline chain;
    for (int64_t left = random.between(2, 4); left > 0; --left) {
      ArrayRef<StockPass> rows = getStockPasses();
      const StockPass &row = rows[random.below(rows.size())];
      llvm::append_range(
          chain.stages,
          cantFail(Pipeline::parse(complete(drawOptions(row, random)))).stages);
    }
    return chain.str();
  }
};

/// Leaves the work to the round-trip property.
class RoundTripSubject : public Subject {
public:
  RoundTripSubject()
      : Subject({.name = roundTripSubjectName.str(),
                 .summary = "Printing IR and parsing it back",
                 .profile = "stock",
                 .weight = 4}) {}

  std::string choosePipeline(Random &) const override {
    return Pipeline().str();
  }
  Verdict run(Trial &trial) const override {
    trial.promises.roundTrips = trial.answered = true;
    return Verdict::holds();
  }
};
} // namespace

Plan::Plan(StringRef text) {
  Pipeline pipeline = cantFail(Pipeline::parse(text)), segment;
  promises.pureMotion = promises.hoistsInvariants = true;
  for (const Pipeline::Stage &stage : pipeline.stages) {
    const StockPass *row = findRow(stage.pass);
    promises.pureMotion &= row && row->promises.pureMotion;
    promises.hoistsInvariants &= row && row->promises.hoistsInvariants;
    promises.freesBuffers = freesBuffers(stage.pass, promises.freesBuffers);
    // The first pass meets the case as it was generated.
    if (row && segments.empty())
      shapes = row->shapes;
    if (segments.empty() || (row && row->findUnmetPrecondition)) {
      segments.push_back({row, ""});
      segment.stages.clear();
    }
    segment.stages.push_back(stage);
    segments.back().pipeline = segment.str();
  }
  if (segments.empty())
    segments.push_back({nullptr, segment.str()});
}

Verdict PipelineSubject::run(Trial &trial) const {
  const Plan &plan =
      plans.try_emplace(trial.pipeline, trial.pipeline).first->second;
  trial.promises = plan.promises;
  for (const Plan::Segment &segment : plan.segments) {
    if (&segment != &plan.segments.front() && !verifiesQuietly(trial.after))
      break;
    if (const StockPass *row = segment.first; row && row->findUnmetPrecondition)
      if (StringRef reason = row->findUnmetPrecondition(trial.after);
          !reason.empty())
        return Verdict::inconclusive(row->name + ": " + reason.str());
    Verdict verdict = runner->run(trial, segment.pipeline);
    if (verdict.status != Verdict::Status::Holds)
      return verdict;
  }
  return Verdict::holds();
}

void regionfuzz::registerPassSubjects(
    Registry &registry, const std::shared_ptr<PassRunner> &runner) {
  for (const StockPass &row : getStockPasses())
    registry.addSubject(std::make_unique<StockPassSubject>(row, runner));
  registry.addSubject(std::make_unique<ChainSubject>(runner));
  registry.addSubject(std::make_unique<RoundTripSubject>());
  registry.addSubject(std::make_unique<PipelineSubject>(
      SubjectInfo{pipelineSubjectName.str(),
                  "What --pass-pipeline or the case itself names"},
      runner));
}
