//===- Harness.cpp - Testing a transform from C++ -------------------------===//

#include "regionfuzz/Harness/Harness.h"
#include "lib/Cases/CaseFile.h"
#include "lib/Harness/Defaults.h"
#include "lib/Harness/HarnessImpl.h"

using namespace mlir;
using namespace regionfuzz;

static_assert(Policy::defaultMinCompared == 25, "update Harness::Options");

namespace {

class TransformSubject : public Subject {
public:
  TransformSubject(std::string name,
                   std::function<LogicalResult(ModuleOp)> transform,
                   Promises promises)
      : Subject({std::move(name), "A C++ callable"}),
        transform(std::move(transform)), promises(promises) {}

  Verdict run(Trial &trial) const override {
    trial.promises = promises;
    return succeeded(transform(trial.after))
               ? Verdict::holds()
               : Verdict::inconclusive("the transform declined the case");
  }

private:
  std::function<LogicalResult(ModuleOp)> transform;
  Promises promises;
};

} // namespace

static Check toCheck(const Case &given) {
  return {given.subject, given.pipeline, given.ir, {}, given.seed};
}

std::string Case::str() const { return formatCase(toCheck(*this), ir); }

Engine &Harness::Impl::getEngine() {
  if (engine)
    return *engine;
  settings = {};
  settings.registry = &registry;
  settings.timeout = options.timeout;
  Triage::Options &triage = settings.triage;
  triage.stores = false;
  triage.examinesAll = reducesAll;
  triage.examining.seconds = options.shrinkSeconds;
  triage.examining.bareDrivers = listBareDrivers();
  triage.examining.isStock = [this](const Fault &fault) {
    return isExtended ? showsInStockMLIR(fault)
                      : runsOnlyStockCode(fault.check);
  };
  if (llvm::Error error = loadBaseline(triage.baseline, options.baselines,
                                       !options.noBaseline, settings.toolchain))
    llvm::reportFatalUsageError(std::move(error));
  return engine.emplace(settings);
}

TaskResult Harness::Impl::check(const Task &task) {
  getEngine().triage.options.baseline.excusesStock =
      !options.noBaseline && !runsOnlyStockCode(task.check);
  return engine->check(task);
}

Conclusion Harness::Impl::conclude(const Subject *named) {
  Results results = engine ? engine->getResults() : Results();
  engine.reset();
  Policy policy = {.minCompared = options.minCompared};
  if (named) {
    const std::string &name = named->getInfo().name;
    results.summary.subjects[name].label = name;
    policy.named = {name};
  }
  return policy.conclude(results);
}

Harness::Harness() : impl(new Impl) {
  registerDefaults(impl->registry, Toolchain());
}

Harness::~Harness() = default;

Registry &Harness::getRegistry() {
  impl->isExtended = true;
  return impl->registry;
}

Harness::Options &Harness::getOptions() { return impl->options; }

void Harness::addTransform(std::string name,
                           std::function<LogicalResult(ModuleOp)> transform,
                           Promises promises) {
  getRegistry().addSubject(std::make_unique<TransformSubject>(
      std::move(name), std::move(transform), promises));
  if (impl->engine) {
    impl->engine->dispatcher.stop();
  }
}

static const Subject &getSubject(const Registry &registry, StringRef name) {
  const Subject *subject = registry.findSubject(name);
  if (!subject)
    llvm::reportFatalUsageError("unknown subject '" + name + "'");
  return *subject;
}

Case Harness::generate(StringRef subject, uint64_t seed, unsigned ops) {
  Settings settings;
  settings.seed = seed;
  settings.ops = ops;
  Check check = makeCheck(settings, {&getSubject(impl->registry, subject)}, 0);
  std::optional<std::string> text = printCase(impl->getEngine().worker, check);
  if (!text)
    llvm::reportFatalInternalError("the generator crashed on seed " +
                                   Twine(seed));
  return {check.subject, check.pipeline, *text, check.seed};
}

Judgement Harness::check(const Case &tested) {
  Task task = {{&getSubject(impl->registry, tested.subject), tested.pipeline},
               toCheck(tested)};
  TaskResult done = impl->check(task);
  const Result &result = done.result;
  Judgement judgement = {{result.status, result.rule, result.detail},
                         result.kind,
                         result.property,
                         result.changed,
                         result.exercised};
  if (done.findings.empty())
    return judgement;
  auto isNew = [](const Finding *finding) { return finding->failsRun(); };
  auto failing = llvm::find_if(done.findings, isNew);
  judgement.known = failing == done.findings.end();
  const Finding &finding = judgement.known ? *done.findings.front() : **failing;
  impl->lastFailure = tested.str();
  impl->lastReduced = finding.reduced;
  if (judgement.known && finding.stock && !runsOnlyStockCode(task.check))
    judgement.verdict =
        Verdict::inconclusive(stockFailureReason.str(), result.detail);
  return judgement;
}

std::optional<Case> Harness::shrink(const Case &failing) {
  if (failing.isReduced || (impl->lastFailure != failing.str() &&
                            !check(failing).verdict.isViolated()))
    return std::nullopt;
  Worker &worker = impl->getEngine().worker;
  StoredCase stored = parseCase(worker, impl->lastReduced);
  if (stored.ir.empty())
    return std::nullopt;
  Case reduced = {stored.subject,
                  stored.pipelines.empty() ? "" : stored.pipelines.front(),
                  stored.ir, stored.seed, /*isReduced=*/true};
  reduced.ir = printCase(worker, toCheck(reduced)).value_or(stored.ir);
  return reduced;
}

RunJudgement Harness::conclude(StringRef subject) {
  Conclusion conclusion = impl->conclude(&getSubject(impl->registry, subject));
  return {conclusion.exitCode == Green, conclusion.sentence};
}
