//===- AffineIndex.cpp - The affine ops that compute indices --------------===//

#include "lib/Interpreter/Ops/Affine.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"

using namespace mlir;

namespace regionfuzz::interp {

static void flattenInto(AffineExpr expr, unsigned numDims,
                        SmallVectorImpl<AffineStep> &steps) {
  expr.walk([&](AffineExpr part) {
    if (auto constant = dyn_cast<AffineConstantExpr>(part))
      steps.push_back({AffineExprKind::Constant, constant.getValue()});
    else if (auto dim = dyn_cast<AffineDimExpr>(part))
      steps.push_back({AffineExprKind::DimId, dim.getPosition()});
    else if (auto symbol = dyn_cast<AffineSymbolExpr>(part))
      steps.push_back({AffineExprKind::DimId, numDims + symbol.getPosition()});
    else
      steps.push_back({part.getKind(), 0});
  });
}

SmallVector<AffineStep> flatten(ArrayRef<AffineExpr> results,
                                unsigned numDims) {
  SmallVector<AffineStep> steps;
  for (AffineExpr result : results)
    flattenInto(result, numDims, steps);
  return steps;
}

static AffineFault applyAffineOperator(AffineExprKind kind, int64_t &lhs,
                                       int64_t rhs) {
  if (kind == AffineExprKind::Add || kind == AffineExprKind::Mul) {
    bool overflows = kind == AffineExprKind::Add
                         ? llvm::AddOverflow(lhs, rhs, lhs)
                         : llvm::MulOverflow(lhs, rhs, lhs);
    return overflows ? AffineFault::Overflow : AffineFault::None;
  }
  if (rhs <= 0)
    return rhs == 0 ? AffineFault::ZeroDivisor : AffineFault::NegativeDivisor;
  int64_t quotient = lhs / rhs, remainder = lhs % rhs;
  if (kind == AffineExprKind::Mod)
    lhs = remainder < 0 ? remainder + rhs : remainder;
  else if (kind == AffineExprKind::FloorDiv)
    lhs = quotient - (remainder < 0);
  else
    lhs = quotient + (remainder > 0);
  return AffineFault::None;
}

AffineFault evaluate(ArrayRef<AffineStep> steps, ArrayRef<int64_t> inputs,
                     Indices &results) {
  for (auto [kind, value] : steps) {
    if (kind == AffineExprKind::DimId || kind == AffineExprKind::Constant) {
      results.push_back(kind == AffineExprKind::DimId ? inputs[value] : value);
      continue;
    }
    int64_t rhs = results.pop_back_val();
    AffineFault fault = applyAffineOperator(kind, results.back(), rhs);
    if (fault != AffineFault::None)
      return fault;
  }
  return AffineFault::None;
}

bool check(Machine &machine, const Instruction &at, AffineFault fault) {
  if (fault == AffineFault::ZeroDivisor)
    machine.undefined(at, "division by zero");
  else if (fault == AffineFault::NegativeDivisor)
    machine.giveUp(at, "negative affine divisor");
  else if (fault == AffineFault::Overflow)
    machine.giveUp(at, "affine arithmetic overflows");
  return fault == AffineFault::None;
}

void noteExtreme(Machine &machine, const Instruction &at, unsigned first,
                 ArrayRef<int64_t> numbers) {
  for (size_t next = 1; next < numbers.size(); ++next)
    machine.noteDecision(at, first + next, numbers[next - 1], numbers[next],
                         numbers[next - 1] < numbers[next]);
}

BoundMap BoundMap::of(Compiler &compiler, AffineMap map, ValueRange operands) {
  MutableArrayRef<Slot> slots = compiler.makeArray<Slot>(operands.size());
  for (auto [slot, operand] : llvm::zip(slots, operands))
    slot = compiler.getSlot(operand);
  return {compiler.keepAll(flatten(map)), slots};
}

bool BoundMap::apply(Machine &machine, const Instruction &at,
                     Indices &results) const {
  Indices inputs;
  return machine.getIndices(at, operands, inputs) &&
         machine.burn(at, steps.size() / 8) &&
         check(machine, at, evaluate(steps, inputs, results));
}

bool BoundMap::decide(Machine &machine, const Instruction &at,
                      Indices &results) const {
  Indices inputs;
  for (Slot operand : operands) {
    std::optional<uint64_t> bits = machine.decide(at, operand);
    if (!bits)
      return false;
    inputs.push_back(*bits);
  }
  return machine.burn(at, steps.size() / 8) &&
         check(machine, at, evaluate(steps, inputs, results));
}

namespace {

/// Returns what `map` gives when an operand is not known, unless it might then
/// divide by zero. Folders disagree on whether poison in an unused operand
/// spreads, so that is unspecified.
std::optional<Value> getTaint(Machine &machine, const BoundMap &map) {
  if (llvm::all_of(map.operands,
                   [&](Slot slot) { return machine.slots[slot].isKnown(); }))
    return std::nullopt;
  Value result = Value::unspecified();
  for (auto [index, step] : llvm::enumerate(map.steps)) {
    if (step.kind == AffineExprKind::DimId)
      result = taint(result, machine.slots[map.operands[step.value]]);
    bool divides = step.kind == AffineExprKind::Mod ||
                   step.kind == AffineExprKind::FloorDiv ||
                   step.kind == AffineExprKind::CeilDiv;
    if (divides && (map.steps[index - 1].kind != AffineExprKind::Constant ||
                    map.steps[index - 1].value <= 0))
      return std::nullopt;
  }
  return result;
}

template <typename Op>
void prepareMap(Compiler &compiler, Instruction &self) {
  auto op = cast<Op>(self.op);
  self.data =
      compiler.keep(BoundMap::of(compiler, op.getMap(), op.getOperands()));
  self.immediate = std::is_same_v<Op, affine::AffineMaxOp>;
}

/// affine.apply is the minimum of one result.
Flow runMinOrMax(Machine &machine, const Instruction &self) {
  const auto &map = self.getData<BoundMap>();
  if (std::optional<Value> tainted = getTaint(machine, map))
    return machine.set(self, *tainted);
  Indices results;
  if (!map.apply(machine, self, results))
    return Flow::Stop;
  if (results.empty())
    return machine.set(self, Value::unspecified());
  noteExtreme(machine, self, 0, results);
  return machine.set(self, Value::known(self.immediate
                                            ? *llvm::max_element(results)
                                            : *llvm::min_element(results)));
}

/// Reads the basis of a (de)linearization, whose product must not overflow.
bool getBasis(Machine &machine, const Instruction &self,
              ArrayRef<int64_t> statics, ArrayRef<Slot> sources,
              Indices &basis) {
  if (!machine.getMixed(self, statics, sources, basis))
    return false;
  int64_t product = 1;
  return llvm::all_of(basis, [&](int64_t size) {
    return check(machine, self,
                 applyAffineOperator(AffineExprKind::Mul, product, size));
  });
}

Flow runDelinearize(Machine &machine, const Instruction &self) {
  auto op = cast<affine::AffineDelinearizeIndexOp>(self.op);
  Indices basis;
  if (!getBasis(machine, self, op.getStaticBasis(), self.operands.drop_front(),
                basis))
    return Flow::Stop;
  if (llvm::any_of(basis, [](int64_t size) { return size <= 0; }))
    return machine.undefined(self, "basis that is not positive");

  Value linear = machine.get(self, 0);
  MutableArrayRef<Value> results(machine.slots + self.result,
                                 op.getNumResults());
  if (!linear.isKnown()) {
    llvm::fill(results, taint(linear));
    return Flow::Next;
  }
  int64_t rest = linear.getBits();
  for (Value &result : llvm::reverse(results.drop_front())) {
    int64_t digit = rest, size = basis.pop_back_val();
    applyAffineOperator(AffineExprKind::Mod, digit, size);
    applyAffineOperator(AffineExprKind::FloorDiv, rest, size);
    result = Value::known(digit);
  }
  results[0] = Value::known(rest);
  // Rewrites may rely on the outer bound, for any of the results.
  if (!basis.empty() && (rest < 0 || rest >= basis[0]))
    llvm::fill(results, Value::unspecified());
  return Flow::Next;
}

Flow runLinearize(Machine &machine, const Instruction &self) {
  auto op = cast<affine::AffineLinearizeIndexOp>(self.op);
  size_t count = op.getMultiIndex().size();
  Indices basis;
  if (!getBasis(machine, self, op.getStaticBasis(),
                self.operands.drop_front(count), basis))
    return Flow::Stop;

  int64_t sum = 0, scale = 1;
  bool keepsPromises = true;
  Value tainted = Value::known(0);
  for (size_t position = count; position-- > 0;) {
    Value index = machine.get(self, position);
    tainted = taint(tainted, index);
    int64_t digit = index.isKnown() ? index.getBits() : 0, term = digit;
    if (!check(machine, self,
               applyAffineOperator(AffineExprKind::Mul, term, scale)) ||
        !check(machine, self,
               applyAffineOperator(AffineExprKind::Add, sum, term)))
      return Flow::Stop;
    if (basis.empty())
      continue;
    int64_t size = basis.pop_back_val();
    // The first index may be negative, to make the whole negative.
    if (position == 0 || op.getDisjoint())
      keepsPromises &= (digit >= 0 || position == 0) && digit < size;
    scale = multiplyAdd(scale, size);
  }
  if (!tainted.isKnown())
    return machine.set(self, tainted);
  return machine.set(self,
                     keepsPromises ? Value::known(sum) : Value::unspecified());
}

} // namespace

ArrayRef<OpEntry> getAffineIndexOps() {
  static const OpEntry entries[] = {
      {"affine.apply", runMinOrMax, prepareMap<affine::AffineApplyOp>},
      {"affine.min", runMinOrMax, prepareMap<affine::AffineMinOp>},
      {"affine.max", runMinOrMax, prepareMap<affine::AffineMaxOp>},
      {"affine.delinearize_index", runDelinearize},
      {"affine.linearize_index", runLinearize},
  };
  return entries;
}

} // namespace regionfuzz::interp
