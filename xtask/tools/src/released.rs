//! The slots and codes of the last release keep their numbers.

use gripline::contract::LAYOUTS;

use crate::generate::Constant;

#[path = "../../../tests/released/kept.rs"]
mod kept;

#[test]
fn every_released_slot_code_and_stride_keeps_its_number() {
    let all = LAYOUTS.iter().flat_map(Constant::qualified).chain(Constant::statuses());
    let lines = all.chain(Constant::offsets()).map(|it| format!("{} {}", it.name, it.value));
    kept::assert_offered(&crate::root().join("tests/released/slots.txt"), lines.collect());
}
