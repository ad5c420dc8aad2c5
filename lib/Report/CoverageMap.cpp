//===- CoverageMap.cpp - What has not been reached, by name ---------------===//

#include "lib/Coverage/Sources.h"
#include "lib/Engine/Reach.h"
#include "lib/System/Text.h"

using namespace llvm;
using namespace regionfuzz;

/// For each block that ran, a subject that was the first of its job to run it.
using FirstRuns = DenseMap<uint32_t, const std::string *>;

static void addFile(CoverageMap &map, const Binary &binary,
                    const SourceFile &file, const FirstRuns &firstRuns) {
  CoverageMap::Library &library = map.libraries[file.library];
  std::map<std::string, uint64_t> bySubject;
  // Overloads and the instances of a template count as one.
  std::map<std::string, bool> hasRun;
  uint64_t reached = 0;
  for (const SourceFile::Function &function : file.functions) {
    if (!function.name.empty())
      hasRun[function.name] |= firstRuns.contains(function.range.start);
    for (uint32_t block : binary.listBlocks(function.range)) {
      ++library.blocks;
      if (const std::string *subject = firstRuns.lookup(block)) {
        ++library.reached;
        // Any subject runs the templates that the linker has put here.
        reached += !function.name.empty();
        bySubject[*subject] += !function.name.empty();
      }
    }
  }
  // Setting up a dialect runs a few blocks of many files.
  if (constexpr uint64_t leastBlocks = 16; reached < leastBlocks)
    return;
  for (const auto &[subject, count] : bySubject)
    for (const auto &[name, ran] : hasRun)
      if (!ran && 4 * count >= reached)
        map.subjects[subject].neverRan[file.name].push_back(name);
}

CoverageMap CoverageMap::make(const Reach &reach) {
  CoverageMap map;
  std::map<Reach::Library, FirstRuns> libraries;
  for (const auto &[name, subject] : reach.subjects) {
    for (const auto &[pattern, tries] : subject.patterns)
      if (tries.applied == 0)
        map.subjects[name].neverApplied.push_back(pattern);
    for (const auto &[library, blocks] : subject.blocks) {
      FirstRuns &firstRuns = libraries[library];
      // The top numbers are the special keys of a DenseMap.
      for (uint32_t block : blocks)
        firstRuns.try_emplace(block & INT32_MAX, &name);
    }
  }
  for (const auto &[library, firstRuns] : libraries) {
    Expected<Binary> binary = Binary::open(library.first);
    if (!binary) {
      map.problems.push_back(toString(binary.takeError()));
      continue;
    }
    if (binary->identity != library.second) {
      map.problems.push_back(library.first + " has changed since a run");
      continue;
    }
    std::vector<SourceFile> files = listSourceFiles(*binary);
    if (files.empty())
      map.problems.push_back(library.first +
                             " has no static archives beside it, which would "
                             "name its functions");
    for (const SourceFile &file : files)
      addFile(map, *binary, file, firstRuns);
  }
  return map;
}

json::Object regionfuzz::toJSON(const CoverageMap &map) {
  auto toArray = [](ArrayRef<std::string> names) {
    return json::Array(map_range(names, toUTF8));
  };
  json::Array libraries, subjects;
  for (const auto &[name, library] : map.libraries)
    libraries.push_back(json::Object{{"name", toUTF8(name)},
                                     {"blocks", library.blocks},
                                     {"reached", library.reached}});
  for (const auto &[name, gaps] : map.subjects) {
    json::Object neverRan;
    for (const auto &[file, functions] : gaps.neverRan)
      neverRan[toUTF8(file)] = toArray(functions);
    subjects.push_back(
        json::Object{{"name", toUTF8(name)},
                     {"neverApplied", toArray(gaps.neverApplied)},
                     {"neverRan", std::move(neverRan)}});
  }
  return json::Object{{"libraries", std::move(libraries)},
                      {"subjects", std::move(subjects)},
                      {"problems", toArray(map.problems)}};
}
