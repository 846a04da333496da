//! The two ends of a hosted car's snapshots.

use godot::prelude::*;
use gripline::contract::dent_output;
use gripline::net::{CarReceiver, CarSender};
use gripline_abi::Failure;

use crate::json;
use crate::physics_sim::PhysicsSim;
use crate::snapshots::{receiver_methods, sender_methods};
use crate::status::{given, holder_methods, whole};

/// Turns the steps of a hosted car into 30 snapshots a second for each `GriplineCarReceiver`.
#[derive(GodotClass)]
#[class(base = RefCounted, init, tool)]
pub struct GriplineCarSender {
    #[init(val = Some(CarSender::new()))]
    held: Option<CarSender>,
    failure: Option<Failure>,
}

#[godot_api]
impl GriplineCarSender {
    /// Adds a peer. Returns its id, or -1 if refused.
    #[func]
    fn join(&mut self) -> i64 {
        self.attempt(|sender| Ok(sender.join()?)).map_or(-1, i64::from)
    }

    /// Notes what `sim.step` was just given, and gave. Call it after every step. Returns the status.
    #[func]
    fn record(
        &mut self,
        sim: Option<Gd<PhysicsSim>>,
        inputs: PackedFloat32Array,
        outputs: PackedFloat32Array,
        dt: f32,
    ) -> i32 {
        self.act(|sender| {
            let (inputs, outputs) = (inputs.as_slice(), outputs.as_slice());
            given(sim, "sim")?.bind().lend(|sim| Ok(sender.record(sim, inputs, outputs, dt)?))
        })
    }
}

holder_methods!(GriplineCarSender, CarSender);
sender_methods!(GriplineCarSender);

/// Gives another's hosted car from a `GriplineCarSender`'s packets. Each joining needs a new one.
#[derive(GodotClass)]
#[class(base = RefCounted, init, tool)]
pub struct GriplineCarReceiver {
    #[init(val = Some(CarReceiver::new()))]
    held: Option<CarReceiver>,
    failure: Option<Failure>,
}

#[godot_api]
impl GriplineCarReceiver {
    /// Lets a frame of `dt` seconds pass. Returns the status.
    #[func]
    fn advance(&mut self, dt: f64) -> i32 {
        self.act(|receiver| Ok(receiver.advance(dt)?))
    }

    /// As `PhysicsSim.describe`.
    #[func]
    fn describe(&mut self) -> VarDictionary {
        self.look(|receiver| {
            Ok(json::with_vectors(json::to_dictionary(&receiver.describe())?.to_variant()).to())
        })
    }

    /// One `POSE_OUTPUT_` record. Its revision goes up when the owner changes the car.
    #[func]
    fn get_pose(&mut self) -> PackedFloat32Array {
        self.look(|receiver| Ok(receiver.pose().into()))
    }

    /// As `PhysicsSim.step` gives them. Each event is in them for one advance.
    #[func]
    fn get_outputs(&mut self) -> PackedFloat32Array {
        self.look(|receiver| Ok(receiver.outputs().into()))
    }

    /// As `PhysicsSim.dents`.
    #[func]
    fn dents(&mut self) -> PackedVector3Array {
        self.look(|receiver| {
            let nodes = receiver.dents().as_chunks::<{ dent_output::STRIDE }>().0.iter();
            Ok(nodes
                .map(|node| {
                    Vector3::from_array(std::array::from_fn(|axis| {
                        node[dent_output::MOVE_X + axis]
                    }))
                })
                .collect())
        })
    }
}

holder_methods!(GriplineCarReceiver, CarReceiver);
receiver_methods!(GriplineCarReceiver);
