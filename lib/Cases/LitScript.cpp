//===- LitScript.cpp - The commands of a lit test -------------------------===//

#include "lib/Cases/LitScript.h"
#include "llvm/ADT/StringExtras.h"
#include <map>

using namespace llvm;
using namespace regionfuzz;

/// Definitions that use each other can grow without end.
static constexpr size_t maxLineBytes = 1 << 20;
static constexpr unsigned maxDefinitionDepth = 16;

using Definitions = std::map<std::string, std::string, std::less<>>;

static std::string expand(StringRef text, const Definitions &definitions,
                          unsigned depth, size_t &room) {
  std::string expanded;
  while (!text.empty() && room > 0) {
    --room;
    StringRef name = text.starts_with("%{")
                         ? text.take_front(text.take_front(200).find('}') + 1)
                         : "";
    auto found = definitions.find(name);
    if (found != definitions.end() && depth < maxDefinitionDepth) {
      expanded += expand(found->second, definitions, depth + 1, room);
      text = text.drop_front(name.size());
    } else {
      expanded += text.front();
      text = text.drop_front();
    }
  }
  return expanded;
}

/// Folders go in word by word, so that one with a space stays in one piece.
static std::string substituteFolder(StringRef word, StringRef folder) {
  std::string result;
  while (!word.empty()) {
    if (word.consume_front("%%")) {
      result += '%';
    } else if (word.consume_front("%S") || word.consume_front("%p") ||
               word.consume_front("%/S") || word.consume_front("%/p")) {
      result += folder;
    } else {
      result += word.front();
      word = word.drop_front();
    }
  }
  return result;
}

/// Takes one word off `text`. Returns nullopt if a quote is not closed.
static std::optional<std::string> takeWord(StringRef &text) {
  std::string word;
  char quote = 0;
  for (; !text.empty(); text = text.drop_front()) {
    char letter = text.front();
    if (!quote && StringRef(" \t|&;<>").contains(letter))
      break;
    if (letter == '\\' && quote != '\'' && text.size() > 1 &&
        (!quote || StringRef("\"\\$").contains(text[1]))) {
      text = text.drop_front();
      word += text.front();
    } else if (quote ? letter == quote : letter == '"' || letter == '\'') {
      quote = quote ? 0 : letter;
    } else {
      word += letter;
    }
  }
  return quote ? std::nullopt : std::optional(word);
}

static void parseShell(StringRef text, StringRef folder, ScriptLine &line) {
  line.commands.emplace_back();
  while (!(text = text.ltrim()).empty()) {
    std::string ignored, *target = nullptr;
    if (text.consume_front("2>&1") || text.consume_front("1>&2") ||
        text.consume_front(">&2"))
      continue;
    if (text.consume_front("2>>") || text.consume_front("2>")) {
      target = &ignored;
    } else if (text.consume_front(">>") || text.consume_front("&>") ||
               text.consume_front(">&") || text.consume_front("1>") ||
               text.consume_front(">")) {
      target = &line.commands.back().output;
    } else if (text.consume_front("<")) {
      target = &line.commands.back().input;
    } else if (text.consume_front("||") || text.consume_front("&&") ||
               text.consume_front(";") || text.consume_front("&")) {
      line.commands.emplace_back();
      continue;
    } else if (text.consume_front("|&") || text.consume_front("|")) {
      line.commands.emplace_back().isPiped = true;
      continue;
    }
    std::optional<std::string> word = takeWord(text = text.ltrim());
    if (!word) {
      line.error = "a quote is not closed";
      return;
    }
    (target ? *target : line.commands.back().words.emplace_back()) =
        substituteFolder(*word, folder);
  }
}

std::vector<ScriptLine> regionfuzz::parseLitScript(StringRef text,
                                                   StringRef folder) {
  std::vector<ScriptLine> lines;
  Definitions definitions = {{"%{pathsep}", ":"}};
  std::string pending;
  unsigned number = 0, firstNumber = 0;
  for (StringRef line : split(text, '\n')) {
    ++number;
    // Like lit, take a keyword wherever it stands in a line, but not in the
    // strings of the IR.
    size_t run = line.find("RUN:"), define = line.find("DEFINE:");
    if (StringRef code = line.take_front(std::min(run, define));
        code.count('"') % 2 == 1 && !code.ltrim().starts_with("//"))
      continue;
    if (run == StringRef::npos && define == StringRef::npos) {
      if (line.rtrim().ends_with("END."))
        break;
      continue;
    }
    line = line.substr(std::min(run, define)).split(':').second.trim();
    firstNumber = pending.empty() ? number : firstNumber;
    bool goesOn = line.consume_back("\\");
    pending.append(line.rtrim()).push_back(' ');
    if (goesOn)
      continue;
    std::string whole = std::exchange(pending, "");
    if (define < run) {
      auto [name, value] = StringRef(whole).split('=');
      definitions[name.trim().str()] = value.trim();
      continue;
    }
    size_t room = maxLineBytes;
    whole = expand(whole, definitions, 0, room);
    ScriptLine &parsed = lines.emplace_back(firstNumber);
    if (room == 0)
      parsed.error = "it is longer than 1 MiB";
    else if (StringRef(whole).contains("%if "))
      parsed.error = "%if depends on lit's configuration";
    else
      parseShell(whole, folder, parsed);
  }
  if (!pending.empty())
    lines.push_back({firstNumber, {}, "it ends in a backslash"});
  return lines;
}
