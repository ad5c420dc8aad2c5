//===- Close.cpp - A program that needs no input or host ------------------===//

#include "lib/Jit/Jit.h"

using namespace mlir;
using namespace regionfuzz;

namespace {

class Closer {
public:
  explicit Closer(ModuleOp module)
      : module(module), b(module.getLoc(), module.getBodyRegion()) {
    reporter = func::FuncOp::create(b, reportName,
                                    b.getFunctionType(b.getI64Type(), {}));
    reporter.setPrivate();
  }

  LogicalResult define(func::FuncOp external);
  LogicalResult addMain(func::FuncOp entry, const interp::Input &input);

private:
  Value toNumber(Value scalar);
  LogicalResult report(Value value);
  Value makeScalar(Type type, uint64_t bits);
  Value makeArgument(const interp::Datum &datum);

  ModuleOp module;
  ImplicitLocOpBuilder b;
  func::FuncOp reporter;
};

} // namespace

Value Closer::toNumber(Value scalar) {
  if (auto type = dyn_cast<FloatType>(scalar.getType())) {
    // All NaNs count as one.
    Value isNaN =
        arith::CmpFOp::create(b, arith::CmpFPredicate::UNO, scalar, scalar);
    Value bits =
        arith::BitcastOp::create(b, b.getIntegerType(type.getWidth()), scalar);
    scalar =
        arith::SelectOp::create(b, isNaN, makeScalar(bits.getType(), -1), bits);
  }
  if (scalar.getType().isIndex())
    return arith::IndexCastOp::create(b, b.getI64Type(), scalar);
  return scalar.getType().isInteger(64)
             ? scalar
             : arith::ExtUIOp::create(b, b.getI64Type(), scalar);
}

static bool isScalar(Type type) {
  return interp::getScalarWidth(type) && type.isSignlessIntOrIndexOrFloat();
}

LogicalResult Closer::report(Value value) {
  if (isScalar(value.getType())) {
    func::CallOp::create(b, reporter, toNumber(value));
    return success();
  }
  auto type = dyn_cast<MemRefType>(value.getType());
  if (!type || !isScalar(type.getElementType()))
    return failure();
  OpBuilder::InsertionGuard guard(b);
  Value zero = makeScalar(b.getIndexType(), 0),
        one = makeScalar(b.getIndexType(), 1);
  SmallVector<Value> indices;
  for (int64_t dim = 0; dim < type.getRank(); ++dim) {
    auto loop =
        scf::ForOp::create(b, zero, memref::DimOp::create(b, value, dim), one);
    indices.push_back(loop.getInductionVar());
    b.setInsertionPointToStart(loop.getBody());
  }
  return report(memref::LoadOp::create(b, value, indices));
}

Value Closer::makeScalar(Type type, uint64_t bits) {
  APInt number = APInt(64, bits).zextOrTrunc(interp::getScalarWidth(type));
  if (auto real = dyn_cast<FloatType>(type))
    return arith::ConstantOp::create(
        b, FloatAttr::get(type, APFloat(real.getFloatSemantics(), number)));
  return arith::ConstantOp::create(b, IntegerAttr::get(type, number));
}

Value Closer::makeArgument(const interp::Datum &datum) {
  if (isScalar(datum.type))
    return makeScalar(datum.type, datum.elements[0].bits);
  auto type = dyn_cast<MemRefType>(datum.type);
  if (!type || !isScalar(type.getElementType()))
    return nullptr;
  auto plain = MemRefType::get(datum.shape, type.getElementType());
  if (plain != type && !memref::CastOp::areCastCompatible(plain, type))
    return nullptr;
  Value buffer = memref::AllocOp::create(b, plain);
  SmallVector<int64_t> strides = plain.getStridesAndOffset().first;
  for (auto [position, element] : llvm::enumerate(datum.elements)) {
    SmallVector<Value> indices;
    for (auto [size, stride] : llvm::zip(datum.shape, strides))
      indices.push_back(makeScalar(b.getIndexType(), position / stride % size));
    memref::StoreOp::create(b, makeScalar(type.getElementType(), element.bits),
                            buffer, indices);
  }
  return plain == type ? buffer : memref::CastOp::create(b, type, buffer);
}

LogicalResult Closer::define(func::FuncOp external) {
  b.setInsertionPointToStart(external.addEntryBlock());
  if (!llvm::all_of(
          external.getArguments(),
          [&](Value argument) { return succeeded(report(argument)); }) ||
      !llvm::all_of(external.getResultTypes(), isScalar))
    return failure();
  func::ReturnOp::create(
      b, llvm::map_to_vector(external.getResultTypes(),
                             [&](Type type) { return makeScalar(type, 3); }));
  return success();
}

LogicalResult Closer::addMain(func::FuncOp entry, const interp::Input &input) {
  b.setInsertionPointToEnd(module.getBody());
  b.setInsertionPointToStart(
      func::FuncOp::create(b, closedEntryName, b.getFunctionType({}, {}))
          .addEntryBlock());
  auto arguments =
      llvm::map_to_vector(input.arguments, [&](const auto &argument) {
        return argument.alias ? nullptr : makeArgument(argument.value);
      });
  if (llvm::is_contained(arguments, nullptr) ||
      TypeRange(arguments) != entry.getArgumentTypes())
    return failure();
  SmallVector<Value> visible(
      func::CallOp::create(b, entry, arguments).getResults());
  llvm::append_range(visible,
                     llvm::make_filter_range(arguments, [](Value value) {
                       return !isScalar(value.getType());
                     }));
  for (auto global : module.getOps<memref::GlobalOp>())
    if (global.isPublic())
      visible.push_back(memref::GetGlobalOp::create(b, global.getType(),
                                                    global.getSymName()));
  if (!llvm::all_of(visible,
                    [&](Value value) { return succeeded(report(value)); }))
    return failure();
  func::ReturnOp::create(b);
  return success();
}

OwningOpRef<ModuleOp> regionfuzz::closeProgram(ModuleOp module,
                                               StringAttr entry,
                                               const interp::Input &input) {
  module.getContext()
      ->loadDialect<arith::ArithDialect, memref::MemRefDialect,
                    scf::SCFDialect>();
  OwningOpRef<ModuleOp> closed = module.clone();
  auto externals = llvm::filter_to_vector(
      closed->getOps<func::FuncOp>(),
      [](func::FuncOp function) { return function.isExternal(); });
  auto function = closed->lookupSymbol<func::FuncOp>(entry);
  Closer closer(*closed);
  bool isClosed = function &&
                  llvm::all_of(externals,
                               [&](func::FuncOp external) {
                                 return succeeded(closer.define(external));
                               }) &&
                  succeeded(closer.addMain(function, input));
  return isClosed ? std::move(closed) : nullptr;
}
