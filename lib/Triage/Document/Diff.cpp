//===- Diff.cpp - What a subject has changed, line by line ----------------===//

#include "lib/Triage/Document/Diff.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

using namespace llvm;
using namespace regionfuzz;

static std::string replaceMatches(const Regex &regex, StringRef replacement,
                                  std::string text) {
  while (regex.match(text))
    text = regex.sub(replacement, text);
  return text;
}

/// Returns the lines of IR, without our header, the pinned input and the
/// pipeline.
static SmallVector<std::string> getLines(StringRef text) {
  static const Regex pins(
      "( attributes)? \\{(regionfuzz\\.(value|alias|layout|vscale|environment) "
      "= [^{}=]*)+\\}");
  SmallVector<std::string> lines;
  for (StringRef line :
       split(text.split("\n{-#\n  external_resources").first.rtrim(), '\n'))
    if (!line.starts_with("//"))
      lines.push_back(replaceMatches(pins, "", line.str()));
  return lines;
}

std::string regionfuzz::diffCases(StringRef before, StringRef after) {
  SmallVector<std::string> old = getLines(before), now = getLines(after);
  // A pass renumbers values and changes depths, which is no difference.
  auto toKeys = [](ArrayRef<std::string> lines) {
    static const Regex number("%[a-z]*[0-9]+");
    return map_to_vector(lines, [](StringRef line) {
      return replaceMatches(number, "%", line.trim().str());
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
  std::string diff;
  raw_string_ostream out(diff);
  for (size_t i = 0, j = 0; i < old.size() || j < now.size();) {
    if (i < old.size() && j < now.size() &&
        StringRef(old[i]).trim() == StringRef(now[j]).trim())
      out << "  " << old[i++] << '\n', ++j;
    else if (i < old.size() &&
             (j == now.size() || common[i + 1][j] >= common[i][j + 1]))
      out << "- " << old[i++] << '\n';
    else
      out << "+ " << now[j++] << '\n';
  }
  return isCut ? diff + "  (cut short)\n" : diff;
}
