//===- Text.cpp - Users' text, made safe to show --------------------------===//

#include "lib/System/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Unicode.h"

using namespace llvm;

std::string regionfuzz::toUTF8(StringRef text) {
  return json::isUTF8(text) ? text.str() : json::fixUTF8(text);
}

std::string regionfuzz::toPrintable(StringRef text) {
  std::string valid = toUTF8(text), printable;
  const UTF8 *next = StringRef(valid).bytes_begin(), *end = next + valid.size();
  while (next != end) {
    const UTF8 *start = next;
    UTF32 letter = 0;
    convertUTF8Sequence(&next, end, &letter, strictConversion);
    if (letter == '\n' || letter == '\t' || sys::unicode::isPrintable(letter))
      printable.append(start, next);
    else
      printable += '?';
  }
  return printable;
}

std::string regionfuzz::escapeMarkup(StringRef text) {
  std::string escaped;
  raw_string_ostream out(escaped);
  printHTMLEscaped(toPrintable(text), out);
  return escaped;
}

std::string regionfuzz::replaceAll(StringRef text, StringRef from,
                                   StringRef to) {
  return join(split(text, from), to);
}

std::string regionfuzz::dropAnonymousNamespaces(StringRef name) {
  return replaceAll(name, "(anonymous namespace)::", "");
}

std::string regionfuzz::quoteForShell(StringRef word) {
  auto isPlain = [](char letter) {
    return isAlnum(letter) || StringRef("+,-./:=@_").contains(letter);
  };
  if (!word.empty() && all_of(word, isPlain))
    return word.str();
  return "'" + replaceAll(word, "'", "'\\''") + "'";
}
