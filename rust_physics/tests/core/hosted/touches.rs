//! Making contacts of the points that an engine found.

use gripline::contract::{contact_input, contact_input_index, touch_input, wheel_input_index};

use super::*;

/// Across the nose, closing at 10 m/s, on a crate of 100 kg whose middle is straight ahead.
fn touch(x: f32, id: f32) -> [f32; touch_input::STRIDE] {
    use touch_input::*;
    let mut touch = [0.0; STRIDE];
    touch[POSITION_X..=POSITION_Z].copy_from_slice(&[x, 0.48, -2.0]);
    (touch[NORMAL_Z], touch[VELOCITY_Z], touch[VELOCITY_X], touch[OTHER_ID]) = (1.0, 10.0, 3.0, id);
    touch[OTHER_INVERSE_MASS..=OTHER_INVERSE_INERTIA_ZZ]
        .copy_from_slice(&[0.01, 0.0, 0.48, -2.5, 0.05, 0.05, 0.05]);
    touch
}

fn merged(touches: &[[f32; touch_input::STRIDE]]) -> Result<Vec<Vec<f32>>, gripline::Error> {
    let mut rig = rig("coupe", &[]);
    rig.hold(0.1, COAST);
    let mut inputs = rig.inputs().to_vec();
    inputs.resize(rig.sim.input_capacity(), 0.0);
    rig.sim.merge_touches(touches.as_flattened(), rig.dt, &mut inputs)?;
    let contacts = inputs[contact_input_index(4, 0, 0)..].chunks(contact_input::STRIDE);
    Ok(contacts.take(inputs[wheel_input_index(4, 0)] as usize).map(<[f32]>::to_vec).collect())
}

#[test]
fn a_square_hit_meets_the_whole_mass_at_the_middle_and_a_corner_meets_less() {
    let [square, corner] =
        merged(&[touch(-0.5, 1.0), touch(0.5, 2.0), touch(0.5, 1.0)]).unwrap().try_into().unwrap();
    assert!(
        square[contact_input::POSITION_X].abs() < 0.01 && square[contact_input::OTHER_ID] == 1.0
    );
    assert_near(square[contact_input::OTHER_MASS_KG], 100.0, 0.01, "the whole crate");
    assert_near(
        corner[contact_input::OTHER_MASS_KG],
        1.0 / (0.01 + 0.5 * 0.5 * 0.05),
        0.001,
        "its corner",
    );
    assert_near(square[contact_input::CLOSING_MPS], 10.0, 1e-5, "the closing speed");
    assert_near(square[contact_input::SLIDING_MPS], 3.0, 1e-5, "the sliding speed");
}

#[test]
fn of_too_many_bodies_the_fastest_are_kept_and_a_bad_touch_is_refused() {
    let mut all = Vec::from_iter((0..40_u8).map(|it| touch(0.0, it.into())));
    all[30][touch_input::VELOCITY_Z] = 20.0;
    let kept = merged(&all).unwrap();
    assert!(kept.len() == 16 && kept.iter().any(|it| it[contact_input::OTHER_ID] == 30.0));
    all[3][touch_input::NORMAL_Y] = f32::NAN;
    assert!(merged(&all).unwrap_err().to_string().contains("normal_y"));
    assert!(merged(&[touch(0.0, 1.0); 129]).unwrap_err().to_string().contains("128"));
}
