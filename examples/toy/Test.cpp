//===- Test.cpp - The pass as a RapidCheck test ---------------------------===//

#include "Toy.h"
#include "regionfuzz/Harness/RapidCheck.h"

int main() {
  regionfuzz::Harness harness;
  toy::addSubject(harness);
  return regionfuzz::holdsForRandomCases(harness, "toy/hoist") ? 0 : 1;
}
