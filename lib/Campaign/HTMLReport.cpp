//===- HTMLReport.cpp - Results as one web page ---------------------------===//

#include "lib/Campaign/Report.h"
#include "lib/System/Text.h"
#include "llvm/Support/Regex.h"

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
details { border-bottom: 1px solid #8884; padding: .3rem 0; overflow-wrap: anywhere }
summary { cursor: pointer }
pre { background: #8881; padding: .6rem; overflow-x: auto; font-size: 13px }
ins, del { display: block; text-decoration: none }
ins { background: #2a52 } del { background: #e332 }
.new { color: #d33; font-weight: 600 } .dim { color: #888 }
.charts { display: flex; flex-wrap: wrap; gap: 1rem }
svg { flex: 1 1 22rem; max-width: 35rem; font-size: 12px; fill: currentColor }
</style></head><body><h1>regionfuzz report</h1>
)";

/// Returns the lines of IR, without our header and the pipeline.
static SmallVector<StringRef> getLines(StringRef text) {
  SmallVector<StringRef> lines;
  for (StringRef line :
       split(text.split("\n{-#\n  external_resources").first.rtrim(), '\n'))
    if (!line.starts_with("//"))
      lines.push_back(line);
  return lines;
}

static void writeDiff(raw_ostream &out, StringRef before, StringRef after) {
  SmallVector<StringRef> old = getLines(before),
                         now = getLines(after.empty() ? before : after);
  // A pass renumbers values and changes depths, which is no difference.
  auto toKeys = [](ArrayRef<StringRef> lines) {
    static const Regex number("%[a-z]*[0-9]+");
    return map_to_vector(lines, [](StringRef line) {
      std::string key = line.trim().str();
      while (number.match(key))
        key = number.sub("%", key);
      return key;
    });
  };
  constexpr size_t maxLines = 1000;
  bool isCut = old.size() > maxLines || now.size() > maxLines;
  old.truncate(std::min(old.size(), maxLines));
  now.truncate(std::min(now.size(), maxLines));
  auto oldKeys = toKeys(old), newKeys = toKeys(now);
  // The length of the longest common subsequence of each pair of tails.
  std::vector common(old.size() + 1, std::vector<unsigned>(now.size() + 1));
  for (size_t i = old.size(); i-- > 0;)
    for (size_t j = now.size(); j-- > 0;)
      common[i][j] = oldKeys[i] == newKeys[j]
                         ? common[i + 1][j + 1] + 1
                         : std::max(common[i + 1][j], common[i][j + 1]);
  out << "<pre>";
  for (size_t i = 0, j = 0; i < old.size() || j < now.size();) {
    if (i < old.size() && j < now.size() && oldKeys[i] == newKeys[j] &&
        old[i].trim() == now[j].trim())
      out << "  " << escapeMarkup(old[i++]) << '\n', ++j;
    else if (i < old.size() &&
             (j == now.size() || common[i + 1][j] >= common[i][j + 1]))
      out << "<del>- " << escapeMarkup(old[i++]) << "</del>";
    else
      out << "<ins>+ " << escapeMarkup(now[j++]) << "</ins>";
  }
  out << (isCut ? "(cut short)" : "") << "</pre>\n";
}

static void writeFinding(raw_ostream &out, const Finding &finding) {
  out << formatv("<details id=\"{0}\"><summary><span class=\"{1}\">{2}</span> "
                 "<b>{3}</b> in <code>{4}</code>: {5} "
                 "<span class=\"dim\">({6} hits, {7} ops)</span></summary>\n",
                 escapeMarkup(finding.id), finding.failsRun() ? "new" : "dim",
                 getStanding(finding).lower(), getFaultKindName(finding.kind),
                 escapeMarkup(finding.pass), escapeMarkup(summarize(finding)),
                 finding.hits, finding.ops);
  out << formatv(
      "<p><code>{0}</code><br><code>{1}</code><br>Failed in {2} of {3} fresh "
      "runs.{4}{5}</p><pre>{6}</pre>\n",
      escapeMarkup(finding.file), escapeMarkup(finding.pipeline),
      finding.reproduced, finding.attempts,
      finding.jit.empty() ? "" : " JIT: " + escapeMarkup(finding.jit) + ".",
      finding.needsNest ? " Needs the nest dialect." : "",
      escapeMarkup(finding.detail));
  writeDiff(out, finding.reduced, finding.after);
  out << "</details>\n";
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
  out << head
      << formatv("<p>{0:N} checks in {1:f0} s of jobs. Findings: {2} new, {3} "
                 "known.</p>\n",
                 results.summary.checks, results.summary.seconds,
                 results.countNew(),
                 results.findings.size() - results.countNew());
  out << "<p>" << escapeMarkup(describeComparisons(results.summary))
      << "</p>\n";
  if (results.summary.checks != 0)
    writeCharts(out, results.summary);
  out << "<h2>Findings</h2>\n"
      << (results.findings.empty() ? "<p>None.</p>" : "");
  for (const Finding *finding : sortFindings(results.findings))
    writeFinding(out, *finding);
  out << "<h2>Subjects</"
         "h2><table><tr><th>subject<th>checks<th>changed<th>fired<th>exercised<"
         "th>"
         "inconclusive<th>most often because</tr>\n";
  for (const SubjectCounts &counts :
       make_second_range(results.summary.subjects)) {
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
  out << "</table></body></html>\n";
  return page;
}
