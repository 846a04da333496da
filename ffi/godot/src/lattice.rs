//! The class that bends a mesh round a car's dents. Its doc comments are also its page in Godot's help.

use godot::classes::mesh::ArrayType;
use godot::prelude::*;
use gripline::effects::{DentedLattice, MeshPlacement};
use gripline_abi::Failure;

use crate::status::{keep, status_methods};

/// Moves the vertices of a mesh as a car's dents have moved its lattice.
///
/// Call `set_dents`, then `bend` for each surface. `GriplineDents3D` does all that.
#[derive(GodotClass)]
#[class(init, base = RefCounted, tool)]
pub struct GriplineLattice {
    /// The height of the folds in dented metal, as a share of the dent's depth. 0 leaves it smooth.
    #[var]
    crumple: f32,
    /// `None` while nothing is dented.
    nodes: Option<DentedLattice>,
    failure: Option<Failure>,
}

#[godot_api]
impl GriplineLattice {
    /// Takes the `lattice` that `PhysicsSim.describe` gives, and how far each of its nodes has moved.
    /// Returns the status. A refusal changes nothing.
    #[func]
    fn set_dents(&mut self, lattice: VarDictionary, dents: PackedVector3Array) -> i32 {
        let corner =
            |key: &str| lattice.get_or_nil(key).try_to::<Vector3>().unwrap_or_default().to_array();
        let make = || Ok(DentedLattice::new(corner("least"), corner("most"), &to_arrays(&dents))?);
        if let Some(nodes) = keep(&mut self.failure, make) {
            self.nodes = nodes.is_dented().then_some(nodes);
        }
        self.get_status()
    }

    /// Whether any node has moved.
    #[func]
    fn is_dented(&self) -> bool {
        self.nodes.is_some()
    }

    /// A copy of a surface's arrays, as `Mesh.surface_get_arrays` gives them, with its vertices and
    /// normals bent. `to_car` leads from the mesh's axes to the car's, at its centre of mass.
    #[func]
    fn bend(&self, arrays: VarArray, to_car: Transform3D) -> VarArray {
        let mut bent = arrays.duplicate_shallow();
        let Some(nodes) = &self.nodes else { return bent };
        let slots = [ArrayType::VERTEX, ArrayType::NORMAL].map(|slot| slot.ord() as usize);
        let [mut vertices, mut normals] = slots.map(|slot| {
            to_arrays(&arrays.get(slot).and_then(|it| it.try_to().ok()).unwrap_or_default())
        });
        let axes = to_car.basis.to_cols().map(|it| it.to_array());
        let placement = MeshPlacement { position: to_car.origin.to_array(), axes };
        nodes.bend(&placement, self.crumple, &mut vertices, &mut normals);
        for (slot, vectors) in slots.into_iter().zip([vertices, normals]) {
            if !vectors.is_empty() {
                let vectors: PackedVector3Array =
                    vectors.into_iter().map(Vector3::from_array).collect();
                bent.set(slot, &vectors.to_variant());
            }
        }
        bent
    }
}

status_methods!(GriplineLattice);

fn to_arrays(vectors: &PackedVector3Array) -> Vec<[f32; 3]> {
    vectors.as_slice().iter().map(Vector3::to_array).collect()
}
