//===- Feedback.cpp - What a check did, as features -----------------------===//

#include "lib/Runner/Feedback.h"
#include "lib/Core/Compare.h"
#include "lib/Core/Execution.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "regionfuzz/Core/Identity.h"
#include "regionfuzz/Core/Random.h"
#include "llvm/Object/ObjectFile.h"
#include "llvm/Support/xxhash.h"
#include <dlfcn.h>
#include <link.h>

using namespace mlir;
using namespace regionfuzz;

// The linker defines these when some of the program is instrumented.
// NOLINTBEGIN(readability-identifier-naming)
extern "C" [[gnu::weak]] uint8_t __start___sancov_cntrs[],
    __stop___sancov_cntrs[];
// NOLINTEND(readability-identifier-naming)

static SmallVector<MutableArrayRef<uint8_t>> &getCounters() {
  static SmallVector<MutableArrayRef<uint8_t>> counters = {
      {__start___sancov_cntrs, __stop___sancov_cntrs}};
  return counters;
}

bool regionfuzz::watchCoverageOf(StringRef library) {
  link_map *loaded = nullptr;
  void *handle = dlopen(library.str().c_str(), RTLD_LAZY | RTLD_NOLOAD);
  if (!handle || dlinfo(handle, RTLD_DI_LINKMAP, &loaded) != 0)
    return false;
  auto file = llvm::expectedToOptional(
      llvm::object::ObjectFile::createObjectFile(loaded->l_name));
  if (!file)
    return false;
  for (llvm::object::SectionRef section : file->getBinary()->sections()) {
    if (llvm::expectedToOptional(section.getName()) != "__sancov_cntrs")
      continue;
    getCounters().emplace_back(
        reinterpret_cast<uint8_t *>(loaded->l_addr + section.getAddress()),
        section.getSize());
    return true;
  }
  return false;
}

// Sanitizers put red zones between the counters of two files.
[[gnu::no_sanitize("address")]] void
regionfuzz::resetFeedback(FeatureMap &features) {
  features.clear();
  for (MutableArrayRef<uint8_t> counters : getCounters())
    for (uint8_t &counter : counters)
      if (counter)
        counter = 0;
}

[[gnu::no_sanitize("address")]] void
regionfuzz::addCoverage(FeatureMap &features) {
  uint64_t edge = 0;
  for (MutableArrayRef<uint8_t> counters : getCounters())
    for (uint8_t count : counters)
      if (++edge; count)
        features.add(Random::mix(edge, llvm::Log2_32(count) / 2));
}

[[gnu::used, gnu::section("__libfuzzer_extra_counters")]] alignas(
    64) static uint8_t extraCounters[FeatureMap::size];

void regionfuzz::reportToLibFuzzer(ArrayRef<uint32_t> features) {
  for (uint32_t feature : features)
    extraCounters[feature % FeatureMap::size] = 1;
}

static uint64_t hashName(Operation *op) {
  return op ? llvm::xxh3_64bits(op->getName().getStringRef()) : 0;
}

/// Calls `callback` with each op of the case that is among `changed`, and does
/// not look inside it.
static void
forEachOutermost(const Trial &trial, const llvm::DenseSet<Location> &changed,
                 llvm::function_ref<void(Operation *, bool isGone)> callback) {
  if (changed.empty())
    return;
  IdentityMap survivors(trial.after);
  ModuleOp(trial.before)
      .getBodyRegion()
      .walk<WalkOrder::PreOrder>([&](Operation *op) {
        // Nearly every change of a function is one within it.
        if (!changed.contains(op->getLoc()) || isa<FunctionOpInterface>(op))
          return WalkResult::advance();
        callback(op, /*isGone=*/!survivors.find(op));
        return WalkResult::skip();
      });
}

void regionfuzz::addChanges(FeatureMap &features, StringRef subject,
                            const Trial &trial) {
  if (!trial.changed)
    return;
  uint64_t ofSubject = llvm::xxh3_64bits(subject);
  forEachOutermost(trial, trial.rewritten, [&](Operation *op, bool isGone) {
    uint64_t what = Random::mix(hashName(op), isGone);
    uint64_t here = Random::mix(ofSubject, what);
    // Many subjects rewrite the same ops, so their context counts for none.
    if (op->getNumRegions() == 0) {
      features.add(here);
      features.add(Random::mix(what, hashName(op->getParentOp())));
      if (op->getNumOperands() != 0)
        features.add(
            Random::mix(~what, hashName(op->getOperand(0).getDefiningOp())));
      return;
    }
    features.add(Random::mix(here, hashName(op->getParentOp()) +
                                       std::min(op->getNumResults(), 2U)));
    for (Region &region : op->getRegions())
      for (Operation &nested : region.getOps())
        if (nested.getNumRegions() != 0 || !isMemoryEffectFree(&nested))
          features.add(Random::mix(~here, hashName(&nested)));
  });
}

/// Returns how many regions deep `op` is nested within itself.
static unsigned getHeight(Operation *op) {
  unsigned height = 0;
  for (Region &region : op->getRegions())
    for (Operation &nested : region.getOps())
      height = std::max(height, 1 + getHeight(&nested));
  return height;
}

static uint32_t hashContext(Operation *op) {
  uint64_t hash = Random::mix(op->getNumOperands(), op->getNumResults());
  for (Value operand : op->getOperands()) {
    auto shaped = dyn_cast<ShapedType>(operand.getType());
    // A sum, so that a long list of indices has few forms.
    if (!operand.getType().isIndex() || op->getNumOperands() < 4)
      hash += Random::mix(hashName(operand.getDefiningOp()),
                          shaped && shaped.hasRank()
                              ? 2 * shaped.getRank() + shaped.hasStaticShape()
                              : -1);
  }
  return hash;
}

std::vector<CheckTrace::Site>
regionfuzz::listVisitedOps(const Trial &trial, const PatternsByOp &patterns) {
  std::vector<CheckTrace::Site> sites;
  if (patterns.empty() && trial.rewritten.empty())
    return sites;
  const auto &byUser = trial.execution->changedByUser;
  llvm::SmallDenseMap<Operation *, bool, 16> isGone;
  forEachOutermost(trial, byUser ? *byUser : trial.rewritten,
                   [&](Operation *op, bool gone) {
                     // A pattern edits the users of what it replaces.
                     if (gone || patterns.empty())
                       isGone[op] = gone;
                   });
  if (!isGone.empty())
    for (Operation *op : findDeadOps(trial.before))
      isGone.erase(op);
  // What a pattern makes takes the location of its op, and tells its rare
  // branches from the frequent ones.
  llvm::SmallDenseMap<Location, uint64_t, 16> made;
  if (llvm::any_of(llvm::make_second_range(patterns), std::identity()))
    trial.after->walk([&](Operation *op) {
      if (patterns.lookup(op->getLoc()) != 0 &&
          !op->hasTrait<OpTrait::ConstantLike>())
        made[op->getLoc()] = hashName(op);
    });
  llvm::SmallDenseMap<uint32_t, unsigned, 32> counts;
  uint32_t number = 0;
  ModuleOp(trial.before).walk<WalkOrder::PreOrder>([&](Operation *op) {
    auto tried = patterns.find(op->getLoc());
    uint32_t pattern = tried == patterns.end() ? 0 : tried->second;
    bool hasChanged = pattern != 0 || isGone.lookup(op);
    // The top bit would make some the special keys of a DenseMap.
    uint32_t kind =
        Random::mix(hashName(op) + made.lookup(op->getLoc()),
                    pattern + hasChanged * (1 + std::min(getHeight(op), 3U))) >>
        33;
    if ((tried != patterns.end() || isGone.contains(op)) &&
        !op->hasTrait<OpTrait::ConstantLike>() && counts[kind]++ < 3)
      sites.push_back({kind, hashContext(op), number, hasChanged});
    ++number;
  });
  return sites;
}
