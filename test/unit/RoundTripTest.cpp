//===- RoundTripTest.cpp - Faulty printers, and parsers that normalise ----===//

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/OpImplementation.h"
#include "regionfuzz/Harness/Harness.h"
#include <gtest/gtest.h>

using namespace mlir;
using namespace regionfuzz;

namespace {
/// `planted.sub %a, %b`, with a printer that has the fault which the attribute
/// `fault` names. Its `width` has the default 8.
struct SubOp : Op<SubOp, OpTrait::OneResult, OpTrait::NOperands<2>::Impl> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(SubOp)
  using Op::Op;
  static StringRef getOperationName() { return "planted.sub"; }
  static ArrayRef<StringRef> getAttributeNames() {
    static StringRef names[] = {"fault", "nsw", "overflow", "width",
                                "rounding"};
    return names;
  }

  void print(OpAsmPrinter &printer) {
    Operation *op = getOperation();
    StringRef fault = op->getAttrOfType<StringAttr>("fault");
    bool swaps = fault == "swaps";
    SmallVector<StringRef> elided = {fault};
    if (auto width = op->getAttrOfType<IntegerAttr>("width");
        width && width.getInt() == 8)
      elided.push_back("width");
    printer << ' ' << op->getOperand(swaps) << ", " << op->getOperand(!swaps);
    printer.printOptionalAttrDict(op->getAttrs(), elided);
  }

  static ParseResult parse(OpAsmParser &parser, OperationState &state) {
    SmallVector<OpAsmParser::UnresolvedOperand> operands;
    Type type = parser.getBuilder().getI32Type();
    state.addTypes(type);
    if (parser.parseOperandList(operands) ||
        parser.resolveOperands(operands, type, state.operands) ||
        parser.parseOptionalAttrDict(state.attributes))
      return failure();
    if (!state.attributes.get("overflow"))
      state.addAttribute("overflow", arith::IntegerOverflowFlagsAttr::get(
                                         parser.getContext(),
                                         arith::IntegerOverflowFlags::none));
    return success();
  }
};

struct PlantedDialect : Dialect {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(PlantedDialect)
  static StringRef getDialectNamespace() { return "planted"; }
  explicit PlantedDialect(MLIRContext *context)
      : Dialect("planted", context, TypeID::get<PlantedDialect>()) {
    context->loadDialect<arith::ArithDialect>();
    addOperations<SubOp>();
  }
};
} // namespace

/// Returns the rule that the round trip of `ir` breaks, or else "holds" or why
/// it cannot say.
static std::string judge(const std::string &ir) {
  Harness harness;
  harness.getRegistry().getDialects().insert<PlantedDialect>();
  Judgement judgement = harness.check({"mlir/round-trip", "", ir});
  if (judgement.verdict.isInconclusive())
    return "inconclusive: " + judgement.verdict.rule;
  if (!judgement.verdict.isViolated())
    return "holds";
  EXPECT_EQ(judgement.kind, FaultKind::RoundTrip);
  return judgement.verdict.rule;
}

static std::string judgePrinter(const std::string &attributes,
                                const std::string &overflow = "none") {
  return judge(R"(func.func @f(%a: i32, %b: i32) -> i32 {
      %r = "planted.sub"(%a, %b) {overflow = #arith.overflow<)" +
               overflow + ">, " + attributes + R"(} : (i32, i32) -> i32
      return %r : i32
    })");
}

static const std::string loses =
    "custom syntax of 'planted.sub' does not keep ";

TEST(RoundTrip, HoldsForASoundPrinter) {
  EXPECT_EQ(judgePrinter(R"(fault = "none", nsw, width = 4)", "nsw"), "holds");
}

TEST(RoundTrip, SeesADroppedFlag) {
  EXPECT_EQ(judgePrinter(R"(fault = "overflow")", "nsw"),
            loses + "the attribute 'overflow'");
  EXPECT_EQ(judgePrinter(R"(fault = "nsw", nsw)"),
            loses + "the attribute 'nsw'");
}

TEST(RoundTrip, SeesADroppedDiscardableAttribute) {
  EXPECT_EQ(judgePrinter(R"(fault = "my.note", my.note = 0)"),
            loses + "the attribute 'my.note'");
}

TEST(RoundTrip, SeesSwappedOperands) {
  EXPECT_EQ(judgePrinter(R"(fault = "swaps")"), loses + "the operands");
}

TEST(RoundTrip, TellsADefaultFromADroppedNumber) {
  EXPECT_EQ(judgePrinter(R"(fault = "none", width = 8)"), "holds");
  EXPECT_EQ(judgePrinter(R"(fault = "width", width = 4)"),
            loses + "the attribute 'width'");
}

TEST(RoundTrip, CannotTellTheDefaultOfAnEnum) {
  EXPECT_EQ(
      judgePrinter(R"(fault = "rounding", rounding = #arith.fastmath<nnan>)"),
      "inconclusive: an attribute that is not printed may have its default");
}

TEST(RoundTrip, AllowsWhatParsingNormalises) {
  EXPECT_EQ(judge(R"(
    #note = distinct[0]<"note">
    func.func @f(%m: memref<9xi8>, %i: index, %j: index)
        attributes {first = #note, second = [#note, distinct[1]<"note">]} {
      %regrouped = affine.apply
          affine_map<(a, b)[c] -> (a + (b + c floordiv 2))>(%i, %j)[%i]
      %repeated = "affine.load"(%m, %j, %i, %i, %j)
          <{map = affine_map<(unused, a, b, c) -> (c + a + b)>}>
          : (memref<9xi8>, index, index, index, index) -> i8
      %default = "memref.load"(%m, %i) <{nontemporal = false}>
          : (memref<9xi8>, index) -> i8
      %zero = arith.constant 0 : index
      scf.forall (%k) = (%zero) to (%i) step (1) {}
      %blob = arith.constant dense_resource<blob> : tensor<2xi8>
      return
    }
    {-# dialect_resources: {builtin: {blob: "0x010000000102"}} #-})"),
            "holds");
}
