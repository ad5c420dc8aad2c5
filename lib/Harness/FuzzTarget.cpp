//===- FuzzTarget.cpp - Plain libFuzzer targets ---------------------------===//

#include "regionfuzz/Harness/FuzzTarget.h"
#include "lib/Cases/CaseFile.h"
#include "lib/Engine/Sources/CaseEditor.h"
#include "lib/Harness/Defaults.h"
#include "lib/Harness/HarnessImpl.h"
#include "lib/Runner/Feedback.h"
#include "lib/System/Text.h"
#include "llvm/Support/xxhash.h"
#include <unistd.h>

using namespace llvm;
using namespace regionfuzz;

/// ClusterFuzz replays single crashes, and starts a target for a few inputs to
/// see that it works. Such a run claims nothing of its subjects.
static constexpr uint64_t fewestMutantsToJudge = 20;

struct FuzzTarget::Impl {
  Worker &getWorker() { return harness.impl->getEngine().worker; }
  std::optional<Task> read(ArrayRef<uint8_t> input);
  static void concludeAtExit();

  Harness harness;
  std::vector<const Subject *> subjects;
  /// The one subject, if it was asked for by name.
  const Subject *named = nullptr;
  CaseEditor editor;
  uint64_t mutants = 0;
  static inline Impl *running = nullptr;
};

/// libFuzzer has no hook for the end of a run, and calls `exit`.
void FuzzTarget::Impl::concludeAtExit() {
  Impl *ended = std::exchange(running, nullptr);
  if (!ended || ended->mutants < fewestMutantsToJudge)
    return;
  Conclusion conclusion = ended->harness.impl->conclude(ended->named);
  errs() << "regionfuzz: " << toPrintable(conclusion.sentence) << '\n';
  if (conclusion.exitCode != Green)
    _exit(conclusion.exitCode);
}

FuzzTarget::FuzzTarget(StringRef subjects,
                       llvm::function_ref<void(Harness &)> setUp)
    : impl(new Impl) {
  setUp(impl->harness);
  impl->harness.impl->reducesAll = false;
  const Registry &registry = impl->harness.impl->registry;
  impl->subjects = expectedToOptional(matchSubjects(registry, subjects))
                       .value_or(std::vector<const Subject *>());
  if (impl->subjects.empty())
    reportFatalUsageError("no subject matches '" + subjects + "'");
  impl->named = registry.findSubject(subjects);
  Impl::running = impl.get();
  std::atexit(Impl::concludeAtExit);
}

FuzzTarget::~FuzzTarget() {
  if (Impl::running == impl.get())
    Impl::running = nullptr;
}

/// A case that names none of our subjects goes to one that its bytes choose.
std::optional<Task> FuzzTarget::Impl::read(ArrayRef<uint8_t> input) {
  StoredCase stored = parseCase(getWorker(), toStringRef(input));
  if (stored.ir.empty() || !stored.error.empty())
    return std::nullopt;
  uint64_t hash = xxh3_64bits(input);
  const Subject *own = harness.impl->registry.findSubject(stored.subject);
  Target target = {
      is_contained(subjects, own) ? own : subjects[hash % subjects.size()]};
  if (target.subject == own && !stored.pipelines.empty() &&
      !errorToBool(Pipeline::parse(stored.pipelines[0]).takeError()))
    target.pipeline = stored.pipelines[0];
  Check check = makeCheck(Settings(), target, hash);
  check.ir = stored.ir;
  check.seed = stored.seed;
  check.wantsFeedback = true;
  return Task{target, check};
}

int FuzzTarget::run(ArrayRef<uint8_t> input) {
  std::optional<Task> task = impl->read(input);
  if (!task)
    return -1;
  TaskResult done = impl->harness.impl->check(*task);
  for (const Finding *finding : done.findings) {
    if (!finding->failsRun())
      continue;
    // ClusterFuzz takes the first line for the crash state.
    errs() << toPrintable(
        formatv("ASSERTION FAILED: {0} in {1}\n{2}\n{3}\n\n{4}",
                finding->property, task->check.subject, summarize(*finding),
                finding->detail, finding->reduced)
            .str());
    std::abort();
  }
  // The mutants of a failing case would fail too.
  if (done.findings.empty())
    reportToLibFuzzer(done.features);
  return 0;
}

size_t FuzzTarget::mutate(ArrayRef<uint8_t> input, ArrayRef<uint8_t> donor,
                          MutableArrayRef<uint8_t> out, unsigned seed) {
  ++impl->mutants;
  Random random(seed);
  std::optional<Task> base = random.oneIn(2) ? impl->read(input) : std::nullopt;
  Target target = {base ? base->target.subject : random.pick(impl->subjects)};
  Check check = makeCheck(Settings(), target, random.next());
  if (base) {
    std::optional<Task> other =
        donor.empty() ? std::nullopt : impl->read(donor);
    check.ir = impl->editor
                   .mutate(impl->getWorker(), base->check,
                           other ? other->check : Check(), check.recipe)
                   .value_or("");
  }
  // Without -max_len, libFuzzer has room for 4 KiB or the largest seed.
  for (; check.recipe.ops > 0; check.recipe.ops /= 2, check.ir.clear()) {
    std::string text =
        formatCase(check, printCase(impl->getWorker(), check).value_or(""));
    if (text.size() <= out.size())
      return copy(text, out.begin()) - out.begin();
  }
  return std::min(input.size(), out.size());
}
