//===- Defaults.cpp - All that regionfuzz comes with ----------------------===//

#include "lib/Harness/Defaults.h"
#include "generators/Generators.h"
#include "lib/Subjects/UtilitySubjects.h"
#include "lib/Triage/FaultFile.h"
#include "lib/Triage/Store.h"
#include "mlir/InitAllDialects.h"
#include "mlir/InitAllExtensions.h"
#include "mlir/InitAllPasses.h"
#include "properties/Properties.h"
#include "regionfuzz/Transforms/Passes.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/GlobPattern.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace regionfuzz;

void regionfuzz::registerDefaults(Registry &registry,
                                  const Toolchain &toolchain) {
  // Registering a pass pipeline twice is a fatal error.
  static bool isFirst = true;
  if (std::exchange(isFirst, false) &&
      !mlir::PassPipelineInfo::lookup("buffer-deallocation-pipeline"))
    mlir::registerAllPasses();
  registerTransformsPasses();
  mlir::registerAllDialects(registry.getDialects());
  mlir::registerAllExtensions(registry.getDialects());
  registerGenerator(registry);
  registerProperties(registry);
  registerUtilitySubjects(registry);
  registerPassSubjects(registry, toolchain);
}

Expected<std::vector<const Subject *>>
regionfuzz::matchSubjects(const Registry &registry, StringRef text) {
  Expected<GlobPattern> glob =
      GlobPattern::create(text, /*MaxSubPatterns=*/256);
  if (!glob)
    return glob.takeError();
  std::vector<const Subject *> inReach, outOfReach;
  for (const Subject &subject : registry.getSubjects())
    if (const SubjectInfo &info = subject.getInfo();
        info.name != pipelineSubjectName && glob->match(info.name))
      (info.outOfReach.empty() ? inReach : outOfReach).push_back(&subject);
  return inReach.empty() ? outOfReach : inReach;
}

bool regionfuzz::runsOnlyStockCode(const Check &check) {
  return check.subject == pipelineSubjectName
             ? hasOnlyStockPasses(check.pipeline)
             : StringRef(check.subject).starts_with("mlir/");
}

bool regionfuzz::showsInStockMLIR(const Fault &seen) {
  if (!runsOnlyStockCode(seen.check))
    return false;
  static Registry *registry = [] {
    auto *stock = new Registry;
    registerDefaults(*stock, Toolchain());
    return stock;
  }();
  if (!registry->findSubject(seen.check.subject))
    return false;
  Fault fault = seen;
  fault.check.toolchain = {};
  // This worker has another heap, on which a fault may depend.
  fault.repeats = Fault::Repeats::Sometimes;
  Worker worker(*registry);
  return any_of(seq(5), [&](int) {
    std::optional<Fault> found = fault.findIn(worker, fault.check);
    return found && failAlike(fault.result, found->result);
  });
}

/// For each file of corpus/findings, its path there and its content, each
/// followed by a null. It is part of the library, so that a user's test needs
/// no path to it.
extern "C" const char regionfuzzDefaultBaseline[];

/// Returns where a person finds those files: installed, or in the source tree.
static std::string findDefaultBaseline() {
  std::string program = sys::fs::getMainExecutable(nullptr, nullptr);
  for (StringRef place :
       {"/../share/regionfuzz/baseline", "/../../corpus/findings"})
    if (SmallString<128> path;
        !sys::fs::real_path(sys::path::parent_path(program) + place, path))
      return path.str().str();
  return "corpus/findings";
}

static Findings parseDefaultBaseline() {
  Findings findings;
  std::string folder = findDefaultBaseline();
  for (const char *next = regionfuzzDefaultBaseline; *next;) {
    StringRef path = next, text = path.end() + 1;
    next = text.end() + 1;
    cantFail(parseFaultFile((folder + "/" + path).str(), text, findings));
  }
  // A fault of one version says nothing of another, where it may be a new one.
  std::erase_if(findings, [](const auto &entry) {
    return entry.second.mlirVersion != LLVM_VERSION_STRING;
  });
  return findings;
}

Error regionfuzz::loadBaseline(Baseline &baseline,
                               ArrayRef<std::string> folders, bool usesDefault,
                               const Toolchain &toolchain) {
  if (usesDefault &&
      (toolchain.version.empty() || toolchain.version == LLVM_VERSION_STRING))
    baseline.stock = FindingIndex(parseDefaultBaseline);
  for (const std::string &folder : folders) {
    Expected<Findings> findings = loadFindings(folder);
    if (!findings)
      return findings.takeError();
    baseline.accepted.merge(std::move(*findings));
  }
  return Error::success();
}
