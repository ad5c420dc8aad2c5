//===- Pipeline.cpp - A pass pipeline as a list that can be cut -----------===//

#include "lib/Core/Pipeline.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace regionfuzz;

static constexpr StringLiteral topAnchor = "builtin.module";
static constexpr StringLiteral spaces = " \t\r\n";

/// Finds the first of `wanted` outside quotes and brackets.
static size_t findAtTopLevel(StringRef text, StringRef wanted) {
  int depth = 0;
  char quote = 0;
  for (auto [index, letter] : enumerate(text)) {
    if (quote)
      quote = letter == quote ? 0 : quote;
    else if (depth == 0 && wanted.contains(letter))
      return index;
    else if (letter == '"' || letter == '\'')
      quote = letter;
    else
      depth +=
          StringRef("({[").contains(letter) - StringRef(")}]").contains(letter);
  }
  return StringRef::npos;
}

static std::vector<std::string> splitOptions(StringRef text) {
  std::vector<std::string> options;
  while (!(text = text.ltrim()).empty()) {
    options.push_back(text.take_front(findAtTopLevel(text, spaces)).str());
    text = text.substr(options.back().size());
  }
  return options;
}

Expected<Pipeline> Pipeline::parse(StringRef text) {
  auto fail = [whole = text](const Twine &what) {
    return createStringError(what + " in the pipeline '" + whole + "'");
  };
  Pipeline pipeline;
  std::vector<std::string> anchors;
  while (!(text = text.ltrim(", \t\r\n")).empty()) {
    if (text.consume_front(")")) {
      if (anchors.empty())
        return fail("unbalanced ')'");
      anchors.pop_back();
      continue;
    }
    StringRef name = text.take_front(text.find_first_of(",(){} \t\r\n"));
    if (name.empty())
      return fail("expected a name before '" + text.take_front() + "'");
    text = text.substr(name.size()).ltrim();
    if (text.consume_front("(")) {
      anchors.push_back(name.str());
      continue;
    }
    Stage stage{anchors, name.str(), {}};
    if (!anchors.empty() &&
        (anchors.front() == topAnchor || anchors.front() == "any"))
      stage.anchors.erase(stage.anchors.begin());
    if (text.consume_front("{")) {
      size_t end = findAtTopLevel(text, "}");
      if (end == StringRef::npos)
        return fail("unbalanced '{'");
      stage.options = splitOptions(text.take_front(end));
      text = text.substr(end + 1);
    }
    pipeline.stages.push_back(std::move(stage));
  }
  if (!anchors.empty())
    return fail("unbalanced '('");
  return pipeline;
}

std::string Pipeline::str() const {
  std::string text = topAnchor.str() + "(";
  ArrayRef<std::string> open;
  for (const Stage &stage : stages) {
    size_t shared = llvm::mismatch(open, stage.anchors).first - open.begin();
    text.append(open.size() - shared, ')');
    if (&stage != &stages.front())
      text += ',';
    open = stage.anchors;
    for (const std::string &anchor : open.drop_front(shared))
      text += anchor + "(";
    text += stage.pass;
    if (!stage.options.empty())
      text += "{" + join(stage.options, " ") + "}";
  }
  return text.append(open.size() + 1, ')');
}
