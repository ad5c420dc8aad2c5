//===- PassSubjects.cpp - Pass pipelines as subjects ----------------------===//

#include "lib/Subjects/PassSubjects.h"
#include "lib/Core/CaseText.h"
#include "lib/Subjects/PassRunner.h"
#include "lib/Subjects/StockPasses.h"
#include "mlir/Pass/PassRegistry.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace regionfuzz;

/// A run has a toolchain or two, and keeps their runners to its end.
static PassRunner &getRunner(const Toolchain &toolchain) {
  static auto *runners =
      new std::map<std::pair<std::string, std::vector<std::string>>,
                   std::unique_ptr<PassRunner>>;
  std::unique_ptr<PassRunner> &runner =
      (*runners)[{toolchain.program, toolchain.arguments}];
  if (!runner)
    runner = toolchain.isProgram() ? createProgramRunner(toolchain)
                                   : createInProcessRunner();
  return *runner;
}

llvm::Expected<std::string>
regionfuzz::completePipeline(const Toolchain &toolchain, StringRef text) {
  return getRunner(toolchain).complete(text);
}

const StockPass *regionfuzz::findStockPass(StringRef pass) {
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

  void describe(Execution &execution) const {
    execution.ownsFolds = ownsFolds;
    execution.borrowsCanonicalization = isStock;
  }

  struct Segment {
    const StockPass *first;
    std::string pipeline;
  };
  std::vector<Segment> segments;
  Promises promises;
  std::vector<std::string> shapes;
  bool ownsFolds = false, isStock = true;
};

class PipelineSubject : public Subject {
public:
  /// Pipelines are drawn for `toolchain`, and run on that of each trial.
  PipelineSubject(SubjectInfo info, const Toolchain &toolchain)
      : Subject(adapt(std::move(info))), toolchain(toolchain) {}

  void anticipate(ArrayRef<Trial> trials) const override {
    const Plan &plan = getPlan(trials.front().pipeline);
    plan.describe(*trials.front().execution);
    getRunner(trials.front().execution->toolchain)
        .anticipate(trials, plan.segments.front().pipeline);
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
      entry->second =
          llvm::expectedToOptional(completePipeline(toolchain, text))
              .value_or(cantFail(Pipeline::parse(text)).str());
    return entry->second;
  }

private:
  static SubjectInfo adapt(SubjectInfo info) {
    info.runsPipeline = true;
    return info;
  }
  const Plan &getPlan(StringRef pipeline) const {
    return plans.try_emplace(pipeline, pipeline).first->second;
  }

  Toolchain toolchain;
  mutable llvm::StringMap<std::string> completed;
  mutable llvm::StringMap<Plan> plans;
};

class StockPassSubject : public PipelineSubject {
public:
  StockPassSubject(const StockPass &row, const Toolchain &toolchain)
      : PipelineSubject({.name = "mlir/" + row.name,
                         .summary = summarize(row),
                         .profile = "stock",
                         .weight = row.weight},
                        toolchain),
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
  explicit ChainSubject(const Toolchain &toolchain)
      : PipelineSubject({.name = "mlir/chain",
                         .summary = "Two to four stock passes in a row",
                         .profile = "stock",
                         .weight = 4},
                        toolchain) {}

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
    const StockPass *row = findStockPass(stage.pass);
    promises.pureMotion &= row && row->promises.pureMotion;
    promises.hoistsInvariants &= row && row->promises.hoistsInvariants;
    promises.freesBuffers = freesBuffers(stage.pass, promises.freesBuffers);
    ownsFolds |= row && row->ownsFolds;
    isStock &= isStockPass(stage.pass);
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
  const Plan &plan = getPlan(trial.pipeline);
  plan.describe(*trial.execution);
  trial.promises = plan.promises;
  for (const Plan::Segment &segment : plan.segments) {
    if (&segment != &plan.segments.front() && !verifiesQuietly(trial.after))
      break;
    if (const StockPass *row = segment.first; row && row->findUnmetPrecondition)
      if (StringRef reason = row->findUnmetPrecondition(trial.after);
          !reason.empty())
        return Verdict::inconclusive(row->name + ": " + reason.str());
    Verdict verdict =
        getRunner(trial.execution->toolchain).run(trial, segment.pipeline);
    if (verdict.status != Verdict::Status::Holds)
      return verdict;
  }
  return Verdict::holds();
}

void regionfuzz::registerPassSubjects(Registry &registry,
                                      const Toolchain &toolchain) {
  for (const StockPass &row : getStockPasses())
    registry.addSubject(std::make_unique<StockPassSubject>(row, toolchain));
  registry.addSubject(std::make_unique<ChainSubject>(toolchain));
  registry.addSubject(std::make_unique<RoundTripSubject>());
  registry.addSubject(std::make_unique<PipelineSubject>(
      SubjectInfo{pipelineSubjectName.str(),
                  "What --pass-pipeline or the case itself names"},
      toolchain));
}

bool regionfuzz::hasOnlyStockPasses(StringRef pipeline) {
  return Plan(pipeline).isStock;
}

std::vector<std::string> regionfuzz::listBareDrivers() {
  // No pattern has this label.
  std::string pass =
      llvm::find_if(getStockPasses(),
                    [](const StockPass &row) { return row.ownsFolds; })
          ->name +
      "{enable-patterns=none";
  return {"builtin.module(" + pass + "})",
          "builtin.module(" + pass +
              " top-down=false region-simplify=aggressive})"};
}
