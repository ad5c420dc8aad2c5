//===- Accept.cpp - The command accept ------------------------------------===//

#include "lib/Engine/Summary.h"
#include "lib/System/Files.h"
#include "lib/Triage/FaultFile.h"
#include "lib/Triage/Store.h"
#include "tools/regionfuzz/Options.h"
#include "tools/regionfuzz/Output.h"
#include "tools/regionfuzz/Setup.h"

using namespace llvm;
using namespace regionfuzz;

/// Returns the findings in `folder` that have failed a run.
static Expected<Findings> loadFailing(const std::string &folder) {
  Findings findings;
  if (Error error = loadFinding(folder, findings))
    return error;
  if (findings.empty())
    if (Error error = loadFindings(folder).moveInto(findings))
      return error;
  Expected<Summary> runs = loadRuns(folder);
  if (!runs)
    return runs.takeError();
  if (findings.empty() && runs->started == 0)
    return createStringError(folder +
                             ": the folder holds no findings and no runs");
  std::erase_if(findings, [&](const auto &entry) {
    auto met = runs->sightings.find(entry.first);
    return met == runs->sightings.end()
               ? !entry.second.documented
               : met->second.known || met->second.preexisting;
  });
  return findings;
}

Expected<int> regionfuzz::runAccept() {
  if (options::paths.empty() || options::baselines.size() != 1)
    return createStringError(
        "accept needs the folder of a run, and one --baseline");
  Findings failing;
  for (const std::string &path : options::paths) {
    Expected<Findings> findings = loadFailing(path);
    if (!findings)
      return findings.takeError();
    failing.merge(*findings);
  }
  const std::string &folder = options::baselines.front();
  if (Error error = makeWritableFolder(folder))
    return error;
  Expected<Findings> listed = loadFindings(folder);
  if (!listed)
    return listed.takeError();
  size_t added = 0;
  for (const auto &[id, finding] : failing) {
    if (listed->contains(id))
      continue;
    if (finding.reduced.empty())
      return createStringError(finding.file + ": the case cannot be read");
    Expected<std::string> path = addFaultFile(getFindingsRoot(folder), finding);
    if (!path)
      return path.takeError();
    say(*path);
    ++added;
  }
  say(formatv("regionfuzz: {0} findings added, and {1} were there already",
              added, failing.size() - added));
  return 0;
}
