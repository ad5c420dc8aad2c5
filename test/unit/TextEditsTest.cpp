//===- TextEditsTest.cpp - Edits inside unknown types ---------------------===//

#include "generators/mutate/TextEdits.h"
#include <gtest/gtest.h>

using namespace llvm;
using namespace regionfuzz;

TEST(TextEdits, ChangeANumberInEachCopyOfItsType) {
  StringRef text = R"(
    %0 = "own.alloc"() <{held = !own.word<4>}> : () -> !own.ref<!own.word<4>>
    %1 = "own.alloc"() <{held = !own.real<4>}> : () -> !own.ref<!own.real<4>>)";
  unsigned edits = 0;
  for (uint64_t seed = 0; seed < 50; ++seed) {
    Random random(seed);
    std::string edited =
        gen::editText(text, {}, random, [](const Twine &) { return true; });
    if (edited.empty())
      continue;
    ++edits;
    size_t words = StringRef(edited).count("word<4>"),
           reals = StringRef(edited).count("real<4>");
    EXPECT_EQ(std::min(words, reals), 0U) << edited;
    EXPECT_EQ(std::max(words, reals), 2U) << edited;
  }
  EXPECT_GT(edits, 0U);
}
