// RUN: regionfuzz-opt %s --regionfuzz-slice-walk 2>&1 | FileCheck %s

// Each lane gets a part of what the first one yields, or a copy.
// CHECK-DAG: remark: %0 comes from [%arg1, %arg2]
// CHECK-DAG: remark: %1 comes from anywhere
// CHECK-DAG: remark: %2 comes from anywhere
func.func @lanes(%c: vector<2xi1>, %a: vector<2xi32>, %b: vector<2xi32>, %lane: index, %x: f32) {
  %select = arith.select %c, %a, %b {regionfuzz.results = [[0, 0]]} : vector<2xi1>, vector<2xi32>
  %part = gpu.warp_execute_on_lane_0(%lane)[32] -> (vector<1xf32>) {
    %all = arith.constant dense<1.0> : vector<32xf32>
    gpu.yield %all : vector<32xf32>
  } {regionfuzz.results = [[1, 0]]}
  %copy = gpu.warp_execute_on_lane_0(%lane)[32] -> (f32) {
    gpu.yield %x : f32
  } {regionfuzz.results = [[2, 0]]}
  return
}
