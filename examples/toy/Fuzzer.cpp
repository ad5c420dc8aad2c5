//===- Fuzzer.cpp - The pass as a libFuzzer target ------------------------===//

#include "Toy.h"
#include "regionfuzz/Harness/FuzzTarget.h"

REGIONFUZZ_FUZZ_TARGET("toy/hoist", toy::addSubject(harness))
