//===- Standalone.cpp - A case that needs no input or host ----------------===//

#include "lib/Shim/Standalone.h"
#include "lib/Compatibility/Compatibility.h"
#include "lib/Core/CaseText.h"
#include "lib/Shim/ShimBuilder.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/Dominance.h"
#include "mlir/IR/Matchers.h"
#include "mlir/Transforms/CSE.h"
#include "regionfuzz/Interpreter/Interpreter.h"
#include "llvm/Support/Format.h"

using namespace mlir;
using namespace regionfuzz;
using namespace regionfuzz::interp;

namespace {
/// Reads the numbers of one input as constants, and prints what it shows.
class PrintingBuilder : public ShimBuilder {
public:
  using ShimBuilder::ShimBuilder;

  bool define(FunctionOpInterface external);
  bool addMain(FunctionOpInterface entry, const Input &input);

private:
  bool supportsScalar(Type type) const override;
  Value readScalar(Type type) override;
  void showScalar(Value value) override;
  Value readContent(Value shaped, ValueRange, const Datum &model) override;

  /// Those that are still to be read.
  ArrayRef<uint64_t> numbers;
};
} // namespace

/// Returns the types in an LLVM struct or array, and none for any other type.
static SmallVector<Type> getMembers(Type type) {
  if (auto array = dyn_cast<LLVM::LLVMArrayType>(type))
    return SmallVector<Type>(array.getNumElements(), array.getElementType());
  auto record = dyn_cast<LLVM::LLVMStructType>(type);
  return SmallVector<Type>(record ? record.getBody() : ArrayRef<Type>());
}

bool PrintingBuilder::supportsScalar(Type type) const {
  SmallVector<Type> members = getMembers(type);
  return members.empty() ? type.isSignlessIntOrIndex() ||
                               (isa<FloatType>(type) && getScalarWidth(type))
                         : supports(members);
}

Value PrintingBuilder::readScalar(Type type) {
  if (SmallVector<Type> members = getMembers(type); !members.empty()) {
    Value whole = LLVM::PoisonOp::create(b, type);
    for (auto [position, member] : llvm::enumerate(members))
      whole = LLVM::InsertValueOp::create(b, whole, readElement(member),
                                          int64_t(position));
    return whole;
  }
  unsigned width = type.isIndex() ? 64 : type.getIntOrFloatBitWidth();
  // What an external function returns is no part of the input.
  SmallVector<uint64_t> words;
  while (64 * words.size() < width)
    words.push_back(numbers.empty() ? 3 : numbers.consume_front());
  APInt number(width, words);
  if (auto real = dyn_cast<FloatType>(type))
    return arith::ConstantOp::create(
        b, FloatAttr::get(type, APFloat(real.getFloatSemantics(), number)));
  return arith::ConstantOp::create(b, IntegerAttr::get(type, number));
}

/// The runner prints f32, f64 and integers of up to 64 bits.
void PrintingBuilder::showScalar(Value value) {
  Type type = value.getType();
  if (!type.isIntOrIndexOrFloat()) {
    for (int64_t position : llvm::seq<int64_t>(getMembers(type).size()))
      show(LLVM::ExtractValueOp::create(b, value, position).getResult());
    return;
  }
  if (type.isIndex())
    value = arith::IndexCastOp::create(b, b.getI64Type(), value);
  else if (isa<FloatType>(type) && !type.isF32() && !type.isF64())
    value = arith::ExtFOp::create(b, b.getF64Type(), value);
  unsigned width = value.getType().getIntOrFloatBitWidth();
  for (unsigned shift = 0; shift < width; shift += 64) {
    Value word = value;
    if (shift != 0)
      word = arith::ShRUIOp::create(
          b, word, createOp<arith::ConstantIntOp>(b, b.getLoc(), type, shift));
    if (width > 64)
      word = arith::TruncIOp::create(b, b.getI64Type(), word);
    vector::PrintOp::create(b, word);
  }
}

Value PrintingBuilder::readContent(Value shaped, ValueRange,
                                   const Datum &model) {
  Type element = cast<ShapedType>(shaped.getType()).getElementType();
  SmallVector<Value> elements(computeProduct(model.shape));
  SmallVector<Attribute> constants;
  for (Value &value : elements)
    matchPattern(value = readElement(element),
                 m_Constant(&constants.emplace_back()));
  if (elements.empty())
    return shaped;
  // One dense constant reads better than an op for each element.
  auto exact = RankedTensorType::get(model.shape, element);
  auto dense = constants[0] ? DenseElementsAttr::get(exact, constants)
                            : DenseElementsAttr();
  if (isa<TensorType>(shaped.getType()))
    return dense ? Value(arith::ConstantOp::create(b, dense))
                 : tensor::FromElementsOp::create(b, exact, elements);
  if (dense && cast<MemRefType>(shaped.getType()).isStrided()) {
    auto type = MemRefType::get(model.shape, element);
    OpBuilder detached(b.getContext());
    auto global = memref::GlobalOp::create(
        detached, b.getLoc(), "input", b.getStringAttr("private"), type, dense,
        /*constant=*/true, /*alignment=*/nullptr);
    StringAttr name = SymbolTable(module).insert(global, module.begin());
    memref::CopyOp::create(b, memref::GetGlobalOp::create(b, type, name),
                           shaped);
    return shaped;
  }
  SmallVector<int64_t> strides = computeStrides(model.shape);
  for (auto [position, value] : llvm::enumerate(elements))
    memref::StoreOp::create(
        b, value, shaped,
        llvm::map_to_vector(delinearize(position, strides),
                            [&](int64_t index) { return makeIndex(index); }));
  return shaped;
}

bool PrintingBuilder::define(FunctionOpInterface external) {
  if (!isa<func::FuncOp, LLVM::LLVMFuncOp>(external) ||
      !supports(external.getArgumentTypes()) ||
      !supports(external.getResultTypes()) ||
      llvm::any_of(external.getResultTypes(),
                   llvm::IsaPred<TensorType, BaseMemRefType>))
    return false;
  b.setInsertionPointToStart(external.addEntryBlock());
  show(external.getArguments());
  auto results = llvm::map_to_vector(
      external.getResultTypes(), [&](Type type) { return readElement(type); });
  if (isa<func::FuncOp>(external))
    func::ReturnOp::create(b, results);
  else
    LLVM::ReturnOp::create(b, results);
  return true;
}

bool PrintingBuilder::addMain(FunctionOpInterface entry, const Input &input) {
  if (!isa<func::FuncOp, LLVM::LLVMFuncOp>(entry) ||
      !supports(entry.getArgumentTypes()))
    return false;
  SymbolTable symbols(module);
  if (Operation *taken = symbols.lookup(mainName))
    (void)symbols.renameToUnique(taken, {&symbols});
  func::FuncOp main = startFunction(mainName);
  std::vector<uint64_t> serialized = serialize(input);
  numbers = serialized;
  SmallVector<Value> arguments = readArguments(input), visible;
  if (auto function = dyn_cast<func::FuncOp>(*entry))
    visible = func::CallOp::create(b, function, arguments).getResults();
  else
    visible = LLVM::CallOp::create(b, cast<LLVM::LLVMFuncOp>(*entry), arguments)
                  .getResults();
  for (Value argument : arguments)
    if (isa<MemRefType>(argument.getType()))
      visible.push_back(argument);
  for (Operation &op : *module.getBody()) {
    if (auto global = dyn_cast<memref::GlobalOp>(op);
        global && global.isPublic())
      visible.push_back(memref::GetGlobalOp::create(b, global.getType(),
                                                    global.getSymName()));
    if (auto global = dyn_cast<LLVM::GlobalOp>(op);
        global && global.getLinkage() == LLVM::Linkage::External)
      visible.push_back(LLVM::LoadOp::create(
          b, global.getGlobalType(), LLVM::AddressOfOp::create(b, global)));
  }
  if (!supports(ValueRange(visible).getTypes()))
    return false;
  show(visible);
  // This also erases the constants that nothing uses.
  IRRewriter rewriter(main);
  DominanceInfo dominance;
  eliminateCommonSubExpressions(rewriter, dominance, main);
  return true;
}

OwningOpRef<ModuleOp> regionfuzz::makeStandalone(ModuleOp module,
                                                 StringAttr entry,
                                                 const Input &input) {
  OwningOpRef<ModuleOp> copy = module.clone();
  PrintingBuilder builder(*copy);
  if (failed(builder.replacePrints()))
    return nullptr;
  // The runner would look for any other function in its own process.
  for (auto function : copy->getOps<FunctionOpInterface>())
    if (function.isExternal() && !isLibraryFunction(function) &&
        !builder.define(function))
      return nullptr;
  auto function = copy->lookupSymbol<FunctionOpInterface>(entry);
  return function && builder.addMain(function, input) && verifiesQuietly(*copy)
             ? std::move(copy)
             : nullptr;
}

static std::string formatFloat(double number) {
  std::string text;
  llvm::raw_string_ostream(text) << llvm::format("%g", number);
  return text;
}

static ExpectedLine describeLine(const interp::Datum &number) {
  if (std::optional<interp::Interval> bounds = number.getBounds(0)) {
    std::string lower = formatFloat(bounds->lower);
    if (lower == formatFloat(bounds->upper) && bounds->lower != 0)
      return {lower};
    return {bounds->lower > 0   ? "[^-n].*"
            : bounds->upper < 0 ? "-[^n].*"
                                : "-?[^-n].*",
            true};
  }
  interp::Scalar scalar = number.elements[0];
  if (!scalar.isKnown())
    return {".+", true};
  if (!isa<FloatType>(number.type))
    return {number.type.isInteger(1) ? std::to_string(scalar.bits)
                                     : toString(scalar, number.type)};
  double real = number.type.isF32()
                    ? llvm::bit_cast<float>(uint32_t(scalar.bits))
                    : llvm::bit_cast<double>(scalar.bits);
  return std::isnan(real) ? ExpectedLine{"-?nan", true}
                          : ExpectedLine{formatFloat(real)};
}

std::optional<std::vector<ExpectedLine>>
regionfuzz::listExpectedLines(ModuleOp standalone) {
  auto main = standalone.lookupSymbol<FunctionOpInterface>(mainName);
  if (!main)
    return std::nullopt;
  interp::Interpreter interpreter(standalone);
  interp::Outcome outcome = interpreter.run(main);
  if (!outcome.isDefined() || outcome.aborted)
    return std::nullopt;
  std::vector<ExpectedLine> lines;
  for (const interp::ExternalCall &call : outcome.calls) {
    if (!isa<vector::PrintOp>(call.op))
      return std::nullopt;
    lines.push_back(describeLine(call.arguments[0]));
  }
  return lines;
}
