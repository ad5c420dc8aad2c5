//===- Text.h - Users' text, made safe to show ------------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_SYSTEM_TEXT_H
#define REGIONFUZZ_LIB_SYSTEM_TEXT_H

#include "llvm/ADT/StringRef.h"
#include <string>

namespace regionfuzz {

/// JSON holds only UTF-8, and messages may quote any bytes.
std::string toUTF8(llvm::StringRef text);

/// Replaces what would steer a terminal, or is not allowed in XML, by '?'.
std::string toPrintable(llvm::StringRef text);

/// Makes `text` safe in HTML and XML, inside an attribute too.
std::string escapeMarkup(llvm::StringRef text);

std::string replaceAll(llvm::StringRef text, llvm::StringRef from,
                       llvm::StringRef to);

/// Returns a demangled name as its source spells it.
std::string dropAnonymousNamespaces(llvm::StringRef name);

/// Returns `word` as one word of a POSIX shell.
std::string quoteForShell(llvm::StringRef word);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_SYSTEM_TEXT_H
