//===- Suites.cpp - RapidCheck suites of the utilities --------------------===//

#include "regionfuzz/Harness/RapidCheck.h"
#include <gtest/gtest.h>

using namespace regionfuzz;

static bool holds(const std::string &subject) {
  Harness harness;
  return holdsForRandomCases(harness, subject);
}

TEST(LICM, HoistsExactlyTheSafeInvariantOps) {
  EXPECT_TRUE(holds("core/licm"));
}

TEST(Moves, MakeDependenciesAvailableOrChangeNothing) {
  EXPECT_TRUE(holds("core/move-dependencies"));
}

TEST(Moves, MakeDefinitionsAvailableOrChangeNothing) {
  EXPECT_TRUE(holds("core/move-definitions"));
}

TEST(InsertPoint, CoversAllValuesInAnyOrder) {
  EXPECT_TRUE(holds("core/insert-after"));
}

TEST(SliceWalk, ListsWhatFeedsEachValue) {
  EXPECT_TRUE(holds("core/slice-walk"));
}

TEST(EarlyExits, QueriesMatchAClimbFromEachTerminator) {
  EXPECT_TRUE(holds("core/early-exits"));
}

TEST(EarlyExits, LoweringComputesTheSame) {
  EXPECT_TRUE(holds("core/lower-exits"));
}
