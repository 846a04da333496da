//! The few SVG elements that charts are made of.

use std::fmt::{self, Formatter, Write};

/// Text that stays text in XML.
pub struct Escaped<'a>(pub &'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        self.0.chars().try_for_each(|c| match c {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            // XML has no way to write these.
            '\0'..' ' | '\u{FFFE}' | '\u{FFFF}' => f.write_char(char::REPLACEMENT_CHARACTER),
            _ => f.write_char(c),
        })
    }
}

pub fn label(f: &mut Formatter, class: &str, [x, y]: [f32; 2], text: &str) -> fmt::Result {
    writeln!(f, r#"<text class="{class}" x="{x:.1}" y="{y:.1}">{}</text>"#, Escaped(text))
}

pub fn rule(f: &mut Formatter, class: &str, from: [f32; 2], to: [f32; 2]) -> fmt::Result {
    let ([x1, y1], [x2, y2]) = (from, to);
    writeln!(f, r#"<path class="{class}" d="M{x1:.1} {y1:.1}L{x2:.1} {y2:.1}"/>"#)
}

pub fn polyline(f: &mut Formatter, mut points: impl Iterator<Item = [f32; 2]>) -> fmt::Result {
    f.write_str(r#"<polyline points=""#)?;
    points.try_for_each(|[x, y]| write!(f, "{x:.1},{y:.1} "))?;
    writeln!(f, r#""/>"#)
}
