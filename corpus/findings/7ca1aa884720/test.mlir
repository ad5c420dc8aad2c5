// RUN: timeout -s KILL 30 env MALLOC_PERTURB_=165 GLIBC_TUNABLES=glibc.malloc.tcache_count=0 mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: memref<2xi8>) {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    affine.for %arg1 = 0 to 5 {
      affine.for %arg2 = 0 to 6 {
      }
    }
    affine.for %arg1 = 0 to 4 {
      affine.for %arg2 = 0 to 3 {
        %0 = affine.load %arg0[%arg2] : memref<2xi8>
        affine.for %arg3 = 0 to 1 {
          affine.for %arg4 = 0 to 1 {
          }
        }
      }
    }
    scf.for %arg1 = %c0 to %c2 step %c0 {
      scf.for %arg2 = %c0 to %c2 step %c0 {
        scf.for %arg3 = %c0 to %c3 step %c0 {
          scf.for %arg4 = %c0 to %c0 step %c0 {
            scf.for %arg5 = %c0 to %c0 step %c0 {
            } {target}
          }
        }
      }
    }
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.cast %0 : !transform.any_op to !transform.op<"scf.for">
      %2 = transform.loop.pipeline %1 {read_latency = 2 : i64} : (!transform.op<"scf.for">) -> !transform.any_op
      %3 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %3 {
        transform.apply_patterns.vector.split_transfer_full_partial split_transfer_strategy = "vector-transfer"
      } : !transform.any_op
      transform.yield 
    }
  }
}
