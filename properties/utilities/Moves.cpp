//===- Moves.cpp - Moving definitions before a point ----------------------===//

#include "lib/Answers/Answers.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/IR/Verifier.h"
#include "properties/Properties.h"
#include "properties/utilities/ReferenceMotion.h"
#include "properties/validity/ReferenceDominance.h"
#include "regionfuzz/Core/Identity.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace regionfuzz;
using llvm::formatv;

namespace {

/// What the contract asks of one request.
struct Expectation {
  explicit Expectation(const MoveRequest &request);

  llvm::SetVector<Operation *> members;
  /// The rule that forbids the move, if any does.
  StringRef refusal;
  /// A member that the table of safe ops does not know.
  Operation *unknown = nullptr;
  /// The contract allows both the move and a refusal.
  bool isOptional = false;

private:
  StringRef grow(const MoveRequest &request);
  StringRef judgeMembers(Operation *point);
  bool isReachableAtAllLevels(Operation *op);
  std::optional<SmallVector<Operation *>> findOrder() const;
  bool wouldVerify(ArrayRef<Operation *> order, Operation *point) const;

  reference::Dominance dominance;
};

} // namespace

static SmallVector<Value> getWanted(const MoveRequest &request) {
  return request.op ? llvm::to_vector(reference::getNeeds(request.op))
                    : request.values;
}

StringRef Expectation::grow(const MoveRequest &request) {
  SmallVector<Value> wanted = getWanted(request);
  while (!wanted.empty()) {
    Value value = wanted.pop_back_val();
    if (dominance.isAvailable(value, request.insertionPoint))
      continue;
    if (isa<BlockArgument>(value))
      return "a block argument would have to move";
    if (members.insert(value.getDefiningOp()))
      llvm::append_range(wanted, reference::getNeeds(value.getDefiningOp()));
  }
  return "";
}

bool Expectation::isReachableAtAllLevels(Operation *op) {
  return !op->getBlock() || (dominance.isReachable(op->getBlock()) &&
                             isReachableAtAllLevels(op->getParentOp()));
}

std::optional<SmallVector<Operation *>> Expectation::findOrder() const {
  SmallVector<Operation *> order;
  llvm::SetVector<Operation *> left = members;
  auto isReady = [&](Operation *op) {
    bool waits = false;
    op->walk([&](Operation *user) {
      for (Value value : user->getOperands())
        waits |= left.contains(value.getDefiningOp());
    });
    return !waits;
  };
  while (!left.empty()) {
    const auto *ready = llvm::find_if(left, isReady);
    if (ready == left.end())
      return std::nullopt;
    order.push_back(*ready);
    left.erase(ready);
  }
  return order;
}

/// Makes the move in a copy.
bool Expectation::wouldVerify(ArrayRef<Operation *> order,
                              Operation *point) const {
  Operation *root = point;
  while (root->getParentOp())
    root = root->getParentOp();
  IRMapping twins;
  OwningOpRef<Operation *> copy = root->clone(twins);
  for (Operation *member : order)
    twins.lookup(member)->moveBefore(twins.lookup(point));
  ScopedDiagnosticHandler quiet(root->getContext(),
                                [](Diagnostic &) { return success(); });
  return succeeded(verify(*copy));
}

static bool computesOnScalars(Operation *op) {
  return op->getNumRegions() == 0 &&
         llvm::none_of(op->getOperandTypes(), llvm::IsaPred<ShapedType>) &&
         llvm::none_of(op->getResultTypes(), llvm::IsaPred<ShapedType>);
}

StringRef Expectation::judgeMembers(Operation *point) {
  if (!isReachableAtAllLevels(point))
    return "the insertion point is unreachable";
  // Plain control flow puts no conditions on what it holds.
  bool mayBeInvalid = false, leavesAffineScope = false;
  for (Operation *member : members) {
    if (member == point || !dominance.properlyDominates(point, member))
      return "the insertion point does not dominate a definition";
    if (member->getParentWithTrait<OpTrait::IsIsolatedFromAbove>() !=
        point->getParentWithTrait<OpTrait::IsIsolatedFromAbove>())
      return "a definition would leave an isolated op";
    if (!isReachableAtAllLevels(member))
      return "a definition is unreachable";
    reference::Safety safety = reference::getSafety(member);
    if (safety != reference::Safety::Safe &&
        member->getBlock() == point->getBlock() &&
        point->isBeforeInBlock(member))
      safety = std::max(safety, reference::getSafetyWithinBlock(member, point));
    for (Operation *inner = member;
         inner->getParentRegion() != point->getParentRegion();) {
      inner = inner->getParentOp();
      safety = std::min(safety, reference::getSafetyOutside(member, inner));
      mayBeInvalid |= !reference::isPlainControlFlow(inner);
      leavesAffineScope |= inner->hasTrait<OpTrait::AffineScope>();
    }
    isOptional |= safety == reference::Safety::Optional;
    if (safety == reference::Safety::Unsafe)
      return "a definition is not safe to move";
    if (safety == reference::Safety::Unknown)
      unknown = member;
  }
  std::optional<SmallVector<Operation *>> order = findOrder();
  if (!order)
    return "the definitions form a cycle";
  // Which sizes and nested values stay symbols is for MLIR to decide.
  isOptional |= leavesAffineScope && !llvm::all_of(members, computesOnScalars);
  return !mayBeInvalid || wouldVerify(*order, point)
             ? ""
             : "the result would not verify";
}

Expectation::Expectation(const MoveRequest &request) {
  Operation *point = request.insertionPoint;
  if (request.op &&
      (request.op == point || !dominance.properlyDominates(point, request.op)))
    refusal = "the insertion point does not dominate the op";
  if (refusal.empty())
    refusal = grow(request);
  if (refusal.empty())
    refusal = judgeMembers(point);
}

/// What holds for MLIR's utilities too. They document nothing about the block
/// arguments that an op uses.
static Verdict checkSoundness(const Trial &trial, const MoveAnswer &answer) {
  if (!answer.succeeded)
    return trial.changed ? Verdict::violated("a refused move changed the IR",
                                             "the call failed, but moved ops")
                         : Verdict::holds();
  reference::Dominance dominance;
  Operation *point = answer.requestAfter.insertionPoint;
  for (Value value : getWanted(answer.requestAfter))
    if (!dominance.isAvailable(value, point) &&
        (answer.isExact || !answer.request.op))
      return Verdict::violated(
          "a value is not available after the move",
          formatv("the call succeeded, but {0} cannot use {1}", describe(point),
                  describe(value)));
  return Verdict::holds();
}

static Verdict checkMove(Trial &trial) {
  const auto *answer = std::any_cast<MoveAnswer>(&trial.answer);
  if (!answer)
    return Verdict::holds();
  Verdict sound = checkSoundness(trial, *answer);
  if (sound.isViolated() || !answer->isExact)
    return sound;

  if (answer->reasons.size() != !answer->succeeded)
    return Verdict::violated(
        "a refusal and its reason do not go together",
        formatv("{0} reasons were given", answer->reasons.size()));
  Expectation expected(answer->request);
  std::string place = " before " + describe(answer->request.insertionPoint);
  if (!expected.refusal.empty())
    return !answer->succeeded
               ? Verdict::holds()
               : Verdict::violated("moved although " + expected.refusal.str(),
                                   "the move" + place + " must be refused");
  if (expected.unknown)
    return Verdict::inconclusive(
        formatv("the oracle does not know '{0}'", expected.unknown->getName()));
  if (!answer->succeeded && expected.isOptional)
    return Verdict::holds();
  if (!answer->succeeded)
    return Verdict::violated(
        "a legal move was refused",
        formatv("{0} ops could go{1}", expected.members.size(), place));

  IdentityMap after(trial.after);
  auto members = llvm::map_to_vector(
      expected.members, [&](Operation *op) { return after.find(op); });
  Operation *next = answer->requestAfter.insertionPoint;
  bool arrived = std::ranges::is_permutation(members, answer->moved);
  for (size_t left = members.size(); arrived && left > 0; --left)
    arrived = (next = next->getPrevNode()) && llvm::is_contained(members, next);
  if (!arrived)
    return Verdict::violated("the wrong ops moved",
                             formatv("{0} ops moved, and {1} belong just{2}",
                                     answer->moved.size(), members.size(),
                                     place));
  if (answer->secondCallActed)
    return Verdict::violated("a second call did something",
                             "repeating the move" + place +
                                 " failed or moved more");
  if (answer->orderMattered)
    return Verdict::violated("the order of the values matters",
                             "reversing and repeating them changes the move" +
                                 place);
  return Verdict::holds();
}

Property regionfuzz::getMoveProperty() {
  return {"moves", "A move makes its values available, or changes nothing",
          FaultKind::WrongAnswer, checkMove};
}
