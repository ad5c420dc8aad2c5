//===- StockMain.cpp - The regionfuzz program, on stock MLIR --------------===//

#include "tools/regionfuzz/Setup.h"
#include "tools/regionfuzz/TestPasses.h"

using namespace regionfuzz;

int main(int argc, char **argv) {
  registerTestPasses();

  return runCommandLine(argc, argv,
                        {.isStock = true, .extend = registerTestSteps});
}
