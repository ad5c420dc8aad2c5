//===- ShapeEditsTest.cpp - Edits of sizes, ranks and maps ----------------===//

#include "test/unit/Edits.h"

using namespace mlir;
using namespace regionfuzz;
using ShapeEdits = regionfuzz::Edits;

TEST_F(ShapeEdits, ShrinkASizeInTypesConstantsAndSlices) {
  auto withSize = [](StringRef size, StringRef elements) {
    return llvm::formatv(R"(
      func.func @f(%t: tensor<9xi8>) -> tensor<{0}xi8> {{
        %c = arith.constant dense<[{1}]> : tensor<{0}xi8>
        %s = tensor.extract_slice %t[1] [{0}] [1] : tensor<9xi8> to tensor<{0}xi8>
        %r = arith.addi %c, %s : tensor<{0}xi8>
        return %r : tensor<{0}xi8>
      })",
                         size, elements)
        .str();
  };
  EXPECT_TRUE(gives(shrink::shrinkSizes, withSize("4", "5, 6, 7, 8"),
                    withSize("2", "5, 6")));
  for (StringRef output : applyEach(shrink::shrinkSizes, withSize("2", "5, 6")))
    EXPECT_TRUE(output.contains("tensor<2xi8>"));
}

static std::string copy(StringRef shape, StringRef loops, StringRef read,
                        StringRef iterators) {
  return llvm::formatv(R"(
    func.func @f(%t: tensor<{0}xi8>) -> tensor<{0}xi8> {{
      %r = linalg.generic {{indexing_maps = [affine_map<({1}) -> ({2})>,
                                             affine_map<({1}) -> ({1})>],
                            iterator_types = [{3}]}
          ins(%t : tensor<{0}xi8>) outs(%t : tensor<{0}xi8>) {{
      ^bb0(%in: i8, %out: i8):
        linalg.yield %in : i8
      } -> tensor<{0}xi8>
      return %r : tensor<{0}xi8>
    })",
                       shape, loops, read, iterators);
}

static constexpr StringRef twoLoops = R"("parallel", "parallel")";

TEST_F(ShapeEdits, DropAUnitDimensionWithItsLoop) {
  EXPECT_TRUE(gives(shrink::dropUnitDimensions,
                    copy("1x3", "i, j", "i, j", twoLoops),
                    copy("3", "j", "j", R"("parallel")")));
}

TEST_F(ShapeEdits, StraightenAnIndexingMap) {
  EXPECT_TRUE(gives(shrink::simplifyAttributes,
                    copy("3x3", "i, j", "j, i", twoLoops),
                    copy("3x3", "i, j", "i, j", twoLoops)));
}
