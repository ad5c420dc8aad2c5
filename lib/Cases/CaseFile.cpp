//===- CaseFile.cpp - Cases as users store them ---------------------------===//

#include "lib/Cases/CaseFile.h"
#include "lib/Cases/RunLines.h"
#include "lib/Core/CaseText.h"
#include "lib/Executor/OptProgram.h"
#include "lib/Runner/Limits.h"
#include "lib/System/Deadline.h"
#include "lib/System/Text.h"
#include "mlir/Bytecode/BytecodeReader.h"
#include "mlir/IR/AsmState.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Parser/Parser.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/SourceMgr.h"
#include <set>

using namespace mlir;
using namespace regionfuzz;
using llvm::formatv;
namespace fs = llvm::sys::fs;

static constexpr StringLiteral headerStart = "// regionfuzz:",
                               loweringStart = "// lowering: ",
                               formatVersion = "1", bufferName = "<case>";

namespace {

struct Part {
  std::string bytes;
  unsigned firstLine = 1;
  auto fields() { return std::tie(bytes, firstLine); }
};

struct Content {
  std::string bytes, error = {};
  auto fields() { return std::tie(bytes, error); }
};

} // namespace

static void addFolder(StringRef folder, std::set<fs::UniqueID> &visited,
                      CaseListing &listing) {
  fs::UniqueID id;
  std::error_code error = fs::getUniqueID(folder, id);
  if (!error && !visited.insert(id).second)
    return;
  // In a finding's folder, only the reduced case is input.
  bool isFinding = fs::exists(folder + "/finding.json");
  std::set<std::string> paths;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error))
    paths.insert(entry->path());
  if (error)
    listing.errors.push_back((folder + ": " + error.message()).str());
  for (const std::string &path : paths) {
    StringRef name = llvm::sys::path::filename(path);
    if (name.starts_with("."))
      continue;
    if (fs::is_directory(path))
      addFolder(path, visited, listing);
    else if (isFinding ? name == "case.mlir"
                       : llvm::is_contained({".mlir", ".mlirbc", ""},
                                            llvm::sys::path::extension(name)))
      listing.files.push_back(path);
  }
}

CaseListing regionfuzz::listCaseFiles(StringRef path) {
  if (!fs::is_directory(path))
    return {{path.str()}, {}};
  CaseListing listing;
  std::set<fs::UniqueID> visited;
  addFolder(path, visited, listing);
  llvm::sort(listing.files);
  return listing;
}

static void readHeader(StringRef text, StoredCase &stored) {
  if (!text.consume_front(headerStart))
    return;
  for (StringRef word : llvm::split(text.split('\n').first.trim(), ' ')) {
    auto [key, value] = word.split('=');
    if (key == "version" && value != formatVersion)
      stored.error = formatv(
          ":1: the case has version {0}, which needs a later regionfuzz",
          value);
    if (key == "subject")
      stored.subject = value;
    if (key == "seed")
      value.getAsInteger(10, stored.seed);
  }
  if (StringRef second = text.split('\n').second.split('\n').first;
      second.consume_front(loweringStart))
    stored.lowering = second.trim();
}

/// Returns an op that lies too deep. It does not recurse, unlike a walk.
static Operation *findTooDeep(Operation *root) {
  SmallVector<std::pair<Operation *, unsigned>> pending = {{root, 0}};
  while (!pending.empty()) {
    auto [op, depth] = pending.pop_back_val();
    // The module and the function do not count.
    if (depth > maxNesting + 2)
      return op;
    for (Region &region : op->getRegions())
      for (Operation &nested : region.getOps())
        pending.emplace_back(&nested, depth + 1);
  }
  return nullptr;
}

/// Errors start at the colon that follows the path.
static StoredCase parsePart(Workbench &bench, const Part &part) {
  StoredCase stored;
  readHeader(part.bytes, stored);
  FirstError error(&bench.context);
  FallbackAsmResourceMap otherResources;
  ParserConfig config(&bench.context, /*verifyAfterParse=*/false,
                      &otherResources);
  config.attachResourceParser(
      "mlir_reproducer", [&](AsmParsedResourceEntry &entry) -> LogicalResult {
        if (entry.getKey() != "pipeline")
          return success();
        FailureOr<std::string> pipeline = entry.parseAsString();
        stored.pipelines = {pipeline.value_or("")};
        return pipeline;
      });
  llvm::SourceMgr sources;
  sources.AddNewSourceBuffer(
      llvm::MemoryBuffer::getMemBuffer(part.bytes, bufferName), SMLoc());
  OwningOpRef<ModuleOp> module = parseSourceFile<ModuleOp>(sources, config);
  if (Operation *deep = module ? findTooDeep(*module) : nullptr)
    emitError(deep->getLoc())
        << "regions nest deeper than the limit of " << maxNesting << " levels";
  else if (module && succeeded(verify(*module)) && !module->getBody()->empty())
    stored.ir = toGenericText(*module);
  stored.isCrashReproducer =
      !stored.pipelines.empty() &&
      (stored.subject.empty() ||
       llvm::any_of(
           ArrayRef<StringRef>{" --run-reproducer %s", "// kind: \"crash\"",
                               "// kind: \"hang\"", "// kind: \"invalid-ir\""},
           [&](StringRef sign) {
             return StringRef(part.bytes).contains(sign);
           }));
  if (!error.location)
    return stored;
  // A location that the file itself spells out speaks of another file.
  auto place = (*error.location)->findInstanceOf<FileLineColLoc>();
  stored.error =
      place && place.getFilename() == bufferName && place.getLine() != 0
          ? formatv(":{0}:{1}: {2}", part.firstLine - 1 + place.getLine(),
                    place.getColumn(), error.message)
                .str()
          : ": " + error.message;
  stored.ir.clear();
  return stored;
}

/// Splits as mlir-opt does, wherever `marker` stands. Without RUN lines that
/// ask for it, only a marker that is a line, or starts the header of an IR
/// dump, counts. With no `marker` the text is one part.
static std::vector<Part> splitParts(StringRef text, StringRef marker,
                                    bool isAskedFor) {
  std::vector<Part> parts(1);
  unsigned number = 0;
  for (StringRef line : llvm::split(text, '\n')) {
    ++number;
    while (!marker.empty() && line.contains(marker)) {
      auto [before, after] = line.split(marker);
      bool endsLine = after.trim().empty();
      if (!isAskedFor &&
          !(before.trim().empty() && (endsLine || after.starts_with("//"))))
        break;
      parts.back().bytes.append(before);
      parts.push_back({"", number + endsLine});
      line = after;
    }
    if (parts.back().firstLine <= number)
      parts.back().bytes.append(line).push_back('\n');
  }
  return parts;
}

/// For a part that killed the parser: returns its most deeply nested line.
static unsigned findDeepestLine(const Part &part) {
  int depth = 0, deepest = 0;
  unsigned line = part.firstLine, found = line;
  for (char letter : part.bytes) {
    line += letter == '\n';
    depth +=
        StringRef("({[").contains(letter) - StringRef(")}]").contains(letter);
    if (depth > deepest && (deepest = depth) <= int(maxNesting))
      found = line;
  }
  return found;
}

/// A pipe can block for ever, and a worker can be killed.
static Content readContent(Workbench &bench, const std::string &path) {
  bench.shared.watchdog.enter(Watchdog::Phase::Harness, limits::reading);
  std::string tooLarge = formatv("the file is larger than the limit of {0} MiB",
                                 maxFileSize >> 20);
  if (uint64_t size = 0; !fs::file_size(path, size) && size > maxFileSize)
    return {"", tooLarge};
  auto buffer = llvm::MemoryBuffer::getFileOrSTDIN(path);
  if (!buffer)
    return {"", buffer.getError().message()};
  StringRef bytes = (*buffer)->getBuffer();
  if (bytes.size() > maxFileSize)
    return {"", tooLarge};
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
    return {"", "the file is UTF-16; save it as UTF-8"};
  bytes.consume_front("\xEF\xBB\xBF");
  return {bytes.str()};
}

static StoredCase readPart(Worker &worker, StringRef path, const Part &part,
                           bool isWholeFile) {
  std::optional<StoredCase> stored = worker.call(parsePart, part);
  if (!stored)
    stored.emplace().error =
        formatv(":{0}: MLIR's parser {1}; the limit is {2} levels of nesting",
                findDeepestLine(part),
                worker.getShared().crash.cause == CrashRecord::Cause::Signal
                    ? "crashed"
                    : "ran out of time or memory",
                maxNesting);
  stored->place =
      isWholeFile ? path.str() : formatv("{0}:{1}", path, part.firstLine).str();
  if (!stored->error.empty())
    stored->error.insert(0, path);
  return *stored;
}

StoredCase regionfuzz::parseCase(Worker &worker, StringRef bytes) {
  return readPart(worker, bufferName, {bytes.str()}, /*isWholeFile=*/true);
}

/// Returns `generic` with the header and the reproducer of `original`, which a
/// program drops.
static std::string restoreMetadata(StringRef original, StringRef generic) {
  std::string text;
  for (StringRef line : llvm::split(original, '\n')) {
    if (!line.starts_with(headerStart) && !line.starts_with(loweringStart))
      break;
    text.append(line).push_back('\n');
  }
  text += generic;
  if (StringRef tail = original.rsplit("\n{-#").second;
      tail.contains("mlir_reproducer"))
    text.append("{-#").append(tail);
  return text;
}

/// Reads `parts`. Those that we cannot read go through the program.
static std::vector<StoredCase> readParts(Worker &worker, StringRef path,
                                         ArrayRef<Part> parts,
                                         const Toolchain &toolchain,
                                         const std::optional<Toolchain> &old) {
  std::vector<StoredCase> cases;
  std::vector<std::string> unread;
  for (const Part &part : parts) {
    if (mustAbandonWork())
      return {};
    cases.push_back(readPart(worker, path, part, parts.size() == 1));
    if (!cases.back().error.empty() && toolchain.isProgram())
      unread.push_back(part.bytes);
  }
  std::vector<std::string> converted =
      OptProgram(toolchain).convert(unread, OptProgram::Syntax::Generic);
  if (old && llvm::is_contained(converted, ""))
    for (auto [text, earlier] : llvm::zip(
             converted,
             OptProgram(*old).convert(unread, OptProgram::Syntax::Generic)))
      if (text.empty())
        text = earlier;
  auto next = converted.begin();
  for (auto [stored, part] : llvm::zip(cases, parts)) {
    if (next == converted.end() || stored.error.empty())
      continue;
    if (StringRef generic = *next++; generic.empty()) {
      stored.error += " (nor can " + toolchain.program + " read it)";
    } else {
      stored = readPart(worker, path,
                        {restoreMetadata(part.bytes, generic), part.firstLine},
                        parts.size() == 1);
      if (!stored.error.empty())
        stored.error += " (in the generic form that the program prints)";
    }
  }
  return mustAbandonWork() ? std::vector<StoredCase>() : cases;
}

/// The parser reports this only in the text of its message.
static bool lacksDialect(StringRef error) {
  return error.contains("not found for custom op") ||
         error.contains("' is unknown") ||
         error.contains("unregistered operation");
}

/// Gives `stored` what the RUN lines that split the file at `marker` ask for.
static void applyRunLines(const RunLines &lines, StringRef marker,
                          StringRef path, StoredCase &stored) {
  bool hasReproducer = !stored.pipelines.empty();
  stored.isLitTest = !lines.empty() && stored.subject.empty();
  for (const OptRun &run : lines.runs) {
    if (run.splitMarker != marker)
      continue;
    stored.expectsAllDialects |= !run.allowsUnregistered;
    stored.isSkipped |= run.expectsErrors;
    if (!hasReproducer && !llvm::is_contained(stored.pipelines, run.pipeline))
      stored.pipelines.push_back(run.pipeline);
  }
  if (stored.isLitTest && !hasReproducer)
    for (const auto &[line, reason] : lines.skipped)
      stored.skippedLines.push_back(
          formatv("{0}:{1}: {2}", path, line, reason));
  stored.expectsAllDialects &= stored.isLitTest;
  // mlir-opt has a dialect of this name, which MLIR's library lacks.
  stored.expectsAllDialects |= StringRef(stored.ir).contains("\"test.");
  stored.isSkipped =
      stored.isLitTest && !stored.error.empty() &&
      (stored.isSkipped || lines.runs.empty() || lacksDialect(stored.error));
}

std::vector<StoredCase>
regionfuzz::readCaseFile(Worker &worker, StringRef path,
                         const Toolchain &toolchain,
                         const std::optional<Toolchain> &old) {
  auto refuse = [&](const Twine &reason, bool isSkipped = false) {
    StoredCase stored;
    stored.place = path;
    stored.error = (path + ": " + reason).str();
    stored.isSkipped = isSkipped;
    return mustAbandonWork() ? std::vector<StoredCase>() : std::vector{stored};
  };
  Content content = worker.call(readContent, path.str())
                        .value_or(Content{"", "the file does not end"});
  if (!content.error.empty())
    return refuse(content.error);
  if (isBytecode(llvm::MemoryBufferRef(content.bytes, path))) {
    auto whole = readParts(worker, path, Part{content.bytes}, toolchain, old);
    return whole.empty() || (whole[0].ir.empty() && whole[0].error.empty())
               ? refuse("the file holds no ops")
               : whole;
  }

  RunLines lines = parseRunLines(content.bytes, path, toolchain.program);
  llvm::SmallSetVector<StringRef, 2> markers;
  for (const OptRun &run : lines.runs)
    markers.insert(run.splitMarker);
  if (markers.empty())
    markers.insert(defaultSplitMarker);
  std::vector<StoredCase> cases;
  for (StringRef marker : markers) {
    for (StoredCase &stored :
         readParts(worker, path,
                   splitParts(content.bytes, marker, !lines.runs.empty()),
                   toolchain, old)) {
      applyRunLines(lines, marker, path, stored);
      auto same = llvm::find_if(cases, [&](const StoredCase &earlier) {
        return markers.size() > 1 && earlier.place == stored.place &&
               earlier.ir == stored.ir;
      });
      if (same != cases.end())
        llvm::append_range(same->pipelines, stored.pipelines);
      else if (!stored.ir.empty() || !stored.error.empty())
        cases.push_back(std::move(stored));
    }
  }
  if (mustAbandonWork())
    return {};
  if (llvm::any_of(cases, [](const StoredCase &stored) {
        return stored.error.empty() || stored.isSkipped;
      }))
    for (StoredCase &stored : cases)
      stored.isSkipped = stored.isLitTest && !stored.error.empty();
  return cases.empty() ? refuse("the file holds no ops", !lines.empty())
                       : cases;
}

std::string regionfuzz::toComment(StringRef text) {
  std::string comment = "// ";
  for (char letter : replaceAll(text, "// -", "//-")) {
    if ((letter == ':' || letter == '.') && llvm::isUpper(comment.back()))
      comment += ' ';
    comment += letter == '\n' || letter == '\r' ? ' ' : letter;
  }
  return comment + '\n';
}

std::string regionfuzz::formatCase(const Check &check, StringRef text,
                                   StringRef comments) {
  std::string file =
      formatv("{0} version={1} subject={2} seed={3}\n", headerStart,
              formatVersion, check.subject, check.seed);
  llvm::raw_string_ostream out(file);
  if (!check.lowering.empty())
    out << loweringStart << check.lowering << '\n';
  out << comments << escapeDirectives(text);
  if (check.pipeline.empty())
    return file;
  out << "\n{-#\n  external_resources: {\n    mlir_reproducer: {\n      "
         "pipeline: \"";
  llvm::printEscapedString(check.pipeline, out);
  out << "\",\n      disable_threading: true,\n      verify_each: true\n    "
         "}\n  }\n#-}\n";
  return file;
}

std::optional<std::string> regionfuzz::printCase(Worker &worker,
                                                 const Check &check) {
  auto faithful = +[](Workbench &bench, const Check &check) {
    return toFaithfulText(*bench.load(check));
  };
  auto generic = +[](Workbench &bench, const Check &check) {
    return toGenericText(*bench.load(check));
  };
  std::optional<std::string> text = worker.call(faithful, check);
  return text ? text : worker.call(generic, check);
}
