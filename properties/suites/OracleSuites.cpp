//===- OracleSuites.cpp - Each utility under all its oracles --------------===//

#include "regionfuzz/Harness/RapidCheck.h"
#include <gtest/gtest.h>

using namespace regionfuzz;

static bool holds(const std::string &subject) {
  Harness harness;
  return holdsForRandomCases(harness, subject);
}

TEST(LICM, HoistsExactlyTheInvariantOpsThatMayMove) {
  EXPECT_TRUE(holds("core/licm"));
}

TEST(MoveDependencies, MovesWhatTheContractSays) {
  EXPECT_TRUE(holds("core/move-dependencies"));
}

TEST(MoveDefinitions, MovesWhatTheContractSays) {
  EXPECT_TRUE(holds("core/move-definitions"));
}

TEST(InsertAfter, CoversAllValuesInAnyOrder) {
  EXPECT_TRUE(holds("core/insert-after"));
}

TEST(SliceWalk, ListsWhatFeedsEachValue) {
  EXPECT_TRUE(holds("core/slice-walk"));
}

TEST(EarlyExits, QueriesMatchAClimbFromEachTerminator) {
  EXPECT_TRUE(holds("core/early-exits"));
}

TEST(LowerExits, ComputesTheSame) { EXPECT_TRUE(holds("core/lower-exits")); }

TEST(LICM, AgreesWithMLIRWhereThatIsSound) {
  EXPECT_TRUE(holds("core/licm-parity"));
}

TEST(MoveDependencies, AgreesWithMLIRWhereThatIsSound) {
  EXPECT_TRUE(holds("core/move-dependencies-parity"));
}

TEST(MoveDefinitions, AgreesWithMLIRWhereThatIsSound) {
  EXPECT_TRUE(holds("core/move-definitions-parity"));
}
