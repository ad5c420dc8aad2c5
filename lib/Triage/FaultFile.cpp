//===- FaultFile.cpp - One known fault, as a file to review ---------------===//

#include "lib/Triage/FaultFile.h"
#include "lib/Cases/CaseFile.h"
#include "lib/System/Files.h"
#include "lib/System/Text.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;
using namespace regionfuzz;

static constexpr StringLiteral faultHeader = "// regionfuzz-fault: version=",
                               faultVersion = "1", caseMarker = "// -----";

/// The keys of finding.json that a case keeps, unless they have their default.
static constexpr StringLiteral caseKeys[] = {"id",
                                             "aliases",
                                             "kind",
                                             "property",
                                             "subject",
                                             "pass",
                                             "pipeline",
                                             "blame",
                                             "function",
                                             "source",
                                             "firstDifference.before",
                                             "firstDifference.expected",
                                             "firstDifference.after",
                                             "firstDifference.actual",
                                             "ops",
                                             "unusual",
                                             "stock",
                                             "flaky",
                                             "mlirVersion",
                                             "signature.vocabulary",
                                             "signature.pass",
                                             "signature.code",
                                             "signature.symptom",
                                             "signature.entry",
                                             "signature.context",
                                             "signature.conditions",
                                             "signature.rewrite",
                                             "signature.exact",
                                             "signature.partial"};

/// Returns the value of `key`, which may name one of an inner object.
static json::Value &getFact(json::Object &facts, StringRef key) {
  auto [outer, inner] = key.split('.');
  json::Value &value = facts[outer];
  if (inner.empty())
    return value;
  if (!value.getAsObject())
    value = json::Object();
  return (*value.getAsObject())[inner];
}

static json::Object getDefaultFacts() {
  json::Object facts = toJSON(Finding());
  facts["firstDifference"] = json::Object{
      {"before", ""}, {"after", ""}, {"expected", ""}, {"actual", ""}};
  facts["kind"] = nullptr;
  return facts;
}

namespace {
/// The lines up to a marker.
struct Section {
  unsigned firstLine = 1;
  /// The comments at its start that are "KEY: VALUE".
  StringMap<StringRef> values = {};
  std::string text = {};
};
} // namespace

static std::vector<Section> splitSections(StringRef text) {
  std::vector<Section> sections(1);
  bool isInHead = true;
  unsigned number = 0;
  for (StringRef line : split(text, '\n')) {
    ++number;
    line = line.rtrim();
    if (line == caseMarker) {
      sections.push_back({number + 1});
      isInHead = true;
      continue;
    }
    isInHead &= line.empty() || line.starts_with("//");
    auto [key, value] = line.substr(2).split(':');
    if (isInHead)
      sections.back().values[key.trim()] = value.trim();
    if (!isInHead || is_contained({"regionfuzz", "lowering"}, key.trim()))
      sections.back().text.append(line).push_back('\n');
  }
  return sections;
}

static Expected<Finding> parseSection(const Section &section) {
  static const json::Object defaults = getDefaultFacts();
  json::Object facts = defaults;
  for (StringRef key : caseKeys)
    if (StringRef value = section.values.lookup(key); !value.empty())
      if (Error error = json::parse(value).moveInto(getFact(facts, key)))
        return createStringError(
            "'" + key + "' is not JSON: " + toString(std::move(error)));
  if (!section.values.contains("id") || !section.values.contains("kind"))
    return createStringError("the case has no id and kind; add it with "
                             "`regionfuzz accept`");
  Finding finding;
  json::Path::Root root;
  if (!fromJSON(json::Value(std::move(facts)), finding, root))
    return root.getError();
  finding.rule = finding.signature.symptom;
  finding.toolchain.version = finding.mlirVersion;
  finding.attempts = finding.reproduced = 1;
  finding.reduced = section.text;
  return finding;
}

Error regionfuzz::parseFaultFile(StringRef path, StringRef text,
                                 Findings &findings) {
  text.consume_front("\xEF\xBB\xBF");
  if (!text.starts_with(faultHeader))
    return Error::success();
  if (text.substr(faultHeader.size()).split('\n').first.trim() != faultVersion)
    return createStringError(path + ": this version needs a later regionfuzz");
  std::vector<Section> sections = splitSections(text);
  const StringMap<StringRef> &head = sections.front().values;
  // "none" says that a search found no report.
  StringRef upstream = head.lookup("upstream");
  KnownFault fault = {head.lookup("fault").str(),
                      upstream == "none" ? "" : upstream.str(), path.str()};
  for (const Section &section : drop_begin(sections)) {
    Expected<Finding> finding = parseSection(section);
    if (!finding)
      return createFileError(path, section.firstLine, finding.takeError());
    finding->listedAs = fault;
    finding->file = path;
    findings[finding->id] = *finding;
  }
  return Error::success();
}

Error regionfuzz::loadFaultFile(StringRef path, Findings &findings) {
  if (uint64_t size = 0; !path.ends_with(".mlir") ||
                         !sys::fs::is_regular_file(path) ||
                         sys::fs::file_size(path, size) || size > maxFileSize)
    return Error::success();
  Expected<std::string> text = readFile(path);
  return text ? parseFaultFile(path, *text, findings) : text.takeError();
}

/// Returns the letters and digits of `text`, in at most `limit` characters.
static std::string toFileName(StringRef text, size_t limit) {
  std::string name;
  for (char letter : text)
    if (isAlnum(letter))
      name += toLower(letter);
    else if (!name.empty() && name.back() != '-')
      name += '-';
  StringRef whole = StringRef(name).rtrim('-');
  if (whole.size() > limit)
    whole = whole.take_front(limit).rsplit('-').first;
  return whole.empty() ? "unnamed" : whole.str();
}

static std::string formatSection(const Finding &finding) {
  json::Object facts = toJSON(finding), defaults = getDefaultFacts();
  std::string comments;
  for (StringRef key : caseKeys) {
    const json::Value &value = getFact(facts, key);
    if (value == getFact(defaults, key) || value == nullptr)
      continue;
    // Neither lit nor mlir-opt may act on a user's text.
    std::string spelt = formatv("{0}", value);
    spelt = replaceAll(replaceAll(spelt, "RUN:", "RUN\\u003a"), "// -",
                       "//\\u0020-");
    comments += formatv("// {0}: {1}\n", key, spelt);
  }
  // The case's own RUN line would keep the file from being split.
  std::string text;
  for (StringRef line : split(StringRef(finding.reduced).rtrim(), '\n')) {
    if (!line.starts_with("//"))
      text += std::exchange(comments, "");
    if (!line.starts_with("// RUN:"))
      text.append(line.rtrim()).push_back('\n');
  }
  return text;
}

Expected<std::string> regionfuzz::addFaultFile(StringRef folder,
                                               const Finding &finding) {
  constexpr size_t maxName = 60;
  std::string title = getTitle(finding);
  auto [pass, rest] = StringRef(title).split(' ');
  std::string stem = formatv("{0}/{1}/{2}", folder, toFileName(pass, maxName),
                             toFileName(rest, maxName)),
              path = stem + ".mlir";
  for (unsigned number = 2; sys::fs::exists(path); ++number)
    path = formatv("{0}-{1}.mlir", stem, number);
  if (Error error = writeAtomically(
          path, formatv("{0}{1}\n{2}// upstream:\n\n{3}\n{4}", faultHeader,
                        faultVersion, toComment("fault: " + title), caseMarker,
                        formatSection(finding))
                    .str()))
    return error;
  return path;
}
