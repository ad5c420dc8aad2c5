//===- UserRows.cpp - The rows that users add -----------------------------===//

#include "generators/core/Observation.h"
#include "generators/scalar/Scalars.h"
#include "generators/tensor/TensorOperands.h"
#include "generators/vector/VectorOperands.h"
#include "lib/Core/CaseText.h"
#include "lib/Core/Crash.h"
#include "mlir/IR/Verifier.h"
#include "regionfuzz/Core/Registry.h"
#include "regionfuzz/Generators/Rows.h"

using namespace mlir;
using namespace regionfuzz;
using namespace regionfuzz::gen;

namespace {
using UserRow = Tables::OpRow;

class BuilderSite final : public Site {
public:
  BuilderSite(gen::Builder &b, StringRef row) : b(b), row(row) {}

  OpBuilder &getBuilder() override { return b.ir; }
  Random &getRandom() override { return b.random; }
  Value pick(Type type) override;
  void offer(Value value) override;
  void fill(Region &region, TypeRange arguments, TypeRange results,
            unsigned runs,
            llvm::function_ref<void(ValueRange)> terminate) override;

  /// Ends the process, since every other case would meet the mistake too.
  [[noreturn]] void fail(const Twine &what) const {
    llvm::reportFatalUsageError(rowErrorStart + row + "' " + what);
  }

private:
  /// Returns the representation of `type`, which the generator must know.
  Type represent(Type type, StringRef verb) const;
  Value cast(Value value, Type type);

  gen::Builder &b;
  StringRef row;
};
} // namespace

Type BuilderSite::represent(Type type, StringRef verb) const {
  Type plain = Tables::getRepresentation(type),
       element = getElementTypeOrSelf(plain);
  bool isNumber =
      element.isIndex() || element.isF32() || element.isF64() ||
      (element.isSignlessInteger() && element.getIntOrFloatBitWidth() <= 64);
  auto tensor = dyn_cast<RankedTensorType>(plain);
  auto vector = dyn_cast<VectorType>(plain);
  if (!isNumber ||
      !(plain == element ||
        (tensor && tensor.hasStaticShape() && !tensor.getEncoding()) ||
        (vector && vector.getRank() != 0 && !vector.isScalable())))
    fail(llvm::formatv("{0} the type {1}, which is no number and no tensor or "
                       "vector of a static shape; see Registry::representType",
                       verb, type));
  return plain;
}

Value BuilderSite::cast(Value value, Type type) {
  return value.getType() == type ? value
                                 : UnrealizedConversionCastOp::create(
                                       b.ir, value.getLoc(), type, value)
                                       .getResult(0);
}

Value BuilderSite::pick(Type type) {
  Type plain = represent(type, "picks");
  auto shaped = dyn_cast<ShapedType>(plain);
  if (!shaped)
    return cast(pickOperand(b, plain), type);
  ArrayRef<int64_t> shape = shaped.getShape();
  return cast(isa<VectorType>(plain)
                  ? pickVectorOrScalar(b, shape, shaped.getElementType())
                  : castTensor(b,
                               pickTensorOf(b, shape, shaped.getElementType()),
                               shape),
              type);
}

void BuilderSite::offer(Value value) {
  value = cast(value, represent(value.getType(), "offers"));
  if (auto tensor = dyn_cast<RankedTensorType>(value.getType()))
    offerTensor(b, value, Sizes(tensor.getShape()));
  else
    b.offer(value);
}

void BuilderSite::fill(Region &region, TypeRange arguments, TypeRange results,
                       unsigned runs,
                       llvm::function_ref<void(ValueRange)> terminate) {
  auto isNumber = [&](Type type) {
    return represent(type, "fills a region with") == type &&
           !isa<ShapedType>(type);
  };
  Scope scope(b, region);
  scope.repeat(runs);
  scope.addArguments(llvm::filter_to_vector(arguments, isNumber));
  for (auto [index, type] : llvm::enumerate(arguments))
    if (!isNumber(type))
      offer(region.front().insertArgument(index, type, b.ir.getUnknownLoc()));
  b.growBody();
  Values others;
  for (Type type : llvm::make_filter_range(results, std::not_fn(isNumber)))
    others.push_back(pick(type));
  Values yielded = observeAs(b, llvm::filter_to_vector(results, isNumber));
  const Value *other = others.begin();
  for (auto [index, type] : llvm::enumerate(results))
    if (!isNumber(type))
      yielded.insert(yielded.begin() + index, *other++);
  terminate(yielded);
}

static std::vector<UserRow> &getAdded() {
  static std::vector<UserRow> added;
  return added;
}

void regionfuzz::addRow(std::string name, std::function<void(Site &)> emit,
                        bool hasEffects) {
  std::erase_if(getAdded(),
                [&](const UserRow &row) { return row.name == name; });
  getAdded().push_back({std::move(name), std::move(emit), hasEffects});
}

bool gen::hasUserRows(MLIRContext &context) {
  return !getAdded().empty() || !Tables::of(&context).opRows.empty();
}

static void emitUserRow(gen::Builder &b) {
  ArrayRef<UserRow> shared = getAdded(),
                    own = Tables::of(b.ir.getContext()).opRows;
  if (shared.empty() && own.empty())
    return;
  size_t index = b.random.below(shared.size() + own.size());
  const UserRow &row =
      index < shared.size() ? shared[index] : own[index - shared.size()];
  if (row.hasEffects && (b.place.pure || b.place.parallelDepth > 0))
    return;
  BuilderSite site(b, row.name);
  ++b.opCount;
  Block *block = b.ir.getInsertionBlock();
  Block::iterator end = b.ir.getInsertionPoint();
  Operation *earlier = end == block->begin() ? nullptr : &*std::prev(end);
  row.emit(site);
  FirstError error(b.ir.getContext());
  for (Operation &op : llvm::make_range(
           earlier ? std::next(earlier->getIterator()) : block->begin(), end))
    if (op.getNumRegions() == 0 && failed(verify(&op)))
      site.fail("makes an op that does not verify: " + error.message);
}

static constexpr Row rows[] = {{"user", User | Nests, 60, emitUserRow}};

ArrayRef<Row> gen::getUserRows() { return rows; }
