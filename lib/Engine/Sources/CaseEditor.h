//===- CaseEditor.h - Makes a mutant of one case ----------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_ENGINE_SOURCES_CASEEDITOR_H
#define REGIONFUZZ_LIB_ENGINE_SOURCES_CASEEDITOR_H

#include "generators/mutate/TextEdits.h"
#include "lib/Runner/Worker.h"

namespace regionfuzz {

/// How often something has gone well. What was never tried is taken to be good.
struct Odds {
  void count(bool isGood) {
    ++tries;
    good += isGood;
  }
  double get() const { return (good + 1.0) / (tries + 1.0); }

  uint32_t tries = 0, good = 0;
};

/// Edits cases in a worker, and learns which edits leave valid IR.
class CaseEditor {
public:
  CaseEditor();

  struct Edited {
    /// For `count`. It is set if an edit of a test was made.
    std::optional<size_t> edit;
    /// These are empty if the mutant does not verify here.
    std::string ir = {}, customText = {};
    /// It verifies, and no run of it is defined.
    bool isUndefined = false;

    auto fields() { return std::tie(edit, ir, customText, isUndefined); }
  };

  /// Makes one edit to a test. The caller counts it, since a program may have
  /// to say whether the mutant is valid.
  Edited editTest(Worker &worker, const std::string &base,
                  const std::string &donor, const std::vector<gen::Enum> &enums,
                  uint64_t seed, bool wantsCustomText) const;
  void count(size_t edit, bool isValid);

  /// Returns the case of `base` after the generator's own mutation or an edit,
  /// or "" if no run of that is defined. Returns nullopt if it does not verify,
  /// or has ops of our dialect where `recipe` allows none. `donor` is a case to
  /// take parts from, if it has a subject or IR.
  std::optional<std::string> mutate(Worker &worker, const Check &base,
                                    const Check &donor, const Recipe &recipe);

private:
  /// By the hash of an edit's name: how often it left valid IR, and the chance
  /// in 256 that it is allowed.
  std::vector<Odds> validity;
  std::string allowance;
};

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_ENGINE_SOURCES_CASEEDITOR_H
