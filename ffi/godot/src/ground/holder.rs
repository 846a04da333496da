//! The node that a body stands for, and what it can tell of the body's shapes. The server knows less.

use godot::classes::{CollisionObject3D, GridMap, Shape3D};
use godot::prelude::*;

use super::label::Label;
use super::materials::Drawn;

pub enum Holder {
    Node(Gd<CollisionObject3D>),
    Grid(Gd<GridMap>),
    Csg,
    /// A script or an extension made it on the server, which does not say if a shape is disabled.
    Server,
}

/// A cell of a `GridMap`.
#[derive(Clone, Copy, PartialEq)]
pub struct Tile {
    cell: Vector3i,
    item: i32,
    /// From the item's axes to the body's.
    place: Transform3D,
}

#[derive(Default)]
pub struct HeldShape {
    pub resource: Option<Gd<Shape3D>>,
    pub is_disabled: bool,
    pub label: Option<Label>,
    pub tile: Option<Tile>,
}

impl Holder {
    pub fn of(object: Option<&Gd<Object>>) -> Self {
        let Some(object) = object.cloned() else { return Self::Server };
        (object.try_cast().map(Self::Node))
            .or_else(|it| it.try_cast().map(Self::Grid))
            .unwrap_or_else(|it| if it.is_class("CSGShape3D") { Self::Csg } else { Self::Server })
    }

    /// Of the shape that has this index and RID, and lies at `local`. `was` is the tile that it last belonged to.
    pub fn shape(
        &self,
        index: i32,
        shape: Rid,
        local: Transform3D,
        was: Option<Tile>,
    ) -> HeldShape {
        match self {
            Self::Node(node) => {
                let owner = node.shape_find_owner(index);
                let mut own = (0..node.shape_owner_get_shape_count(owner))
                    .filter_map(|it| node.shape_owner_get_shape(owner, it));
                HeldShape {
                    resource: own.find(|it| it.get_rid() == shape),
                    is_disabled: node.is_shape_owner_disabled(owner),
                    label: node.shape_owner_get_owner(owner).and_then(|it| Label::own(&it)),
                    tile: None,
                }
            }
            Self::Grid(grid) => {
                let found = find_tile(grid, shape, local, was);
                HeldShape {
                    tile: found.as_ref().map(|it| it.0),
                    resource: found.map(|it| it.1),
                    ..HeldShape::default()
                }
            }
            Self::Csg | Self::Server => HeldShape::default(),
        }
    }

    /// A tile's name, and what it draws, in the body's axes.
    pub fn tile(&self, tile: Option<Tile>) -> Option<(String, Vec<Drawn>)> {
        let (Self::Grid(grid), Some(Tile { item, place, .. })) = (self, tile) else { return None };
        let library = grid.get_mesh_library()?;
        let place = place * library.get_item_mesh_transform(item);
        let drawn = library
            .get_item_mesh(item)
            .map(|it| Drawn::of_mesh(&it, place, |part| it.surface_get_material(part)));
        Some((library.get_item_name(item).to_string(), drawn.unwrap_or_default()))
    }
}

/// Items may share a shape, and a shape may lie outside its own cell.
fn find_tile(
    grid: &Gd<GridMap>,
    shape: Rid,
    local: Transform3D,
    was: Option<Tile>,
) -> Option<(Tile, Gd<Shape3D>)> {
    let library = grid.get_mesh_library()?;
    let items = library.get_item_list();
    let likely =
        grid.get_cell_item(was.map_or_else(|| grid.local_to_map(local.origin), |it| it.cell));
    let mut candidates =
        items.as_slice().iter().filter(|it| **it == likely).chain(items.as_slice());
    candidates.find_map(|&item| {
        // It lists shapes and their places by turns.
        let shapes = Vec::from_iter(library.get_item_shapes(item).iter_shared());
        shapes.as_chunks().0.iter().find_map(|[own, place]| {
            let own = own.try_to::<Gd<Shape3D>>().ok().filter(|it| it.get_rid() == shape)?;
            let place = local * place.try_to::<Transform3D>().ok()?.affine_inverse();
            let cell = grid.local_to_map(place.origin + grid.get_cell_size() * 0.25);
            (grid.get_cell_item(cell) == item).then_some((Tile { cell, item, place }, own))
        })
    })
}
