//===- Close.cpp - A program that needs no input or host ------------------===//

#include "lib/Compatibility/Compatibility.h"
#include "lib/Standalone/Standalone.h"
#include "mlir/Dialect/Complex/IR/Complex.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "regionfuzz/Interpreter/Interpreter.h"

using namespace mlir;
using namespace regionfuzz;
using interp::Scalar;

namespace {

/// A method that returns a value returns null for a type that it cannot make.
class Closer {
public:
  explicit Closer(ModuleOp module)
      : module(module), b(module.getLoc(), module.getBodyRegion()) {
    auto declare = [&](StringRef name, Type type) {
      auto function =
          func::FuncOp::create(b, name, b.getFunctionType(type, {}));
      function.setPrivate();
      return function;
    };
    integerReporter = declare(reportName, b.getI64Type());
    floatReporter = declare(reportFloatName, b.getF64Type());
  }

  bool define(FunctionOpInterface external);
  bool replace(vector::PrintOp print);
  bool addMain(FunctionOpInterface entry, const interp::Input &input);

private:
  bool report(Value value);
  bool reportAll(ValueRange values) {
    return llvm::all_of(values, [&](Value value) { return report(value); });
  }
  bool reportScalar(Value scalar);
  bool reportElements(Value shaped);
  Value makeIndex(int64_t number) {
    return createOp<arith::ConstantIndexOp>(b, b.getLoc(), number);
  }
  Value makeElement(Type type, ArrayRef<Scalar> &scalars);
  Value makeMemRef(MemRefType type, const interp::Datum &datum,
                   ValueRange elements);
  Value makeGlobal(DenseElementsAttr content);
  Value makeArgument(const interp::Datum &datum, Type type);

  ModuleOp module;
  ImplicitLocOpBuilder b;
  func::FuncOp integerReporter, floatReporter;
};

} // namespace

static unsigned getWidth(Type type) {
  return type.isIndex() ? 64 : type.getIntOrFloatBitWidth();
}

bool Closer::reportScalar(Value scalar) {
  unsigned width = getWidth(scalar.getType());
  if (isa<FloatType>(scalar.getType())) {
    if (width < 64)
      scalar = arith::ExtFOp::create(b, b.getF64Type(), scalar);
    if (width <= 64)
      func::CallOp::create(b, floatReporter, scalar);
    return width <= 64;
  }
  if (scalar.getType().isIndex())
    scalar = arith::IndexCastOp::create(b, b.getI64Type(), scalar);
  for (unsigned shift = 0; shift < width; shift += 64) {
    Value word = scalar;
    if (shift != 0)
      word = arith::ShRUIOp::create(
          b, word,
          createOp<arith::ConstantIntOp>(b, b.getLoc(), word.getType(), shift));
    if (width > 64)
      word = arith::TruncIOp::create(b, b.getI64Type(), word);
    if (width < 64)
      word = arith::ExtUIOp::create(b, b.getI64Type(), word);
    func::CallOp::create(b, integerReporter, word);
  }
  return true;
}

bool Closer::reportElements(Value shaped) {
  auto type = cast<ShapedType>(shaped.getType());
  bool isTensor = isa<TensorType>(type);
  OpBuilder::InsertionGuard guard(b);
  SmallVector<Value> indices;
  for (int64_t dim = 0; dim < type.getRank(); ++dim) {
    Value size = isTensor ? Value(tensor::DimOp::create(b, shaped, dim))
                          : Value(memref::DimOp::create(b, shaped, dim));
    auto loop = scf::ForOp::create(b, makeIndex(0), size, makeIndex(1));
    indices.push_back(loop.getInductionVar());
    b.setInsertionPointToStart(loop.getBody());
  }
  return report(isTensor ? Value(tensor::ExtractOp::create(b, shaped, indices))
                         : Value(memref::LoadOp::create(b, shaped, indices)));
}

bool Closer::report(Value value) {
  Type type = value.getType();
  if (type.isSignlessIntOrIndexOrFloat())
    return reportScalar(value);
  if (isa<MemRefType, RankedTensorType>(type))
    return reportElements(value);
  if (isa<ComplexType>(type))
    return report(complex::ReOp::create(b, value)) &&
           report(complex::ImOp::create(b, value));
  if (auto vector = dyn_cast<VectorType>(type)) {
    SmallVector<int64_t> strides = computeStrides(vector.getShape());
    return !vector.isScalable() &&
           llvm::all_of(llvm::seq(vector.getNumElements()), [&](int64_t lane) {
             return report(vector::ExtractOp::create(
                 b, value, delinearize(lane, strides)));
           });
  }
  auto record = dyn_cast<LLVM::LLVMStructType>(type);
  auto array = dyn_cast<LLVM::LLVMArrayType>(type);
  if (!record && !array)
    return false;
  return llvm::all_of(llvm::seq<int64_t>(record ? record.getBody().size()
                                                : array.getNumElements()),
                      [&](int64_t member) {
                        return report(
                            LLVM::ExtractValueOp::create(b, value, member));
                      });
}

/// If `elements` are constant scalars, returns them as one attribute and erases
/// their ops.
static DenseElementsAttr takeConstants(ArrayRef<int64_t> shape,
                                       ValueRange elements) {
  SmallVector<Attribute> values;
  for (Value element : elements)
    if (!matchPattern(element, m_Constant(&values.emplace_back())))
      return nullptr;
  if (values.empty())
    return nullptr;
  auto type = RankedTensorType::get(shape, elements[0].getType());
  for (Value element : elements)
    element.getDefiningOp()->erase();
  return DenseElementsAttr::get(type, values);
}

Value Closer::makeGlobal(DenseElementsAttr content) {
  auto type =
      MemRefType::get(content.getType().getShape(), content.getElementType());
  OpBuilder detached(b.getContext());
  auto global = memref::GlobalOp::create(
      detached, b.getLoc(), "input", b.getStringAttr("private"), type, content,
      /*constant=*/true, /*alignment=*/nullptr);
  StringAttr name = SymbolTable(module).insert(global, module.begin());
  return memref::GetGlobalOp::create(b, type, name);
}

/// Takes the numbers of the value off `scalars`.
Value Closer::makeElement(Type type, ArrayRef<Scalar> &scalars) {
  if (auto complex = dyn_cast<ComplexType>(type);
      complex && isa<FloatType>(complex.getElementType())) {
    Value real = makeElement(complex.getElementType(), scalars);
    return complex::CreateOp::create(b, type, real,
                                     makeElement(real.getType(), scalars));
  }
  if (auto vector = dyn_cast<VectorType>(type);
      vector && !vector.isScalable()) {
    SmallVector<Value> lanes(vector.getNumElements());
    for (Value &lane : lanes)
      if (!(lane = makeElement(vector.getElementType(), scalars)))
        return nullptr;
    return vector::FromElementsOp::create(b, type, lanes);
  }
  if (!type.isSignlessIntOrIndexOrFloat())
    return nullptr;
  SmallVector<uint64_t> words;
  while (64 * words.size() < getWidth(type))
    words.push_back(scalars.empty() ? 3 : scalars.consume_front().bits);
  APInt number(getWidth(type), words);
  if (auto real = dyn_cast<FloatType>(type))
    return arith::ConstantOp::create(
        b, FloatAttr::get(type, APFloat(real.getFloatSemantics(), number)));
  return arith::ConstantOp::create(b, IntegerAttr::get(type, number));
}

Value Closer::makeMemRef(MemRefType type, const interp::Datum &datum,
                         ValueRange elements) {
  SmallVector<int64_t> strides, dense = computeStrides(datum.shape);
  int64_t offset;
  if (failed(type.getStridesAndOffset(strides, offset)))
    return nullptr;
  bool isPinned = datum.strides.size() == strides.size();
  if (ShapedType::isDynamic(offset))
    offset = datum.offset;
  int64_t extent = offset + 1;
  for (auto [dim, stride] : llvm::enumerate(strides)) {
    if (ShapedType::isDynamic(stride))
      stride = isPinned && !type.getLayout().isIdentity() ? datum.strides[dim]
                                                          : dense[dim];
    if (stride < 0 || offset < 0)
      return nullptr;
    extent += std::max<int64_t>(datum.shape[dim] - 1, 0) * stride;
  }
  auto exact = MemRefType::get(datum.shape, type.getElementType(), AffineMap(),
                               type.getMemorySpace());
  Value view = memref::AllocOp::create(
      b, type.getLayout().isIdentity()
             ? exact
             : MemRefType::get(extent, type.getElementType(), AffineMap(),
                               type.getMemorySpace()));
  if (!type.getLayout().isIdentity()) {
    exact = MemRefType::Builder(exact).setLayout(
        StridedLayoutAttr::get(b.getContext(), offset, strides));
    view = memref::ReinterpretCastOp::create(b, exact, view, offset,
                                             datum.shape, strides);
  }
  if (DenseElementsAttr content = takeConstants(datum.shape, elements))
    memref::CopyOp::create(b, makeGlobal(content), view);
  else
    for (auto [position, element] : llvm::enumerate(elements))
      memref::StoreOp::create(
          b, element, view,
          llvm::map_to_vector(delinearize(position, dense),
                              [&](int64_t index) { return makeIndex(index); }));
  return exact == type ? view : memref::CastOp::create(b, type, view);
}

/// `type` is that of the datum, or what a lowering has made of an index.
Value Closer::makeArgument(const interp::Datum &datum, Type type) {
  ArrayRef<Scalar> scalars = datum.elements;
  if (type != datum.type && !(datum.type.isIndex() && type.isInteger(64)))
    return nullptr;
  if (!isa<MemRefType, RankedTensorType>(type))
    return makeElement(type, scalars);
  Type element = cast<ShapedType>(type).getElementType();
  SmallVector<Value> elements(computeProduct(datum.shape));
  for (Value &value : elements)
    if (!(value = makeElement(element, scalars)))
      return nullptr;
  if (auto memref = dyn_cast<MemRefType>(type))
    return makeMemRef(memref, datum, elements);
  auto exact = cast<RankedTensorType>(type).clone(datum.shape);
  DenseElementsAttr content = takeConstants(datum.shape, elements);
  Value tensor = content ? Value(arith::ConstantOp::create(b, content))
                         : tensor::FromElementsOp::create(b, exact, elements);
  return exact == type ? tensor : tensor::CastOp::create(b, type, tensor);
}

bool Closer::define(FunctionOpInterface external) {
  b.setInsertionPointToStart(external.addEntryBlock());
  ArrayRef<Scalar> none;
  auto results = llvm::map_to_vector(external.getResultTypes(), [&](Type type) {
    return makeElement(type, none);
  });
  if (!reportAll(external.getArguments()) ||
      llvm::is_contained(results, nullptr))
    return false;
  if (isa<func::FuncOp>(external))
    func::ReturnOp::create(b, results);
  else
    LLVM::ReturnOp::create(b, results);
  return isa<func::FuncOp, LLVM::LLVMFuncOp>(external);
}

bool Closer::replace(vector::PrintOp print) {
  b.setInsertionPoint(print);
  bool isReported = reportAll(print->getOperands());
  print.erase();
  return isReported;
}

bool Closer::addMain(FunctionOpInterface entry, const interp::Input &input) {
  if (entry.getNumArguments() != input.arguments.size())
    return false;
  b.setInsertionPointToEnd(module.getBody());
  b.setInsertionPointToStart(
      func::FuncOp::create(b, closedEntryName, b.getFunctionType({}, {}))
          .addEntryBlock());
  SmallVector<Value> arguments;
  llvm::SmallDenseMap<std::pair<unsigned, Type>, Value> aliased;
  for (auto [argument, type] :
       llvm::zip(input.arguments, entry.getArgumentTypes())) {
    Value &shared = aliased[{argument.alias, type}];
    if (!shared || !argument.alias || !isa<MemRefType>(type))
      shared = makeArgument(argument.value, type);
    if (!shared)
      return false;
    arguments.push_back(shared);
  }
  SmallVector<Value> visible;
  if (auto function = dyn_cast<func::FuncOp>(*entry))
    visible = func::CallOp::create(b, function, arguments).getResults();
  else if (auto lowered = dyn_cast<LLVM::LLVMFuncOp>(*entry))
    visible = LLVM::CallOp::create(b, lowered, arguments).getResults();
  else
    return false;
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
  if (!reportAll(visible))
    return false;
  func::ReturnOp::create(b);
  return true;
}

OwningOpRef<ModuleOp> regionfuzz::closeProgram(ModuleOp module,
                                               StringAttr entry,
                                               const interp::Input &input) {
  module.getContext()
      ->loadDialect<arith::ArithDialect, complex::ComplexDialect,
                    func::FuncDialect, memref::MemRefDialect, scf::SCFDialect,
                    tensor::TensorDialect, vector::VectorDialect>();
  OwningOpRef<ModuleOp> closed = module.clone();
  // No other function may be left to the JIT, which would look for it in this
  // process.
  SmallVector<FunctionOpInterface> externals;
  SmallVector<vector::PrintOp> prints;
  closed->walk([&](Operation *op) {
    auto function = dyn_cast<FunctionOpInterface>(op);
    if (function && function.isExternal() &&
        !interp::isLibraryFunction(function))
      externals.push_back(function);
    if (auto print = dyn_cast<vector::PrintOp>(op))
      prints.push_back(print);
  });
  auto function = closed->lookupSymbol<FunctionOpInterface>(entry);
  Closer closer(*closed);
  bool isClosed =
      function &&
      llvm::all_of(externals,
                   [&](auto external) { return closer.define(external); }) &&
      llvm::all_of(prints, [&](auto print) { return closer.replace(print); }) &&
      closer.addMain(function, input);
  return isClosed ? std::move(closed) : nullptr;
}
