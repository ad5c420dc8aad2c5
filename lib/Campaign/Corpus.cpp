//===- Corpus.cpp - The cases that a campaign keeps -----------------------===//

#include "lib/Campaign/Corpus.h"
#include "lib/Core/Pipeline.h"
#include "lib/Runner/CaseFile.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;
using namespace regionfuzz;

Corpus::Corpus(Campaign &campaign)
    : campaign(campaign), folder(campaign.merger.options.folder + "/corpus") {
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
  StoredCase stored = readCaseFile(campaign.worker, path).front();
  Check check = {stored.subject,
                 stored.pipelines.empty() ? "" : stored.pipelines.front(),
                 stored.ir,
                 {},
                 stored.seed};
  // The cases of other subjects stay for the runs that have those.
  bool isOurs = any_of(campaign.settings.targets, [&](const Target &target) {
    return target.subject->getInfo().name == check.subject &&
           (target.pipeline.empty() || target.pipeline == check.pipeline);
  });
  if (!stored.error.empty() || !isOurs ||
      errorToBool(Pipeline::parse(check.pipeline).takeError()))
    return std::nullopt;
  taken = path;
  return check;
}

template <typename Features>
static bool addFeatures(Features &seen, const Features &features) {
  uint64_t fresh = 0;
  for (size_t word = 0; word < seen.size(); ++word) {
    fresh |= features[word] & ~seen[word];
    seen[word] |= features[word];
  }
  return fresh != 0;
}

Expected<bool> Corpus::offer(const Check &check, const Board *board) {
  bool isNew = board && addFeatures(seen, board->features);
  if (std::string path = std::exchange(taken, ""); !path.empty()) {
    // All jobs go through the old files in one order, so they agree on these.
    if (takenIsOld && board && !addFeatures(seenInOld, board->features) &&
        !sys::fs::remove(path))
      names.erase(path);
    return false;
  }
  std::optional<std::string> text =
      isNew ? printCase(campaign.worker, check) : std::nullopt;
  if (!text)
    return false;
  std::string content = formatCase(check, *text);
  // Small cases sort first, and so are the ones that pruning keeps.
  std::string path =
      formatv("{0}/{1,0+7}-{2}.mlir", folder, content.size(),
              utohexstr(xxh3_64bits(content), /*LowerCase=*/true, 16));
  names.insert(path);
  if (Error error = writeAtomically(path, content))
    return error;
  return true;
}
