//===- Printing.cpp - What a program prints -------------------------------===//

#include "tools/regionfuzz/Printing.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/Format.h"
#include <cmath>

using namespace mlir;
using namespace regionfuzz;
using namespace regionfuzz::interp;

namespace {

/// Prints the elements of a datum one after another.
class ElementPrinter {
public:
  ElementPrinter(const Datum &datum, raw_ostream &os)
      : datum(datum), os(os), types(getScalarTypes(datum.type)) {}

  /// Prints as vector.print does: "( ( 1, 2 ), ( 3, 4 ) )".
  void printVector(ArrayRef<int64_t> shape);
  /// Prints as the runner prints a memref, with a line for each row.
  void printRows(ArrayRef<int64_t> shape);
  void printNumber(Type type);

private:
  void printElement();

  const Datum &datum;
  raw_ostream &os;
  SmallVector<Type, 2> types;
  size_t next = 0;
};

} // namespace

void ElementPrinter::printNumber(Type type) {
  std::optional<Interval> bounds = datum.getBounds(next);
  Scalar scalar = datum.elements[next++];
  if (bounds) {
    os << llvm::format("%g", bounds->nominal);
  } else if (!scalar.isKnown()) {
    os << toString(scalar, type);
  } else if (auto real = dyn_cast<FloatType>(type)) {
    APFloat number(real.getFloatSemantics(),
                   APInt(real.getWidth(), scalar.bits));
    bool isInexact = false;
    number.convert(APFloat::IEEEdouble(), APFloat::rmNearestTiesToEven,
                   &isInexact);
    os << llvm::format("%g", number.isNaN() ? NAN : number.convertToDouble());
  } else if (type.isIndex() || type.isUnsignedInteger() || type.isInteger(1)) {
    os << scalar.bits;
  } else {
    os << toString(scalar, type);
  }
}

void ElementPrinter::printElement() {
  Type element = getElementTypeOrSelf(datum.type);
  if (types.size() == 1 && !isa<VectorType>(element))
    return printNumber(getScalarWidth(element) ? element : types[0]);
  os << '(';
  llvm::interleave(
      types, os, [&](Type type) { printNumber(type); },
      isa<ComplexType>(element) ? "," : ", ");
  os << ')';
}

void ElementPrinter::printVector(ArrayRef<int64_t> shape) {
  if (shape.empty())
    return printElement();
  os << "( ";
  llvm::interleaveComma(llvm::seq(shape[0]), os,
                        [&](int64_t) { printVector(shape.drop_front()); });
  os << " )";
}

void ElementPrinter::printRows(ArrayRef<int64_t> shape) {
  if (shape.empty())
    return printElement();
  os << '[';
  for (int64_t index = 0; index < shape[0]; ++index) {
    if (index > 0)
      (os << (shape.size() > 1 ? ", \n" : ", "))
          .indent(datum.shape.size() - shape.size() + 1);
    printRows(shape.drop_front());
  }
  os << ']';
}

static bool hasElements(const Datum &datum) {
  return datum.elements.size() == getScalarTypes(datum.type).size() *
                                      ShapedType::getNumElements(datum.shape) &&
         !getScalarTypes(datum.type).empty();
}

static void printVectorOp(vector::PrintOp op, ArrayRef<Datum> arguments,
                          raw_ostream &os) {
  if (std::optional<StringRef> text = op.getStringLiteral()) {
    os << *text;
    return;
  }
  for (const Datum &value : arguments) {
    // A vector of rank zero prints as one of one element.
    bool isBare = isa<VectorType>(value.type) && value.shape.empty();
    if (hasElements(value))
      ElementPrinter(value, os).printVector(isBare ? ArrayRef<int64_t>(1)
                                                   : ArrayRef(value.shape));
    else
      os << toString(value);
  }
  static constexpr std::pair<vector::PrintPunctuation, StringLiteral> marks[] =
      {{vector::PrintPunctuation::NewLine, "\n"},
       {vector::PrintPunctuation::Comma, ", "},
       {vector::PrintPunctuation::Open, "( "},
       {vector::PrintPunctuation::Close, " )"}};
  for (auto [punctuation, mark] : marks)
    if (op.getPunctuation() == punctuation)
      os << mark;
}

static void printMemRef(const Datum &memref, bool isShapeOnly,
                        raw_ostream &os) {
  if (!hasElements(memref)) {
    os << toString(memref) << '\n';
    return;
  }
  // A bufferized tensor is row-major.
  SmallVector<int64_t> strides(memref.strides.begin(), memref.strides.end());
  if (strides.size() != memref.shape.size())
    strides = computeSuffixProduct(memref.shape);
  // No address is promised.
  os << (cast<ShapedType>(memref.type).hasRank() ? "" : "Unranked ")
     << "Memref base@ = 0x0 rank = " << memref.shape.size()
     << " offset = " << memref.offset << " sizes = [";
  llvm::interleaveComma(memref.shape, os);
  os << "] strides = [";
  llvm::interleaveComma(strides, os);
  os << ']';
  if (isShapeOnly) {
    os << '\n';
    return;
  }
  os << " data = \n";
  ElementPrinter(memref, os)
      .printRows(memref.shape.empty() ? ArrayRef<int64_t>(1)
                                      : ArrayRef(memref.shape));
  os << '\n';
}

void regionfuzz::printAsRunner(const ExternalCall &call, raw_ostream &os) {
  if (auto op = dyn_cast<vector::PrintOp>(call.op))
    return printVectorOp(op, call.arguments, os);
  StringRef name = call.callee.getValue();
  if (!name.consume_front("print"))
    return;
  os << llvm::StringSwitch<StringRef>(name)
            .Case("Newline", "\n")
            .Case("Comma", ", ")
            .Case("Open", "( ")
            .Case("Close", " )")
            .Default("");
  if (call.arguments.size() != 1)
    return;
  const Datum &value = call.arguments[0];
  if (name.starts_with("Memref") && isa<TensorType, BaseMemRefType>(value.type))
    return printMemRef(value, name.starts_with("MemrefShape"), os);

  // The runner takes the narrow floats as their bits.
  Builder types(call.op->getContext());
  Type type = llvm::StringSwitch<Type>(name)
                  .Case("I64", types.getI64Type())
                  .Case("U64", types.getIndexType())
                  .Case("F16", types.getF16Type())
                  .Case("BF16", types.getBF16Type())
                  .Case("F32", types.getF32Type())
                  .Case("F64", types.getF64Type())
                  .Default(nullptr);
  if (type && getScalarWidth(type) == getScalarWidth(value.type))
    ElementPrinter(value, os).printNumber(type);
}
