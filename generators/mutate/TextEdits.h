//===- TextEdits.h - Changing the inside of types and attributes *- C++ -*-===//
//
// The types and attributes of another program's dialect are only text to us,
// and those of a loaded one have no common interface. So these edits work on
// the generic form of a case.
//
//===----------------------------------------------------------------------===//

#ifndef REGIONFUZZ_GENERATORS_MUTATE_TEXTEDITS_H
#define REGIONFUZZ_GENERATORS_MUTATE_TEXTEDITS_H

#include "regionfuzz/Core/Random.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/ADT/Twine.h"
#include <string>
#include <tuple>
#include <vector>

namespace regionfuzz::gen {

/// Is asked before each edit, with a name for it and for what it is made on.
/// The last name that it has allowed is that of the edit that was made.
using EditFilter = llvm::function_ref<bool(const llvm::Twine &)>;

/// A place in an attribute where one of some keywords stands.
struct Enum {
  /// Such as "#vector.kind<".
  std::string prefix;
  /// The attribute with a word there that no parser knows.
  std::string probe;
  std::vector<std::string> cases;
  auto fields() { return std::tie(prefix, probe, cases); }
};

/// Adds the keywords in `text` to `enums`.
void collectEnums(llvm::StringRef text, std::vector<Enum> &enums);

/// Adds the cases that a parser's complaint about `Enum::probe` lists.
void addListedCases(llvm::StringRef diagnostic, Enum &entry);

/// Changes a size, a rank, a scalar type, a number or a keyword. `text` is in
/// generic form, without aliases. Returns "" if the edit that it drew is not
/// possible or not allowed.
std::string editText(llvm::StringRef text, llvm::ArrayRef<Enum> enums,
                     Random &random, EditFilter allows);

} // namespace regionfuzz::gen

#endif // REGIONFUZZ_GENERATORS_MUTATE_TEXTEDITS_H
