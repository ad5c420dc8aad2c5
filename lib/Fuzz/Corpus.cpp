//===- Corpus.cpp - The cases that a campaign keeps -----------------------===//

#include "lib/Fuzz/Corpus.h"
#include "lib/Cases/CaseFile.h"
#include "lib/Core/Pipeline.h"
#include "lib/System/Files.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;
using namespace regionfuzz;

/// Small cases sort first, and so are the ones that pruning keeps.
static std::string nameByContent(StringRef content) {
  return formatv("{0,0+7}-{1}.mlir", content.size(),
                 utohexstr(xxh3_64bits(content), /*LowerCase=*/true, 16));
}

/// A file that a user has added or edited is not named after its content.
static bool wasWrittenByCampaign(const std::string &path) {
  std::optional<std::string> content = expectedToOptional(readFile(path));
  return content && sys::path::filename(path) == nameByContent(*content);
}

Corpus::Corpus(Engine &engine, ArrayRef<std::string> inputs)
    : engine(engine), folder(engine.triage.options.folder + "/corpus"),
      inputs(inputs) {
  if (any_of(inputs, [&](StringRef input) {
        return sys::fs::equivalent(input, folder);
      }))
    folder = engine.triage.options.folder + "/own-corpus";
  refresh();
  oldCount = pending.size();
}

void Corpus::refresh() {
  for (std::string &path : listFolder(folder))
    if (names.insert(path).second)
      pending.push_back(std::move(path));
}

std::optional<Check> Corpus::takeStored() {
  if (pending.empty())
    return std::nullopt;
  std::string path = std::move(pending.front());
  pending.pop_front();
  takenIsOld = oldCount > 0;
  oldCount -= takenIsOld;
  std::optional<Check> check = read(path);
  if (check)
    taken = path;
  return check;
}

std::optional<Check> Corpus::read(const std::string &path) {
  std::vector<StoredCase> cases = readCaseFile(engine.worker, path);
  if (cases.empty() || !cases.front().error.empty())
    return std::nullopt;
  const StoredCase &stored = cases.front();
  std::string pipeline =
      stored.pipelines.empty() ? "" : stored.pipelines.front();
  // The cases of other subjects stay for the runs that have those.
  const Target *target = findTarget(engine.settings, stored.subject, pipeline);
  if (!target || errorToBool(Pipeline::parse(pipeline).takeError()))
    return std::nullopt;
  Check fresh = makeCheck(engine.settings, *target, 0);
  return Check{.subject = stored.subject,
               .pipeline = pipeline,
               .ir = stored.ir,
               .seed = stored.seed,
               .distinctBuffers = fresh.distinctBuffers,
               .toolchain = fresh.toolchain,
               .expectsAllDialects = stored.expectsAllDialects,
               .lowering = fresh.lowering};
}

bool Corpus::mayPrune(const std::string &path) const {
  return wasWrittenByCampaign(path) && !liesInAny(path, inputs);
}

Expected<Corpus::Entry> Corpus::offer(const Check &check,
                                      const std::vector<uint32_t> *features) {
  bool isNew = features && seen.addAll(*features);
  if (std::string path = std::exchange(taken, ""); !path.empty()) {
    // All jobs go through the old files in one order, so they agree on these.
    // A program does not show the patterns that a file may have been kept for.
    if (takenIsOld && features && !check.toolchain.isProgram() &&
        !seenInOld.addAll(*features) && mayPrune(path) &&
        !sys::fs::remove(path))
      names.erase(path);
    return Entry{isNew ? path : ""};
  }
  std::optional<std::string> text =
      isNew ? printCase(engine.worker, check) : std::nullopt;
  if (!text)
    return Entry();
  std::string content = formatCase(check, *text);
  std::string path = folder + "/" + nameByContent(content);
  names.insert(path);
  if (Error error = writeAtomically(path, content))
    return error;
  return Entry{path, /*isAdded=*/true};
}
