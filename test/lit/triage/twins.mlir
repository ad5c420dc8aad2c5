// Two cases of one fault get one id, whatever stands around the fault.
// RUN: rm -rf %t
// RUN: regionfuzz triage %s --no-baseline --out %t --json %t.json --pass-pipeline scf-for-loop-peeling
// RUN: %query %t.json '[f["status"] for f in it["files"]] == ["fails"] * 2'
// RUN: %query %t.json 'it["files"][0]["findings"] == it["files"][1]["findings"]'
// RUN: %query %t.json 'all(f["blame"] == "ForLoopPeelingPattern" for f in it["findings"])'

func.func private @effect()
func.func @empty_loop() {
  %lower = arith.constant 3 : index
  %upper = arith.constant 0 : index
  %step = arith.constant 2 : index
  scf.for %i = %lower to %upper step %step {
    func.call @effect() : () -> ()
  }
  return
}

// -----

// On i8 the pattern leaves invalid IR, which a later fold makes valid and wrong.
func.func private @effect()
func.func @empty_narrow_loop() {
  %all = arith.constant -1 : i8
  %seven = arith.constant 7 : i8
  %lower = arith.remui %all, %seven : i8
  %upper = arith.constant 0 : i8
  %step = arith.constant 2 : i8
  scf.for %i = %lower to %upper step %step : i8 {
    func.call @effect() : () -> ()
  }
  return
}
