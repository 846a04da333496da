//! The class that gives a scene's names to the core. Its doc comments are also its page in Godot's help.

use godot::prelude::*;
use gripline::CourseBuilder;
use gripline_abi::Failure;

use crate::json;
use crate::status::{holder_methods, invalid};

/// What `add_material` answers for one that is only for show, and for one that is refused.
const DECOR: i64 = -1;
const REFUSED: i64 = -2;

/// Works out a course's gates and materials from names, by the same rules as for a glTF file.
///
/// `GriplineCourse` feeds one from a scene.
#[derive(GodotClass)]
#[class(base = RefCounted, init, tool)]
pub struct GriplineCourseBuilder {
    #[init(val = Some(CourseBuilder::default()))]
    held: Option<CourseBuilder>,
    failure: Option<Failure>,
}

#[godot_api]
impl GriplineCourseBuilder {
    /// Takes a node as a gate that faces its -Z, if its name is a gate's. Returns the status.
    #[func]
    fn add_marker(&mut self, name: String, place: Transform3D) -> i32 {
        let (position, forward) = (place.origin.to_array(), (-place.basis.col_c()).to_array());
        let scale = place.basis.col_a().length();
        self.act(|it| Ok(it.add_marker(&as_in_blender(&name), position, forward, scale)?))
    }

    /// Notes a node that cannot be a gate, so that one with a checkpoint's name is not passed over.
    #[func]
    fn add_solid(&mut self, name: String, path: String) {
        self.held.iter_mut().for_each(|it| it.add_solid(&name, &path));
    }

    /// A material's index among the course's `surfaces`. It is -1 for decor, and -2 if refused.
    #[func]
    fn add_material(&mut self, name: String) -> i64 {
        number(self.attempt(|it| Ok(it.add_material(&name)?)))
    }

    /// The same for a name that must be a surface's own.
    #[func]
    fn add_surface(&mut self, name: String) -> i64 {
        number(self.attempt(|it| Ok(it.add_surface(&name)?)))
    }

    /// Lists a name in the course's `left_out`.
    #[func]
    fn leave_out(&mut self, name: String) {
        self.held.iter_mut().for_each(|it| it.leave_out(&name));
    }

    /// The course's fields, with no mesh. It is empty if refused; see `get_status`.
    #[func]
    fn get_fields(&mut self) -> VarDictionary {
        let fields = self.attempt(|builder| {
            if let Some(path) = builder.unmarked_checkpoint() {
                let advice = "use a Marker3D or an Area3D";
                return Err(invalid(format!("node \"{path}\" is no marker; {advice}")));
            }
            let mut fields = json::to_dictionary(&builder.clone().finish()?.to_json())?;
            for key in ["start", "checkpoints", "finish"] {
                fields.set(key, &json::with_vectors(fields.get_or_nil(key)));
            }
            for key in ["vertices", "triangles", "triangle_surfaces"] {
                fields.remove(key);
            }
            Ok(fields)
        });
        fields.unwrap_or_default()
    }
}

holder_methods!(GriplineCourseBuilder, CourseBuilder);

fn number(answer: Option<Option<u8>>) -> i64 {
    answer.map_or(REFUSED, |index| index.map_or(DECOR, i64::from))
}

/// Godot imports Blender's `start.001` as `start_001`.
fn as_in_blender(name: &str) -> String {
    let is_copy = |copy: &str| copy.len() == 3 && copy.bytes().all(|it| it.is_ascii_digit());
    let parts = name.rsplit_once('_').filter(|(_, copy)| is_copy(copy));
    parts.map_or_else(|| name.to_owned(), |(stem, copy)| format!("{stem}.{copy}"))
}
