//! Stepping many cars in one call.

use godot::prelude::*;
use gripline_abi::{Failure, GRIPLINE_MAX_FLOATS, guard, many};

use super::PhysicsSim;
use crate::status::{invalid, whole};

#[godot_api(secondary)]
impl PhysicsSim {
    /// `step` for each `PhysicsSim` in `sims`, across cores, to the same bits as one by one.
    /// `inputs` holds as many floats for each, in order. The result holds `output_stride` for each,
    /// or with 0 the greatest output count among them.
    ///
    /// Each car's `get_status` says how it fared. A refused car has zeros, and stops no other. A car
    /// that is listed twice steps once, and is refused at its later place. If an item is no
    /// `PhysicsSim`, an error is logged, no car steps, and the result is empty.
    #[func]
    fn step_many(
        sims: AnyArray,
        inputs: PackedFloat32Array,
        dt: f32,
        #[opt(default = 0)] output_stride: i64,
    ) -> PackedFloat32Array {
        let mut outputs = PackedFloat32Array::new();
        let Ok(mut sims) =
            listed(&sims).inspect_err(|failure| godot_error!("PhysicsSim.step_many: {failure}"))
        else {
            return outputs;
        };
        let handles = Vec::from_iter(sims.iter().map(|sim| sim.bind().handle));
        let stepped = guard(|| {
            outputs.resize(output_count(&sims, output_stride)?);
            many::step(&handles, inputs.as_slice(), dt, outputs.as_mut_slice())
        });
        sims.iter_mut().for_each(|sim| sim.bind_mut().failure = stepped.as_ref().err().cloned());
        for (index, failure) in stepped.into_iter().flatten() {
            sims[index].bind_mut().failure = Some(failure);
        }
        outputs
    }

    /// Sets how many threads `step_many` may use, counting the caller's: up to 256, or 0, the default,
    /// for one for each core. Returns the status, and logs a refusal.
    #[func]
    fn set_threads(threads: i64) -> i32 {
        let refusal = guard(|| many::set_threads(whole(threads, "threads")?))
            .inspect_err(|failure| godot_error!("PhysicsSim.set_threads: {failure}"));
        crate::status::of(&refusal.err()).code()
    }
}

fn listed(sims: &AnyArray) -> Result<Vec<Gd<PhysicsSim>>, Failure> {
    let sim = |(index, item): (usize, Variant)| {
        item.try_to().map_err(|_| invalid(format!("sims[{index}] is no PhysicsSim")))
    };
    sims.iter_shared().enumerate().map(sim).collect()
}

fn output_count(sims: &[Gd<PhysicsSim>], stride: i64) -> Result<usize, Failure> {
    let own_count = |sim: &Gd<PhysicsSim>| sim.bind().read(|sim| Ok(sim.output_count()));
    let stride = match whole::<usize>(stride, "output_stride")? {
        0 => sims.iter().map(own_count).max().unwrap_or(0),
        given => given,
    };
    Some(stride.saturating_mul(sims.len())).filter(|&it| it <= GRIPLINE_MAX_FLOATS).ok_or_else(
        || {
            invalid(format!(
                "output_stride is {stride}; that is over {GRIPLINE_MAX_FLOATS} floats in all"
            ))
        },
    )
}
