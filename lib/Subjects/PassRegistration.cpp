//===- PassRegistration.cpp - The registered passes and options -----------===//
//
// MLIR keeps its registry, and the options of a pass, private. All that it
// offers is to print them to standard output, so that text is read back.
//
//===----------------------------------------------------------------------===//

#include "lib/Subjects/PassRegistration.h"
#include "lib/Subjects/Catalogue/Catalogue.h"
#include "lib/System/Files.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Pass/PassRegistry.h"
#include "llvm/ADT/StringExtras.h"
#include <link.h>
#include <unistd.h>

using namespace llvm;
using namespace mlir;
using namespace regionfuzz;

/// Zero is left out: as a size or a factor, most passes take it for granted
/// that nobody asks for it.
static std::vector<std::string> getValuesOfType(StringRef type) {
  if (type.empty())
    return {"true", "false"};
  if (is_contained({"<int>", "<uint>", "<long>", "<ulong>"}, type))
    return {"1", "2", "3", "4", "8"};
  if (type == "<number>")
    return {"0.5", "2", "10"};
  return {};
}

/// Returns the words that the help of a string option quotes, or lists last
/// after a colon, as in "the kind of loop: for, parallel or tiled".
static std::vector<std::string> getValuesOfHelp(StringRef help) {
  auto isWord = [](StringRef word) {
    return !word.empty() && all_of(word, [](char letter) {
      return isAlnum(letter) || letter == '-' || letter == '_';
    });
  };
  std::vector<std::string> words;
  for (bool isQuoted = true; StringRef part : split(help, '`'))
    if ((isQuoted = !isQuoted) && isWord(part))
      words.push_back(part.str());
  SmallVector<StringRef> listed;
  SplitString(help.rsplit(": ").second, listed, " ,.");
  if (words.empty() && listed.size() > 2 && listed.end()[-2] == "or" &&
      all_of(listed, isWord))
    for (StringRef word : listed)
      if (word != "or")
        words.push_back(word.str());
  return words;
}

std::vector<RegisteredPass> regionfuzz::parsePassList(StringRef text) {
  std::vector<RegisteredPass> passes;
  for (StringRef line : split(text, '\n')) {
    auto [word, rest] = line.ltrim().split(' ');
    if (line.starts_with("  --")) {
      passes.push_back(
          {word.drop_front(2).str(), rest.ltrim().drop_front().trim().str()});
    } else if (passes.empty()) {
      continue;
    } else if (line.starts_with("    -") && word.size() > 1) {
      auto [name, type] = word.ltrim('-').split('=');
      // An option of one letter has a space before its type.
      if (rest.starts_with("<"))
        type = rest.split(' ').first;
      bool isText = type == "<string>";
      passes.back().options.push_back(
          {name.str(), isText ? getValuesOfHelp(rest) : getValuesOfType(type),
           isText});
    } else if (line.starts_with("    =") && !passes.back().options.empty() &&
               word != "=<empty>") {
      passes.back().options.back().values.push_back(word.drop_front().str());
    }
  }
  return passes;
}

std::vector<RegisteredPass>
regionfuzz::listRegisteredPasses(ArrayRef<std::string> pipelines) {
  return parsePassList(captureOutput(STDOUT_FILENO, [&] {
    mlir::printRegisteredPasses();
    for (const std::string &name : pipelines)
      if (const auto *pipeline = mlir::PassPipelineInfo::lookup(name))
        pipeline->printHelpStr(/*indent=*/2, /*descIndent=*/200);
  }));
}

/// Returns the base of the library that holds the class of `pass`. dladdr would
/// search all of its symbols too, which takes a millisecond.
static uintptr_t findLibrary(const Pass &pass) {
  uintptr_t address = *reinterpret_cast<const uintptr_t *>(&pass);
  dl_iterate_phdr(
      [](dl_phdr_info *library, size_t, void *data) {
        uintptr_t &address = *static_cast<uintptr_t *>(data);
        for (const auto &segment :
             ArrayRef(library->dlpi_phdr, library->dlpi_phnum))
          if (address - library->dlpi_addr - segment.p_vaddr <
              segment.p_memsz) {
            address = library->dlpi_addr;
            return 1;
          }
        return 0;
      },
      &address);
  return address;
}

bool regionfuzz::isStockPass(StringRef name) {
  static llvm::StringMap<bool> known;
  auto [entry, isNew] = known.try_emplace(name);
  auto isItsRow = [&](const PassRow &row) { return row.name == name; };
  if (isNew && llvm::any_of(getTestPassRows(), isItsRow)) {
    entry->second = PassInfo::lookup(name);
  } else if (isNew && PassInfo::lookup(name)) {
    OpPassManager manager;
    entry->second =
        succeeded(parsePassPipeline((name + "," + canonicalizerName).str(),
                                    manager, llvm::nulls())) &&
        findLibrary(*manager.begin()) ==
            findLibrary(*std::next(manager.begin()));
  } else if (isNew) {
    // A pass pipeline has no class to look at.
    entry->second = PassPipelineInfo::lookup(name) &&
                    llvm::any_of(getStockRows(), isItsRow);
  }
  return entry->second;
}
