//===- CaseTextTest.cpp - What custom syntax leaves out -------------------===//

#include "lib/Core/CaseText.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "regionfuzz/Harness/Harness.h"
#include <gtest/gtest.h>

using namespace mlir;
using namespace regionfuzz;

namespace {
class NamedOps : public testing::Test {
protected:
  void SetUp() override {
    ASSERT_TRUE(module && verifiesQuietly(*module));
    ASSERT_TRUE(namedOpsAreAsParsed(*module));
    module->walk([&](linalg::Conv1DNwcWcfOp op) { convolution = op; });
  }

  Harness harness;
  MLIRContext context{harness.getRegistry().getDialects(),
                      MLIRContext::Threading::DISABLED};
  OwningOpRef<ModuleOp> module = parseUnverified(R"(
    func.func @f(%a: memref<?x?x?xi8>) {
      linalg.conv_1d_nwc_wcf ins(%a, %a : memref<?x?x?xi8>, memref<?x?x?xi8>)
                             outs(%a : memref<?x?x?xi8>)
      return
    })",
                                                 &context);
  linalg::Conv1DNwcWcfOp convolution;
};
} // namespace

TEST_F(NamedOps, KeepTheBodyOfTheirName) {
  Block *body = convolution.getBody();
  body->getTerminator()->setOperand(0, body->getArgument(0));
  EXPECT_TRUE(verifiesQuietly(*module));
  EXPECT_FALSE(namedOpsAreAsParsed(*module));
}

TEST_F(NamedOps, KeepTheMapsOfTheirStrides) {
  convolution.setStridesAttr(Builder(&context).getI64TensorAttr({2}));
  EXPECT_TRUE(verifiesQuietly(*module));
  EXPECT_FALSE(namedOpsAreAsParsed(*module));
}
