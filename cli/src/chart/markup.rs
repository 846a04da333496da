//! The few SVG elements that charts are made of.

use std::fmt::{self, Formatter, Write};

use super::{LINE_HEIGHT, MARGIN, STYLE};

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

/// Opens a file, and heads it.
pub fn page(
    f: &mut Formatter,
    [width, height]: [f32; 2],
    title: &str,
    subtitle: &str,
) -> fmt::Result {
    write!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" role="img" "#)?;
    writeln!(f, r#"width="{width}" height="{height}" viewBox="0 0 {width} {height}">"#)?;
    writeln!(f, "<title>{}</title>\n<style>{STYLE}</style>", Escaped(title))?;
    writeln!(f, r#"<rect width="100%" height="100%" fill="white"/>"#)?;
    label(f, "title", [MARGIN, 2.0 * LINE_HEIGHT], title)?;
    label(f, "", [MARGIN, 3.0 * LINE_HEIGHT], subtitle)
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
