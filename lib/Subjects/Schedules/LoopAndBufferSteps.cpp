//===- LoopAndBufferSteps.cpp - Script steps on loops and buffers ---------===//

#include "lib/Subjects/Schedules/ScheduleSteps.h"

using namespace mlir;
using namespace regionfuzz;
using namespace regionfuzz::steps;

static bool isInLoop(Operation *op) {
  return op->getParentOfType<scf::ForOp>();
}

static bool isUsedInLoops(Operation *op) {
  return llvm::all_of(op->getUsers(), [](Operation *user) {
    return user->getParentOfType<LoopLikeOpInterface>();
  });
}

static Operation *findSibling(Operation *loop) {
  for (Operation *op = loop->getNextNode(); op; op = op->getNextNode())
    if (op->getName() == loop->getName())
      return op;
  return nullptr;
}

static void forallToFor(ScriptWriter &w, StringRef name) {
  simple(cast<scf::ForallOp>(w.target).getRank())(w, name);
}

static void fuseSiblings(ScriptWriter &w, StringRef name) {
  std::string sibling = w.match(findSibling(w.target));
  w.write(name + " $h into " + sibling + " : (!op, !op) -> !op");
  w.handle.clear();
}

static void outline(ScriptWriter &w, StringRef name) {
  w.apply(name, "{func_name = \"outlined\"}", 2);
  w.handle.clear();
}

std::vector<ScheduleStep> steps::listLoopAndBufferSteps() {
  const Predicate isFor = named({"scf.for"}),
                  isAnyFor = named({"scf.for", "affine.for"}),
                  isPlainForall = both(named({"scf.forall"}), isOnBuffers);
  const Predicate isNest = both(isAnyFor, [](Operation *op) {
    return op->getRegion(0).front().front().getName() == op->getName();
  });
  const Names loops = {"scf.for", "strided-loop"},
              nests = {"scf-nest", "affine-nest"};
  auto scalar = [](std::string name, Predicate suits, Write write,
                   Names shapes) {
    return ScheduleStep{std::move(name), std::move(suits), std::move(write),
                        std::move(shapes), "scalar"};
  };
  return {
      scalar("loop.unroll", isAnyFor, withNumber("factor", 4, 0), loops),
      scalar("loop.unroll_and_jam", isNest, withNumber("factor", 4, 0), nests),
      scalar("loop.coalesce", isNest, simple(1), nests),
      scalar("loop.peel", isFor, narrowed({"", ""}, {"peel_front = true"}),
             loops),
      scalar("loop.pipeline", isFor,
             narrowed({""}, {"iteration_interval = 2"}, {"read_latency = 2"}),
             {"scf-nest", "scf.for"}),
      scalar("loop.promote_if_one_iteration", isAnyFor, inPlace(), loops),
      scalar("loop.outline", isFor, outline, loops),
      scalar("loop.fuse_sibling",
             both(named({"scf.for", "scf.forall"}), findSibling), fuseSiblings,
             loops),
      scalar("loop.forall_to_for", isPlainForall, forallToFor, {"scf.forall"}),
      scalar("loop.forall_to_parallel", isPlainForall, simple(1),
             {"scf.forall"}),
      scalar("loop.parallel_for_to_nested_fors",
             both(named({"scf.parallel"}), isOnBuffers), simple(1),
             {"scf.parallel"}),
      scalar("scf.take_assumed_branch", named({"scf.if"}), simple(0),
             {"scf.if"}),
      scalar("affine.simplify_min_max_affine_ops",
             named({"affine.min", "affine.max"}), inPlace(),
             {"affine-chain", "tile-size"}),
      scalar("memref.multibuffer", both(named({"memref.alloc"}), isUsedInLoops),
             narrowed({""}, {}, {"factor = 2"}), {"staging-buffer"}),
      scalar("memref.alloca_to_global", named({"memref.alloca"}),
             narrowed({"", ""}), {"memref.alloca", "slot"}),
      scalar("memref.make_loop_independent",
             both(named({"memref.alloca"}), isInLoop),
             withNumber("num_loops", 1, 1), {"loop-buffer"}),
      scalar("bufferization.buffer_loop_hoisting", isFunction, inPlace(),
             {"loop-buffer"}),
      {"memref.erase_dead_alloc_and_stores", isFunction, simple(0), {"vector"}},
      {"loop.hoist_loop_invariant_subsets",
       both(isFor, isOnTensors),
       inPlace(),
       {"subset-loop"}},
      {"tensor.make_loop_independent",
       both(named({"tensor.empty", "tensor.pad"}), isInLoop),
       withNumber("num_loops", 1, 1),
       {"tensor", "padded-tiles"}},
      {"bufferization.eliminate_empty_tensors",
       isFunction,
       inPlace(),
       {"tensor"}},
      {"bufferization.empty_tensor_to_alloc_tensor",
       named({"tensor.empty"}),
       narrowed({"bufferization.alloc_tensor"}),
       {"linalg"}},
      {"bufferization.one_shot_bufferize", isFunction,
       simple(1, {"allow_return_allocs_from_loops = true",
                  "memcpy_op = \"linalg.copy\""})},
  };
}
