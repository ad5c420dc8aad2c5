//===- Shim.cpp - Comparing across a change of signature ------------------===//

#include "lib/Standalone/Shim.h"
#include "lib/Compatibility/Compatibility.h"
#include "mlir/Dialect/Complex/IR/Complex.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace regionfuzz;
using namespace regionfuzz::interp;

/// The driver reads its input from external functions whose names start so.
static constexpr StringLiteral readerPrefix = "regionfuzz_read_";
static constexpr int64_t maxLanes = 256;

/// Returns whether the driver can build and show a value of `type`.
static bool isSupported(Type type) {
  if (auto complex = dyn_cast<ComplexType>(type))
    return isa<FloatType>(complex.getElementType()) &&
           isSupported(complex.getElementType());
  if (auto vector = dyn_cast<VectorType>(type);
      vector && (vector.isScalable() || vector.getNumElements() > maxLanes))
    return false;
  if (auto tensor = dyn_cast<RankedTensorType>(type);
      tensor && tensor.getEncoding())
    return false;
  if (auto memref = dyn_cast<MemRefType>(type);
      memref && !memref.isStrided() &&
      memref.getLayout().getAffineMap().getNumSymbols() != 0)
    return false;
  if (!isa<VectorType, TensorType, BaseMemRefType>(type))
    return getScalarWidth(type) != 0;
  Type element = cast<ShapedType>(type).getElementType();
  return !isa<BaseMemRefType>(element) && isSupported(element);
}

/// Such a memref is a view of a row of elements.
static bool hasStridedLayout(Type type) {
  auto memref = dyn_cast<MemRefType>(type);
  return memref && !memref.getLayout().isIdentity() && memref.isStrided();
}

void regionfuzz::layOut(Datum &memref, Random *random) {
  auto type = dyn_cast<MemRefType>(memref.type);
  memref.strides.clear();
  if (!type || type.getLayout().isIdentity() ||
      failed(type.getStridesAndOffset(memref.strides, memref.offset))) {
    memref.strides.clear();
    memref.offset = 0;
    return;
  }
  if (ShapedType::isDynamic(memref.offset))
    memref.offset = random ? random->between(1, 7) : 0;

  // Each dynamic stride steps over all that the others so far reach.
  auto dims = llvm::to_vector(llvm::reverse(llvm::seq(type.getRank())));
  if (random && random->oneIn(3))
    random->shuffle(dims);
  uint64_t extent = 1;
  auto reach = [&](int64_t dim) {
    extent += uint64_t(std::max<int64_t>(memref.shape[dim], 1) - 1) *
              memref.strides[dim];
  };
  auto isDynamic = [&](int64_t dim) {
    return ShapedType::isDynamic(memref.strides[dim]);
  };
  for (int64_t dim : dims)
    if (!isDynamic(dim))
      reach(dim);
  for (int64_t dim : llvm::make_filter_range(dims, isDynamic)) {
    memref.strides[dim] = extent + (random ? random->between(1, 2) : 0);
    reach(dim);
  }
}

/// Returns the argument whose buffer is also that of `argument`, or itself.
static const Input::Argument &getOwner(const Input &input,
                                       const Input::Argument &argument) {
  if (!argument.alias || getScalarWidth(argument.value.type))
    return argument;
  return *llvm::find_if(input.arguments, [&](const Input::Argument &other) {
    return other.alias == argument.alias &&
           other.value.type == argument.value.type;
  });
}

namespace {

class DriverBuilder {
public:
  /// The location is no op's identity, so these ops never count as the case's.
  explicit DriverBuilder(ModuleOp module)
      : module(module),
        b(NameLoc::get(StringAttr::get(module.getContext(), "driver")),
          module.getContext()) {
    module.getContext()
        ->loadDialect<arith::ArithDialect, complex::ComplexDialect,
                      func::FuncDialect, memref::MemRefDialect, scf::SCFDialect,
                      tensor::TensorDialect, vector::VectorDialect>();
  }

  /// Declares the function, if need be.
  ValueRange call(const Twine &name, ValueRange arguments, TypeRange results);
  /// Reads the numbers that `serialize` writes.
  Value read(const Datum &model);
  void show(Value value);
  /// The width of an index is not part of any external signature.
  Type toStable(Type type) { return type.isIndex() ? b.getI64Type() : type; }
  Value convert(Value value, Type type) {
    return value.getType() == type ? value
                                   : arith::IndexCastOp::create(b, type, value);
  }

  ModuleOp module;
  ImplicitLocOpBuilder b;

private:
  Value readElement(Type type);
  Value readMemRef(MemRefType type, ArrayRef<OpFoldResult> sizes);
  /// Builds a loop nest, in which `body` updates `carried`: one value or none.
  Value loop(ValueRange sizes, ValueRange carried,
             function_ref<scf::ValueVector(ValueRange, ValueRange)> body);
};

} // namespace

ValueRange DriverBuilder::call(const Twine &name, ValueRange arguments,
                               TypeRange results) {
  auto callee = module.lookupSymbol<func::FuncOp>(name.str());
  if (!callee) {
    OpBuilder::InsertionGuard guard(b);
    b.setInsertionPointToEnd(module.getBody());
    callee = func::FuncOp::create(b, name.str(),
                                  b.getFunctionType(arguments, results));
    callee.setPrivate();
  }
  return func::CallOp::create(b, callee, arguments).getResults();
}

Value DriverBuilder::loop(
    ValueRange sizes, ValueRange carried,
    function_ref<scf::ValueVector(ValueRange, ValueRange)> body) {
  OpBuilder::InsertionGuard guard(b);
  Value zero = createOp<arith::ConstantIndexOp>(b, b.getLoc(), 0),
        one = createOp<arith::ConstantIndexOp>(b, b.getLoc(), 1);
  scf::LoopNest nest = scf::buildLoopNest(
      b, b.getLoc(), SmallVector<Value>(sizes.size(), zero), sizes,
      SmallVector<Value>(sizes.size(), one), carried,
      [&](OpBuilder &inner, Location, ValueRange indices, ValueRange current) {
        OpBuilder::InsertionGuard innerGuard(b);
        b.setInsertionPoint(inner.getBlock(), inner.getInsertionPoint());
        return body(indices, current);
      });
  return nest.results.empty() ? nullptr : nest.results[0];
}

Value DriverBuilder::readElement(Type type) {
  if (auto complex = dyn_cast<ComplexType>(type)) {
    Value real = readElement(complex.getElementType());
    return complex::CreateOp::create(b, type, real,
                                     readElement(complex.getElementType()));
  }
  if (auto vector = dyn_cast<VectorType>(type)) {
    SmallVector<Value> lanes(vector.getNumElements());
    for (Value &lane : lanes)
      lane = readElement(vector.getElementType());
    return vector::FromElementsOp::create(b, vector, lanes);
  }
  Type stable = toStable(type);
  return convert(
      call(readerPrefix + llvm::formatv("{0}", stable), {}, stable)[0], type);
}

Value DriverBuilder::readMemRef(MemRefType type, ArrayRef<OpFoldResult> sizes) {
  if (!hasStridedLayout(type)) {
    SmallVector<Value> dynamicSizes;
    SmallVector<int64_t> staticSizes;
    dispatchIndexOpFoldResults(sizes, dynamicSizes, staticSizes);
    return memref::AllocOp::create(b, type, dynamicSizes);
  }
  auto readNumber = [&](int64_t declared) {
    Value number = readElement(b.getIndexType());
    return ShapedType::isDynamic(declared) ? OpFoldResult(number)
                                           : b.getIndexAttr(declared);
  };
  auto [declaredStrides, declaredOffset] = type.getStridesAndOffset();
  OpFoldResult offset = readNumber(declaredOffset);
  auto strides = llvm::map_to_vector(declaredStrides, readNumber);
  Value row = memref::AllocOp::create(
      b,
      MemRefType::get(ShapedType::kDynamic, type.getElementType(), AffineMap(),
                      type.getMemorySpace()),
      readElement(b.getIndexType()));
  return memref::ReinterpretCastOp::create(b, type, row, offset, sizes,
                                           strides);
}

Value DriverBuilder::read(const Datum &model) {
  if (!isa<TensorType, BaseMemRefType>(model.type))
    return readElement(model.type);
  auto type = cast<ShapedType>(model.type);
  if (!type.hasRank())
    type = type.clone(
        SmallVector<int64_t>(model.shape.size(), ShapedType::kDynamic));
  SmallVector<Value> sizes;
  SmallVector<OpFoldResult> mixedSizes;
  for (int64_t declared : type.getShape()) {
    sizes.push_back(readElement(b.getIndexType()));
    mixedSizes.push_back(ShapedType::isDynamic(declared)
                             ? OpFoldResult(sizes.back())
                             : b.getIndexAttr(declared));
  }

  Type element = type.getElementType();
  if (auto memrefType = dyn_cast<MemRefType>(type)) {
    Value memref = readMemRef(memrefType, mixedSizes);
    loop(sizes, {}, [&](ValueRange indices, ValueRange) {
      memref::StoreOp::create(b, readElement(element), memref, indices);
      return scf::ValueVector();
    });
    return type == model.type ? memref
                              : memref::CastOp::create(b, model.type, memref);
  }
  Value empty = tensor::EmptyOp::create(b, mixedSizes, element);
  Value tensor =
      loop(sizes, empty, [&](ValueRange indices, ValueRange current) {
        return scf::ValueVector{tensor::InsertOp::create(
            b, readElement(element), current[0], indices)};
      });
  return type == model.type ? tensor
                            : tensor::CastOp::create(b, model.type, tensor);
}

static void serialize(Datum datum, std::vector<uint64_t> &numbers) {
  if (isa<TensorType, BaseMemRefType>(datum.type))
    llvm::append_range(numbers, datum.shape);
  if (hasStridedLayout(datum.type)) {
    if (datum.strides.size() != datum.shape.size() ||
        (datum.strides.empty() && datum.offset == 0))
      layOut(datum);
    numbers.push_back(datum.offset);
    llvm::append_range(numbers, datum.strides);
    uint64_t extent = datum.offset + 1;
    for (auto [size, stride] : llvm::zip(datum.shape, datum.strides))
      extent += uint64_t(std::max<int64_t>(size, 1) - 1) * stride;
    numbers.push_back(extent);
  }
  for (Scalar element : datum.elements)
    numbers.push_back(element.bits);
}

void DriverBuilder::show(Value value) {
  Type type = value.getType();
  if (isa<ComplexType>(type)) {
    show(complex::ReOp::create(b, value));
    return show(complex::ImOp::create(b, value));
  }
  if (auto vector = dyn_cast<VectorType>(type)) {
    SmallVector<int64_t> strides = computeStrides(vector.getShape());
    for (int64_t lane = 0; lane < vector.getNumElements(); ++lane)
      show(vector::ExtractOp::create(b, value, delinearize(lane, strides)));
    return;
  }
  auto shaped = dyn_cast<ShapedType>(type);
  if (!shaped) {
    Type stable = toStable(type);
    call(llvm::formatv("regionfuzz_show_{0}", stable), convert(value, stable),
         {});
    return;
  }

  bool isTensor = isa<TensorType>(type);
  if (!shaped.hasRank())
    return show(isTensor ? Value(tensor::RankOp::create(b, value))
                         : memref::RankOp::create(b, value));
  SmallVector<Value> sizes;
  for (int64_t dim = 0; dim < shaped.getRank(); ++dim) {
    if (!shaped.isDynamicDim(dim)) {
      sizes.push_back(createOp<arith::ConstantIndexOp>(b, b.getLoc(),
                                                       shaped.getDimSize(dim)));
      continue;
    }
    sizes.push_back(isTensor ? Value(tensor::DimOp::create(b, value, dim))
                             : memref::DimOp::create(b, value, dim));
    show(sizes.back());
  }
  loop(sizes, {}, [&](ValueRange indices, ValueRange) {
    show(isTensor ? Value(tensor::ExtractOp::create(b, value, indices))
                  : memref::LoadOp::create(b, value, indices));
    return scf::ValueVector();
  });
}

func::FuncOp regionfuzz::addDriver(func::FuncOp entry, const Input &model,
                                   bool callsEntry) {
  auto module = cast<ModuleOp>(entry->getParentOp());
  std::string name = ("regionfuzz_drive_" + entry.getName()).str();
  if (!llvm::all_of(entry.getArgumentTypes(), isSupported) ||
      !llvm::all_of(entry.getResultTypes(), isSupported) ||
      module.lookupSymbol(name))
    return nullptr;
  DriverBuilder builder(module);
  ImplicitLocOpBuilder &b = builder.b;
  b.setInsertionPointToEnd(module.getBody());
  auto driver = func::FuncOp::create(b, name, b.getFunctionType({}, {}));
  b.setInsertionPointToStart(driver.addEntryBlock());

  SmallVector<Value> arguments;
  for (const Input::Argument &argument : model.arguments) {
    const Input::Argument &owner = getOwner(model, argument);
    Value value = &owner == &argument
                      ? builder.read(argument.value)
                      : arguments[&owner - model.arguments.data()];
    arguments.push_back(value);
  }
  if (callsEntry)
    for (Value result : func::CallOp::create(b, entry, arguments).getResults())
      builder.show(result);
  for (Value argument : arguments) {
    if (isa<UnrankedMemRefType, UnrankedTensorType>(argument.getType()))
      argument = argument.getDefiningOp()->getOperand(0);
    if (!callsEntry || isa<MemRefType>(argument.getType()))
      builder.show(argument);
  }
  func::ReturnOp::create(b);
  return driver;
}

LogicalResult regionfuzz::wrapExternal(func::FuncOp external) {
  if (!llvm::all_of(external.getArgumentTypes(), isSupported) ||
      !llvm::all_of(external.getResultTypes(), getScalarWidth))
    return failure();
  DriverBuilder builder(cast<ModuleOp>(external->getParentOp()));
  ImplicitLocOpBuilder &b = builder.b;
  b.setInsertionPointToStart(external.addEntryBlock());
  SmallVector<Value> numbers;
  for (Value argument : external.getArguments()) {
    Type type = argument.getType();
    if (getScalarWidth(type))
      numbers.push_back(builder.convert(argument, builder.toStable(type)));
    else
      builder.show(argument);
  }
  // A lowering packs several results into a struct, so each has its own call.
  StringRef name = external.getName();
  if (external.getNumResults() == 0)
    builder.call("regionfuzz_call_" + name, numbers, {});
  SmallVector<Value> results;
  for (auto [index, type] : llvm::enumerate(external.getResultTypes()))
    results.push_back(builder.call(
        index == 0 ? ("regionfuzz_call_" + name).str()
                   : ("regionfuzz_call" + Twine(index) + "_" + name).str(),
        numbers, builder.toStable(type))[0]);
  // An external function returns small indices, which serve as sizes.
  for (auto [result, type] : llvm::zip(results, external.getResultTypes()))
    if (type.isIndex())
      result = arith::AndIOp::create(
          b, builder.convert(result, type),
          createOp<arith::ConstantIndexOp>(b, b.getLoc(), 3));
  func::ReturnOp::create(b, results);
  return success();
}

LogicalResult regionfuzz::wrapPrints(ModuleOp module) {
  SmallVector<vector::PrintOp> prints;
  module.walk([&](vector::PrintOp print) {
    if (print->getParentOfType<ModuleOp>() == module)
      prints.push_back(print);
  });
  for (vector::PrintOp print : prints) {
    if (Value source = print.getSource()) {
      if (!isSupported(source.getType()))
        return failure();
      DriverBuilder builder(module);
      builder.b.setInsertionPoint(print);
      builder.show(source);
    }
    print.erase();
  }
  return success();
}

Outcome regionfuzz::runDriver(Interpreter &interpreter,
                              FunctionOpInterface driver, const Input &input,
                              RunOptions options) {
  std::vector<uint64_t> numbers;
  for (const Input::Argument &argument : input.arguments)
    if (&getOwner(input, argument) == &argument)
      serialize(argument.value, numbers);
  size_t next = 0;
  options.answer = [&](StringRef callee) -> std::optional<uint64_t> {
    if (!callee.starts_with(readerPrefix) || next == numbers.size())
      return std::nullopt;
    return numbers[next++];
  };
  return interpreter.run(driver, {{}, input.environment, input.vscale},
                         options);
}
