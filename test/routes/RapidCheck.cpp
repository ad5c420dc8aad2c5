//===- RapidCheck.cpp - The transforms as a RapidCheck test ---------------===//

#include "regionfuzz/Harness/RapidCheck.h"
#include "test/routes/Transforms.h"

int main() {
  regionfuzz::Harness harness;
  harness.getOptions().timeout = 0.3;
  harness.getOptions().shrinkSeconds = 2;
  harness.addTransform("chosen", runChosenTransform);
  return regionfuzz::holdsForRandomCases(harness, "chosen") ? 0 : 1;
}
