//===- HTMLReport.cpp - Results as one web page ---------------------------===//

#include "lib/Report/Report.h"
#include "lib/System/Text.h"
#include "lib/Triage/Document/Diff.h"
#include <set>

using namespace llvm;
using namespace regionfuzz;

static constexpr StringLiteral head = R"(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>regionfuzz report</title><style>
:root { color-scheme: light dark; font: 15px/1.45 system-ui, sans-serif }
body { max-width: 72rem; margin: 2rem auto; padding: 0 1rem }
table { border-collapse: collapse; width: 100% }
th, td { padding: .2rem .6rem; text-align: right; border-bottom: 1px solid #8884 }
:is(th, td):is(:first-child, :last-child) { text-align: left }
td:is(:first-child, :last-child) { overflow-wrap: anywhere }
details { border-bottom: 1px solid #8884; padding: .3rem 0; overflow-wrap: anywhere }
summary { cursor: pointer }
pre { background: #8881; padding: .6rem; overflow-x: auto; font-size: 13px }
ins, del { display: block; text-decoration: none }
ins { background: #2a52 } del { background: #e332 }
.new { color: #d33; font-weight: 600 } .dim { color: #888 }
label { display: inline-block; margin: 0 1rem .6rem 0 } select { max-width: 20rem }
.charts { display: flex; flex-wrap: wrap; gap: 1rem }
svg { flex: 1 1 22rem; max-width: 35rem; font-size: 12px; fill: currentColor }
)";

static void writeDiff(raw_ostream &out, const Finding &finding) {
  out << "<pre>";
  std::string diff = diffCases(
      finding.reduced, finding.after.empty() ? finding.reduced : finding.after);
  for (StringRef line : split(StringRef(diff).rtrim(), '\n'))
    out << formatv(line.starts_with("-")   ? "<del>{0}</del>"
                   : line.starts_with("+") ? "<ins>{0}</ins>"
                                           : "{0}\n",
                   escapeMarkup(line));
  out << "</pre>\n";
}

namespace {
/// The page has no script, so a rule of its style sheet does each filtering.
class Filters {
public:
  explicit Filters(const Findings &findings);

  void writeRules(raw_ostream &out) const;
  void writeMenus(raw_ostream &out) const;
  /// Returns the classes by which the rules know `finding`.
  std::string getClasses(const Finding &finding) const;

private:
  using Facts = std::array<std::string, 3>;
  static constexpr StringRef names[] = {"kind", "pass", "rank"};
  static Facts getFacts(const Finding &finding);

  std::array<std::set<std::string>, 3> values;
};
} // namespace

Filters::Facts Filters::getFacts(const Finding &finding) {
  unsigned rank = getRank(finding);
  return {getFaultKindName(finding.kind).str(), finding.pass,
          formatv("{0}: {1}", rank, describeRank(rank))};
}

Filters::Filters(const Findings &findings) {
  for (const Finding &finding : make_second_range(findings))
    for (auto [known, fact] : zip(values, getFacts(finding)))
      known.insert(fact);
}

void Filters::writeRules(raw_ostream &out) const {
  for (auto [name, known] : zip(names, values))
    for (size_t index : seq(known.size()))
      out << formatv("body:has([value={0}{1}]:checked) .finding:not(.{0}{1}) "
                     "{{ display: none }\n",
                     name, index);
}

void Filters::writeMenus(raw_ostream &out) const {
  for (auto [name, known] : zip(names, values)) {
    out << formatv("<label>{0} <select><option>all", name);
    for (auto [index, value] : enumerate(known))
      out << formatv("<option value=\"{0}{1}\">{2}", name, index,
                     escapeMarkup(value));
    out << "</select></label>\n";
  }
}

std::string Filters::getClasses(const Finding &finding) const {
  std::string classes = "finding";
  for (auto [name, known, fact] : zip(names, values, getFacts(finding)))
    classes += formatv(" {0}{1}", name,
                       std::distance(known.begin(), known.find(fact)));
  return classes;
}

static void writeFinding(raw_ostream &out, const Finding &finding,
                         const Filters &filters) {
  out << formatv(
      "<details id=\"{0}\" class=\"{1}\"><summary><span "
      "class=\"{2}\">{3}</span> <b>{4}</b>: {5} <span "
      "class=\"dim\">(rank {6}, {7} hits, {8} ops)</span></summary>\n",
      escapeMarkup(finding.id), filters.getClasses(finding),
      finding.failsRun() ? "new" : "dim", getStanding(finding).lower(),
      getFaultKindName(finding.kind), escapeMarkup(getTitle(finding)),
      getRank(finding), finding.hits, finding.ops);
  out << formatv(
      "<p>{0}<br><code>{1}</code><br><code>{2}</code><br>Failed in {3} of {4} "
      "fresh runs of {5}.{6}</p><pre>{7}</pre>\n",
      escapeMarkup(summarize(finding)), escapeMarkup(finding.file),
      escapeMarkup(finding.pipeline), finding.reproduced, finding.attempts,
      escapeMarkup(describeToolchain(finding)),
      finding.testCaveat.empty() ? ""
                                 : " Stock tools do not pin it down: " +
                                       escapeMarkup(finding.testCaveat) + ".",
      escapeMarkup(finding.detail));
  for (const std::string &lead : listLeads(finding))
    out << "<p>" << escapeMarkup(lead) << "</p>\n";
  writeDiff(out, finding);
  out << "</details>\n";
}

static void writeMap(raw_ostream &out, const CoverageMap &map) {
  out << "<h2>What was not reached</h2>\n";
  for (const std::string &problem : map.problems)
    out << "<p>No block coverage: " << escapeMarkup(problem) << "</p>\n";
  if (map.libraries.empty()) {
    out << "<p>No blocks were recorded. Only <code>fuzz</code> does that.</p>";
  } else {
    out << "<table><tr><th>library<th>blocks<th>reached</tr>\n";
    for (const auto &[name, library] : map.libraries)
      if (library.reached != 0)
        out << formatv(
            "<tr><td>{0}<td>{1:N}<td>{2}</tr>\n", escapeMarkup(name),
            library.blocks,
            escapeMarkup(toPercent(library.reached, library.blocks)));
    out << "</table>\n";
  }
  auto writeNames = [&](const Twine &title, ArrayRef<std::string> names) {
    if (!names.empty())
      out << "<p>" << escapeMarkup(title.str()) << "</p><pre>"
          << escapeMarkup(join(names, "\n")) << "</pre>\n";
  };
  for (const auto &[name, gaps] : map.subjects) {
    out << "<details><summary>" << escapeMarkup(name) << "</summary>\n";
    writeNames("Patterns that were tried and never applied:",
               gaps.neverApplied);
    for (const auto &[file, functions] : gaps.neverRan)
      writeNames("Functions of " + file + " that never ran:", functions);
    out << "</details>\n";
  }
}

/// Draws a count that changes at the given times.
static void writeChart(raw_ostream &out, StringRef title,
                       const std::map<double, uint64_t> &counts, double start,
                       double end) {
  uint64_t top = 1;
  for (uint64_t count : make_second_range(counts))
    top = std::max(top, count);
  double span = std::max(end - start, 1.0);
  out << formatv(
      "<svg viewBox=\"0 0 500 190\" role=\"img\" aria-label=\"{0}\"><text "
      "x=\"50\" y=\"14\" font-weight=\"600\">{0}</text>"
      "<g text-anchor=\"end\"><text x=\"44\" y=\"34\">{1}</text><text x=\"44\" "
      "y=\"170\">0</text>"
      "<text x=\"490\" y=\"186\">{2:f1} min</text></g><path d=\"M50 "
      "30V170H490\" fill=\"none\" stroke=\"#888\"/>"
      "<path fill=\"none\" stroke=\"#37c\" stroke-width=\"2\" d=\"M50 170",
      title, top, span / 60);
  for (auto [time, count] : counts)
    out << formatv("H{0:f1}V{1:f1}", 50 + 440 * (time - start) / span,
                   170 - 140.0 * count / top);
  out << "H490\"/></svg>\n";
}

static void writeCharts(raw_ostream &out, const Summary &summary) {
  std::map<double, uint64_t> findings, corpus;
  for (const Sighting &sighting : make_second_range(summary.sightings))
    ++findings[sighting.time];
  uint64_t total = 0;
  for (uint64_t &count : make_second_range(findings))
    count = total += count;
  for (const Sample &sample : summary.timeline)
    corpus[sample.time] = sample.corpus;
  double end = std::max(findings.empty() ? 0 : findings.rbegin()->first,
                        corpus.empty() ? 0 : corpus.rbegin()->first);
  out << "<div class=\"charts\">";
  writeChart(out, "Findings over time", findings, summary.started, end);
  writeChart(out, "Corpus over time", corpus, summary.started, end);
  out << "</div>\n";
}

std::string regionfuzz::writeHTML(const Results &results) {
  std::string page;
  raw_string_ostream out(page);
  Filters filters(results.findings);
  out << head;
  filters.writeRules(out);
  out << "</style></head><body><h1>regionfuzz report</h1>\n";
  std::set<std::string> toolchains;
  for (const Finding &finding : make_second_range(results.findings))
    toolchains.insert(describeToolchain(finding));
  if (!toolchains.empty())
    out << "<p>Toolchain: " << escapeMarkup(join(toolchains, "; ")) << "</p>\n";
  out << formatv("<p>{0:N} checks in {1:f0} s of jobs. Findings: {2} new, {3} "
                 "known.</p>\n",
                 results.summary.checks, results.summary.seconds,
                 results.countNew(),
                 results.findings.size() - results.countNew());
  out << "<p>" << escapeMarkup(describeComparisons(results.summary))
      << "</p>\n";
  if (results.summary.waiting != 0)
    out << "<p>" << escapeMarkup(describeWaiting(results)) << "</p>\n";
  if (results.summary.checks != 0)
    writeCharts(out, results.summary);
  out << "<h2>Findings</h2>\n"
      << (results.findings.empty() ? "<p>None.</p>" : "");
  if (!results.findings.empty())
    filters.writeMenus(out);
  for (const Finding *finding : sortFindings(results.findings))
    writeFinding(out, *finding, filters);
  out << "<h2>Subjects</"
         "h2><table><tr><th>subject<th>checks<th>changed<th>fired<th>exercised<"
         "th>"
         "inconclusive<th>most often because</tr>\n";
  for (const Tally &counts : make_second_range(results.summary.subjects)) {
    out << formatv("<tr><td>{0}<td>{1:N}", escapeMarkup(counts.label),
                   counts.checks);
    for (uint64_t part :
         {counts.changed, counts.fired, counts.exercised, counts.inconclusive})
      out << "<td>" << escapeMarkup(toPercent(part, counts.checks));
    out << "<td>"
        << (counts.reasons.empty()
                ? ""
                : escapeMarkup(sortReasons(counts.reasons).front().first))
        << "</tr>\n";
  }
  out << "</table>\n";
  if (results.map)
    writeMap(out, *results.map);
  out << "</body></html>\n";
  return page;
}
