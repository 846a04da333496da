//! What a node's metadata or groups say that it is made of.

use godot::classes::{Image, Texture2D};
use godot::prelude::*;

use crate::physics_sim::surface_text;

/// A node's metadata of this name holds its label. Failing that, so does the end of the name of a group that begins with
/// this and `_`.
pub const META: &str = "gripline_surface";
/// With a dictionary from colours to surfaces, this holds the image or the texture.
const MAP_META: &str = "gripline_surface_map";

#[derive(Clone, PartialEq)]
pub enum Label {
    /// A surface's name or id, which may be unknown.
    Surface(String),
    /// The surfaces of materials and of tiles, by name.
    Table(Vec<(String, String)>),
    /// An image that is stretched over a shape as seen from above, and the surface of each colour.
    Map(Gd<Resource>, Vec<(Color, String)>),
    /// It takes a point in the world, and gives a surface.
    Callback(Callable),
}

impl Label {
    /// An imported mesh is the parent of its collider, so the nearest node above that says anything counts.
    pub fn above(collider: &Gd<Object>) -> Option<Self> {
        let parent =
            |it: &Gd<Object>| Some(it.clone().try_cast::<Node>().ok()?.get_parent()?.upcast());
        let meta = StringName::from(META);
        std::iter::successors(Some(collider.clone()), parent).find_map(|it| Self::read(&it, &meta))
    }

    pub fn own(node: &Gd<Object>) -> Option<Self> {
        Self::read(node, &META.into())
    }

    fn read(node: &Gd<Object>, meta: &StringName) -> Option<Self> {
        if !node.has_meta(meta) {
            let groups = node.clone().try_cast::<Node>().ok()?.get_groups();
            let named = |group: StringName| {
                Some(Self::Surface(group.to_string().strip_prefix(META)?.strip_prefix('_')?.into()))
            };
            return groups.iter_shared().find_map(named);
        }
        let value = node.get_meta(meta);
        let image = || node.has_meta(MAP_META).then(|| node.get_meta(MAP_META).try_to().ok())?;
        let label = match value.get_type() {
            VariantType::CALLABLE => Some(Self::Callback(value.to())),
            VariantType::DICTIONARY => entries::<String>(&value)
                .map(Self::Table)
                .or_else(|| Some(Self::Map(image()?, entries(&value)?))),
            _ => None,
        };
        Some(label.unwrap_or_else(|| Self::Surface(surface_text(&value))))
    }

    /// Its surface, if that is the same everywhere.
    pub fn surface(&self) -> Option<&str> {
        if let Self::Surface(name) = self { Some(name) } else { None }
    }

    /// Every surface that it names.
    pub fn surfaces(&self) -> Vec<&str> {
        match self {
            Self::Surface(name) => vec![name],
            Self::Table(entries) => entries.iter().map(|it| it.1.as_str()).collect(),
            Self::Map(_, entries) => entries.iter().map(|it| it.1.as_str()).collect(),
            Self::Callback(_) => Vec::new(),
        }
    }
}

/// There are none unless every key is a `K`.
fn entries<K: FromGodot>(table: &Variant) -> Option<Vec<(K, String)>> {
    let entry = |(key, value): (Variant, Variant)| {
        let is_name = key.get_type() == VariantType::STRING_NAME;
        let key = if is_name { key.stringify().to_variant() } else { key };
        Some((key.try_to().ok()?, surface_text(&value)))
    };
    let all: Option<Vec<_>> = table.to::<AnyDictionary>().iter_shared().map(entry).collect();
    all.filter(|it| !it.is_empty())
}

/// The pixels of a map. Those of an `Image` that is not compressed are its own, so that painting on it counts.
pub fn pixels(map: &Gd<Resource>) -> Option<Gd<Image>> {
    let of_texture = |it: Gd<Resource>| it.try_cast::<Texture2D>().ok()?.get_image();
    let mut image = map.clone().try_cast::<Image>().map_or_else(of_texture, Some)?;
    if image.is_compressed() {
        image = image.duplicate_resource();
        image.decompress();
    }
    Some(image).filter(|it| !it.is_empty() && !it.is_compressed())
}

/// The surface whose colour is nearest to a map's, at shares of its width and its height.
pub fn on_map<'a>(
    image: &Gd<Image>,
    colours: &'a [(Color, String)],
    at: Vector2,
) -> Option<&'a str> {
    let size = image.get_size();
    let pixel = |share: f32, count: i32| ((share * count as f32) as i32).min(count - 1).max(0);
    let found = image.get_pixel(pixel(at.x, size.x), pixel(at.y, size.y));
    let distance = |it: &Color| {
        Vector4::new(it.r - found.r, it.g - found.g, it.b - found.b, it.a - found.a).length()
    };
    colours.iter().min_by(|a, b| distance(&a.0).total_cmp(&distance(&b.0))).map(|it| it.1.as_str())
}
