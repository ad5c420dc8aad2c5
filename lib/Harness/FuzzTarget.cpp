//===- FuzzTarget.cpp - Plain libFuzzer targets ---------------------------===//

#include "regionfuzz/Harness/FuzzTarget.h"
#include "lib/Cases/CaseFile.h"
#include "lib/Core/CaseText.h"
#include "lib/Core/Pipeline.h"
#include "lib/Engine/Engine.h"
#include "lib/Engine/Sources/Mutation.h"
#include "llvm/Support/GlobPattern.h"
#include "llvm/Support/xxhash.h"

using namespace mlir;
using namespace regionfuzz;

[[gnu::used, gnu::section("__libfuzzer_extra_counters")]] alignas(
    64) static uint8_t extraCounters[FeatureMap::size];

struct FuzzTarget::Impl {
  /// A context grows with each case.
  void renewNowAndThen() {
    if (uses++ % 1000 == 0)
      bench = std::make_unique<Workbench>(harness.getRegistry(), shared);
  }

  std::optional<Check> read(ArrayRef<uint8_t> input);

  Harness harness;
  std::vector<Target> targets;
  SharedState shared;
  std::unique_ptr<Workbench> bench;
  uint64_t uses = 0;
};

FuzzTarget::FuzzTarget(StringRef subjects, function_ref<void(Harness &)> setUp)
    : impl(new Impl) {
  setUp(impl->harness);
  llvm::GlobPattern glob =
      cantFail(llvm::GlobPattern::create(subjects, /*MaxSubPatterns=*/64));
  for (const Subject &subject : impl->harness.getRegistry().getSubjects())
    if (const SubjectInfo &info = subject.getInfo();
        info.outOfReach.empty() ? glob.match(info.name) : subjects == info.name)
      impl->targets.push_back({&subject});
  if (impl->targets.empty())
    llvm::reportFatalUsageError("no subject matches '" + subjects + "'");
}

FuzzTarget::~FuzzTarget() = default;

/// A case that names none of our subjects goes to one that its bytes choose.
std::optional<Check> FuzzTarget::Impl::read(ArrayRef<uint8_t> input) {
  StoredCase stored = parseCase(*bench, toStringRef(input));
  if (stored.ir.empty() || !stored.error.empty())
    return std::nullopt;
  uint64_t hash = llvm::xxh3_64bits(input);
  auto named = llvm::find_if(targets, [&](const Target &target) {
    return target.subject->getInfo().name == stored.subject;
  });
  Target target =
      named != targets.end() ? *named : targets[hash % targets.size()];
  if (named != targets.end() && !stored.pipelines.empty() &&
      !errorToBool(Pipeline::parse(stored.pipelines[0]).takeError()))
    target.pipeline = stored.pipelines[0];
  Check check = makeCheck(Settings(), target, hash);
  check.ir = stored.ir;
  check.seed = stored.seed;
  return check;
}

int FuzzTarget::run(ArrayRef<uint8_t> input) {
  impl->renewNowAndThen();
  std::optional<Check> check = impl->read(input);
  if (!check)
    return -1;
  check->wantsFeedback = true;
  Result result = impl->bench->run(*check);
  if (result.isViolated()) {
    // ClusterFuzz takes the first line for the crash state.
    llvm::errs() << "ASSERTION FAILED: " << result.property << " in "
                 << check->subject << '\n'
                 << result.rule << '\n'
                 << result.detail << '\n';
    std::abort();
  }
  impl->shared.features.forEach(
      [](size_t feature) { extraCounters[feature] = 1; });
  return 0;
}

size_t FuzzTarget::mutate(ArrayRef<uint8_t> input, ArrayRef<uint8_t> donor,
                          MutableArrayRef<uint8_t> out, unsigned seed) {
  impl->renewNowAndThen();
  Random random(seed);
  std::optional<Check> base =
      random.oneIn(2) ? impl->read(input) : std::nullopt;
  Target target =
      base ? Target{impl->harness.getRegistry().findSubject(base->subject)}
           : random.pick(impl->targets);
  Check check = makeCheck(Settings(), target, random.next());
  if (base)
    check.ir =
        mutateCase(*impl->bench,
                   {*base, impl->read(donor).value_or(Check()), check.recipe});
  // Without -max_len, libFuzzer has room for 4 KiB or the largest seed.
  for (; check.recipe.ops > 0; check.recipe.ops /= 2, check.ir.clear()) {
    std::string text =
        formatCase(check, toFaithfulText(*impl->bench->load(check)));
    if (text.size() <= out.size())
      return llvm::copy(text, out.begin()) - out.begin();
  }
  return std::min(input.size(), out.size());
}
