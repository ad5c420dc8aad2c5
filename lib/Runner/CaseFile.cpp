//===- CaseFile.cpp - Cases as users store them ---------------------------===//

#include "lib/Runner/CaseFile.h"
#include "lib/Core/CaseText.h"
#include "mlir/Bytecode/BytecodeReader.h"
#include "mlir/IR/AsmState.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Parser/Parser.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/StringSaver.h"

using namespace mlir;
using namespace regionfuzz;
using llvm::formatv;
namespace fs = llvm::sys::fs;

static constexpr StringLiteral headerStart = "// regionfuzz:",
                               formatVersion = "1", bufferName = "<case>";

namespace {

struct Part {
  std::string bytes;
  unsigned firstLine = 1;
  auto fields() { return std::tie(bytes, firstLine); }
};

} // namespace

std::vector<std::string> regionfuzz::listCaseFiles(StringRef path) {
  if (!fs::is_directory(path))
    return {path.str()};
  std::vector<std::string> files;
  std::error_code error;
  for (fs::recursive_directory_iterator
           entry(path, error, /*follow_symlinks=*/false),
       end;
       entry != end; entry.increment(error)) {
    StringRef name = llvm::sys::path::filename(entry->path());
    // A finding is its reduced case; the two files beside it are for people.
    bool isBesideFinding =
        name != "case.mlir" &&
        fs::exists(llvm::sys::path::parent_path(entry->path()) +
                   "/finding.json");
    if (name.starts_with("."))
      entry.no_push();
    else if (!isBesideFinding && !fs::is_directory(entry->path()) &&
             llvm::is_contained({".mlir", ".mlirbc", ""},
                                llvm::sys::path::extension(name)))
      files.push_back(entry->path());
  }
  llvm::sort(files);
  return files;
}

/// Returns the pipeline that one command of a lit test runs, or "".
static std::string findPipeline(StringRef command) {
  llvm::BumpPtrAllocator allocator;
  llvm::StringSaver saver(allocator);
  SmallVector<const char *> words;
  llvm::cl::TokenizeGNUCommandLine(command, saver, words);
  SmallVector<std::string> passes;
  for (size_t index = 0; index < words.size(); ++index) {
    StringRef word = words[index];
    auto [flag, value] = word.ltrim('-').split('=');
    if (word == "|" && !passes.empty())
      break;
    if (!word.starts_with("-"))
      continue;
    if (flag == "pass-pipeline" || flag == "p")
      return value.empty() && index + 1 < words.size() ? words[index + 1]
                                                       : value.str();
    // A test pass that we lack must be reported, not skipped.
    if (PassInfo::lookup(flag) || PassPipelineInfo::lookup(flag) ||
        flag.starts_with("test-"))
      passes.push_back(formatv("{0}{{{1}}", flag, value));
  }
  return llvm::join(passes, ",");
}

static std::vector<std::string> findRunPipelines(StringRef text) {
  std::vector<std::string> pipelines;
  std::string command;
  for (StringRef line : llvm::split(text, '\n')) {
    line = line.trim();
    if (!line.consume_front("//") ||
        !(line = line.ltrim()).consume_front("RUN:"))
      continue;
    bool goesOn = line.consume_back("\\");
    command += line;
    if (goesOn)
      continue;
    std::string pipeline = findPipeline(std::exchange(command, ""));
    if (!pipeline.empty() && !llvm::is_contained(pipelines, pipeline))
      pipelines.push_back(pipeline);
  }
  return pipelines;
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

StoredCase regionfuzz::parseCase(Workbench &bench, StringRef bytes) {
  return parsePart(bench, {bytes.str()});
}

static std::vector<Part> splitParts(StringRef text) {
  std::vector<Part> parts(1);
  unsigned number = 0;
  text.consume_front("\xEF\xBB\xBF");
  for (StringRef line : llvm::split(text, '\n')) {
    ++number;
    if (line.trim() == "// -----")
      parts.push_back({"", number + 1});
    else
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

std::vector<StoredCase> regionfuzz::readCaseFile(Worker &worker,
                                                 StringRef path) {
  auto refuse = [&](const Twine &reason) {
    StoredCase stored;
    stored.place = path;
    stored.error = (path + ": " + reason).str();
    return std::vector{stored};
  };
  if (uint64_t size = 0; !fs::file_size(path, size) && size > maxFileSize)
    return refuse("the file is larger than the limit of " +
                  Twine(maxFileSize >> 20) + " MiB");
  auto buffer = llvm::MemoryBuffer::getFileOrSTDIN(path);
  if (!buffer)
    return refuse(buffer.getError().message());
  StringRef bytes = (*buffer)->getBuffer();
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
    return refuse("the file is UTF-16; save it as UTF-8");
  bool isText = !isBytecode(**buffer);
  std::vector<Part> parts =
      isText ? splitParts(bytes) : std::vector{Part{bytes.str()}};
  std::vector<std::string> runPipelines = findRunPipelines(isText ? bytes : "");

  std::vector<StoredCase> cases;
  for (const Part &part : parts) {
    std::optional<StoredCase> stored = worker.call(parsePart, part);
    if (!stored)
      stored.emplace().error =
          formatv(":{0}: MLIR's parser {1}; the limit is {2} levels of nesting",
                  findDeepestLine(part),
                  worker.getBoard().death == Board::Death::Signal
                      ? "crashed"
                      : "ran out of time or memory",
                  maxNesting);
    stored->place = parts.size() == 1
                        ? path.str()
                        : formatv("{0}:{1}", path, part.firstLine).str();
    if (!stored->error.empty())
      stored->error.insert(0, path);
    if (stored->pipelines.empty())
      stored->pipelines = runPipelines;
    if (!stored->ir.empty() || !stored->error.empty())
      cases.push_back(std::move(*stored));
  }
  return cases.empty() ? refuse("the file holds no ops") : cases;
}

std::string regionfuzz::formatCase(const Check &check, StringRef text,
                                   ArrayRef<std::string> notes) {
  std::string file =
      formatv("{0} version={1} subject={2} seed={3}\n", headerStart,
              formatVersion, check.subject, check.seed);
  llvm::raw_string_ostream out(file);
  for (const std::string &note : notes)
    out << "// " << note << '\n';
  out << text;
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
