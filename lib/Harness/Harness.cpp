//===- Harness.cpp - Testing a transform from C++ -------------------------===//

#include "regionfuzz/Harness/Harness.h"
#include "lib/Cases/CaseFile.h"
#include "lib/Engine/Engine.h"
#include "lib/Harness/Defaults.h"
#include "lib/Reduce/Reducer.h"
#include "lib/Triage/Confirm.h"

using namespace mlir;
using namespace regionfuzz;

struct Harness::Impl {
  Worker &getWorker() { return worker ? *worker : worker.emplace(registry); }

  Registry registry;
  std::optional<Worker> worker;
};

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

Harness::Harness() : impl(new Impl) {
  registerDefaults(impl->registry, Toolchain());
}

Harness::~Harness() = default;

Registry &Harness::getRegistry() { return impl->registry; }

void Harness::addTransform(std::string name,
                           std::function<LogicalResult(ModuleOp)> transform,
                           Promises promises) {
  impl->registry.addSubject(std::make_unique<TransformSubject>(
      std::move(name), std::move(transform), promises));
  if (impl->worker)
    impl->worker->retire();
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
  std::optional<std::string> text = printCase(impl->getWorker(), check);
  if (!text)
    llvm::reportFatalInternalError("the generator crashed on seed " +
                                   Twine(seed));
  return {check.subject, check.pipeline, *text, check.seed};
}

Judgement Harness::check(const Case &tested) {
  getSubject(impl->registry, tested.subject);
  Result result = impl->getWorker().run(toCheck(tested));
  // An earlier case may have spoilt the worker's heap.
  if (result.is(FaultKind::Crash))
    result = impl->worker->run(toCheck(tested));
  return {{result.status, result.rule, result.detail},
          result.kind,
          result.property,
          result.changed};
}

std::optional<Case> Harness::shrink(const Case &failing) {
  std::shared_ptr<Reducer> reducer;
  if (failing.reducer) {
    reducer = std::make_shared<Reducer>(*failing.reducer);
  } else {
    Worker &worker = impl->getWorker();
    Result result = worker.run(toCheck(failing));
    if (!result.isViolated())
      return std::nullopt;
    Fault fault = confirm(worker, toCheck(failing), result);
    if (fault.repeats == Fault::Repeats::Never)
      return std::nullopt;
    reducer = std::make_shared<Reducer>(worker, fault, ExamineOptions().steps);
  }
  if (!reducer->step())
    return std::nullopt;
  const Check &check = reducer->getFault().check;
  return Case{check.subject, check.pipeline,
              printCase(*impl->worker, check).value_or(check.ir), check.seed,
              reducer};
}
