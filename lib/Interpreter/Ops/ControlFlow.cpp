//===- ControlFlow.cpp - The cf dialect -----------------------------------===//

#include "lib/Interpreter/Core/Machine.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"

using namespace mlir;

namespace regionfuzz::interp {
namespace {

struct Edge {
  const BlockCode *target;
  ArrayRef<Slot> operands;
  uint64_t caseValue;
};

/// The edges go in `data`, by successor number.
MutableArrayRef<Edge> makeEdges(Compiler &compiler, Instruction &self) {
  auto branch = cast<BranchOpInterface>(self.op);
  auto edges = compiler.makeArray<Edge>(self.op->getNumSuccessors());
  for (auto [index, edge] : llvm::enumerate(edges)) {
    edge.target = compiler.getBlock(self.op->getSuccessor(index));
    OperandRange passed =
        branch.getSuccessorOperands(index).getForwardedOperands();
    if (!passed.empty())
      edge.operands =
          self.operands.slice(passed.getBeginOperandIndex(), passed.size());
  }
  self.data = edges.data();
  self.immediate = edges.size();
  return edges;
}

ArrayRef<Edge> getEdges(const Instruction &self) {
  return {&self.getData<Edge>(), self.immediate};
}

Flow follow(Machine &machine, const Edge &edge) {
  machine.forward(edge.operands, edge.target->arguments);
  machine.jumpTarget = edge.target;
  return Flow::Jump;
}

Flow runBranch(Machine &machine, const Instruction &self) {
  return follow(machine, getEdges(self)[0]);
}

Flow runProduce(Machine &machine, const Instruction &self) {
  const Edge &edge = getEdges(self)[0];
  machine.forward(edge.operands, edge.target->arguments + 1);
  machine.slots[edge.target->arguments] = Value::known(1);
  machine.jumpTarget = edge.target;
  return Flow::Jump;
}

Flow runConditionalBranch(Machine &machine, const Instruction &self) {
  std::optional<uint64_t> condition = machine.branchOn(self, self.operands[0]);
  if (!condition)
    return Flow::Stop;
  return follow(machine, getEdges(self)[*condition ? 0 : 1]);
}

Flow runSwitch(Machine &machine, const Instruction &self) {
  std::optional<uint64_t> flag = machine.decide(self, self.operands[0]);
  if (!flag)
    return Flow::Stop;
  const Edge *taken = nullptr;
  unsigned width = self.format->width;
  for (auto [number, edge] : llvm::enumerate(getEdges(self).drop_front())) {
    machine.noteDecision(self, number, toSigned(*flag, width),
                         toSigned(edge.caseValue, width),
                         edge.caseValue == *flag);
    if (edge.caseValue != *flag)
      continue;
    if (taken)
      return machine.giveUp(self, "two switch cases match");
    taken = &edge;
  }
  return follow(machine, taken ? *taken : getEdges(self)[0]);
}

Flow runAssert(Machine &machine, const Instruction &self) {
  std::optional<uint64_t> condition = machine.decide(self, self.operands[0]);
  if (!condition)
    return Flow::Stop;
  return *condition ? Flow::Next : machine.abort(self);
}

} // namespace

void prepareBranch(Compiler &compiler, Instruction &self) {
  (void)makeEdges(compiler, self);
}

void prepareSwitch(Compiler &compiler, Instruction &self,
                   DenseIntElementsAttr caseValues) {
  MutableArrayRef<Edge> cases = makeEdges(compiler, self).drop_front();
  if (caseValues)
    for (auto [edge, value] : llvm::zip(cases, caseValues))
      edge.caseValue = value.zextOrTrunc(64).getZExtValue();
}

ArrayRef<OpEntry> getControlFlowOps() {
  static const OpEntry entries[] = {
      {"cf.br", runBranch, prepareBranch},
      {"cf.cond_br", runConditionalBranch, prepareBranch},
      {"cf.switch", runSwitch,
       [](Compiler &compiler, Instruction &self) {
         prepareSwitch(compiler, self,
                       cast<cf::SwitchOp>(self.op).getCaseValuesAttr());
       }},
      {"cf.assert", runAssert},
      {"nest.produce", runProduce, prepareBranch},
  };
  return entries;
}

} // namespace regionfuzz::interp
