// DEFINE: %{replay} = env MUTANT=forward-past-other-buffer regionfuzz replay %s --json %t.json \
// DEFINE:   --load-pass-plugin %build/lib/mutants-plugin.so --pass-pipeline rewrite-views

// RUN: %exits 1 %{replay} 2>&1 | FileCheck %s
// CHECK: miscompile{{.*}}, buffer arguments that alias
// CHECK: It needs buffer arguments that alias

// RUN: %{replay} --distinct-buffers | FileCheck %s --check-prefix=DISTINCT
// DISTINCT: Of 1 decisions in changed code, 1 went both ways.
// RUN: %query %t.json '[(s["decisions"], s["decisionsBothWays"]) for s in it["subjects"]] == [(1, 1)]'

func.func @f(%a: memref<i32>, %b: memref<i32>, %x: i32, %y: i32) -> i32 {
  memref.store %x, %a[] : memref<i32>
  memref.store %y, %b[] : memref<i32>
  %old = memref.load %a[] : memref<i32>
  %r = arith.maxsi %old, %y : i32
  return %r : i32
}
