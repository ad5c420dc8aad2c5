//===- ShimBuilder.cpp - Builds arguments, and shows results --------------===//

#include "lib/Shim/ShimBuilder.h"
#include "lib/Compatibility/Compatibility.h"
#include "mlir/Dialect/Complex/IR/Complex.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;
using namespace regionfuzz;
using namespace regionfuzz::interp;

static constexpr int64_t maxLanes = 256;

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

static void appendNumbers(Datum datum, std::vector<uint64_t> &numbers) {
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

std::vector<uint64_t> regionfuzz::serialize(const Input &input) {
  std::vector<uint64_t> numbers;
  for (const Input::Argument &argument : input.arguments)
    if (&getOwner(input, argument) == &argument)
      appendNumbers(argument.value, numbers);
  return numbers;
}

// The location is no op's identity, so these ops never count as the case's.
ShimBuilder::ShimBuilder(ModuleOp module)
    : module(module),
      b(NameLoc::get(StringAttr::get(module.getContext(), "shim")),
        module.getContext()) {
  module.getContext()
      ->loadDialect<arith::ArithDialect, complex::ComplexDialect,
                    func::FuncDialect, memref::MemRefDialect, scf::SCFDialect,
                    tensor::TensorDialect, vector::VectorDialect>();
}

bool ShimBuilder::supportsType(Type type) const {
  if (auto complex = dyn_cast<ComplexType>(type))
    return isa<FloatType>(complex.getElementType()) &&
           supportsType(complex.getElementType());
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
    return supportsScalar(type);
  Type element = cast<ShapedType>(type).getElementType();
  return !isa<BaseMemRefType>(element) && supportsType(element);
}

bool ShimBuilder::supports(TypeRange types) const {
  return llvm::all_of(types, [&](Type type) { return supportsType(type); });
}

func::FuncOp ShimBuilder::startFunction(StringRef name) {
  b.setInsertionPointToEnd(module.getBody());
  auto function = func::FuncOp::create(b, name, b.getFunctionType({}, {}));
  b.setInsertionPointToStart(function.addEntryBlock());
  b.setInsertionPoint(func::ReturnOp::create(b));
  return function;
}

Value ShimBuilder::makeIndex(int64_t number) {
  return createOp<arith::ConstantIndexOp>(b, b.getLoc(), number);
}

Value ShimBuilder::loop(
    ValueRange sizes, ValueRange carried,
    function_ref<scf::ValueVector(ValueRange, ValueRange)> body) {
  OpBuilder::InsertionGuard guard(b);
  Value zero = makeIndex(0), one = makeIndex(1);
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

Value ShimBuilder::readElement(Type type) {
  if (auto complex = dyn_cast<ComplexType>(type)) {
    Value real = readScalar(complex.getElementType());
    return complex::CreateOp::create(b, type, real, readScalar(real.getType()));
  }
  auto vector = dyn_cast<VectorType>(type);
  if (!vector)
    return readScalar(type);
  SmallVector<Value> lanes(vector.getNumElements());
  for (Value &lane : lanes)
    lane = readScalar(vector.getElementType());
  return vector::FromElementsOp::create(b, vector, lanes);
}

Value ShimBuilder::readMemRef(MemRefType type, ArrayRef<OpFoldResult> sizes) {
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

Value ShimBuilder::read(const Datum &model) {
  if (!isa<TensorType, BaseMemRefType>(model.type))
    return readElement(model.type);
  auto type = cast<ShapedType>(model.type);
  if (!type.hasRank())
    type = type.clone(
        SmallVector<int64_t>(model.shape.size(), ShapedType::kDynamic));
  SmallVector<Value> sizes;
  SmallVector<OpFoldResult> mixedSizes;
  for (int64_t declared : type.getShape()) {
    sizes.push_back(readScalar(b.getIndexType()));
    mixedSizes.push_back(ShapedType::isDynamic(declared)
                             ? OpFoldResult(sizes.back())
                             : b.getIndexAttr(declared));
  }
  auto memref = dyn_cast<MemRefType>(type);
  Value full = readContent(
      memref ? readMemRef(memref, mixedSizes)
             : tensor::EmptyOp::create(b, mixedSizes, type.getElementType()),
      sizes, model);
  if (full.getType() == model.type)
    return full;
  return memref ? Value(memref::CastOp::create(b, model.type, full))
                : tensor::CastOp::create(b, model.type, full);
}

SmallVector<Value> ShimBuilder::readArguments(const Input &model) {
  SmallVector<Value> arguments;
  for (const Input::Argument &argument : model.arguments) {
    const Input::Argument &owner = getOwner(model, argument);
    Value value = &owner == &argument
                      ? read(argument.value)
                      : arguments[&owner - model.arguments.data()];
    arguments.push_back(value);
  }
  return arguments;
}

void ShimBuilder::showValue(Value value) {
  Type type = value.getType();
  if (isa<ComplexType>(type)) {
    showValue(complex::ReOp::create(b, value));
    return showValue(complex::ImOp::create(b, value));
  }
  if (auto vector = dyn_cast<VectorType>(type)) {
    SmallVector<int64_t> strides = computeStrides(vector.getShape());
    for (int64_t lane = 0; lane < vector.getNumElements(); ++lane)
      showValue(
          vector::ExtractOp::create(b, value, delinearize(lane, strides)));
    return;
  }
  auto shaped = dyn_cast<ShapedType>(type);
  if (!shaped)
    return showScalar(value);

  bool isTensor = isa<TensorType>(type);
  if (!shaped.hasRank())
    return showValue(isTensor ? Value(tensor::RankOp::create(b, value))
                              : memref::RankOp::create(b, value));
  SmallVector<Value> sizes;
  for (int64_t dim = 0; dim < shaped.getRank(); ++dim) {
    if (!shaped.isDynamicDim(dim)) {
      sizes.push_back(makeIndex(shaped.getDimSize(dim)));
      continue;
    }
    sizes.push_back(isTensor ? Value(tensor::DimOp::create(b, value, dim))
                             : memref::DimOp::create(b, value, dim));
    showValue(sizes.back());
  }
  loop(sizes, {}, [&](ValueRange indices, ValueRange) {
    showValue(isTensor ? Value(tensor::ExtractOp::create(b, value, indices))
                       : memref::LoadOp::create(b, value, indices));
    return scf::ValueVector();
  });
}

void ShimBuilder::show(ValueRange values) {
  for (Value value : values)
    showValue(value);
}

LogicalResult ShimBuilder::replacePrints() {
  SmallVector<vector::PrintOp> prints;
  module.walk([&](vector::PrintOp print) {
    if (print->getParentOfType<ModuleOp>() == module)
      prints.push_back(print);
  });
  for (vector::PrintOp print : prints) {
    if (!supports(print->getOperandTypes()))
      return failure();
    b.setInsertionPoint(print);
    show(print->getOperands());
    print.erase();
  }
  return success();
}
