//! Numbers as spreadsheets write them: with decimal commas, grouped thousands or a unit's sign.

use super::column::{Column, NO_UNIT};

/// What may stand between thousands, whichever the decimal mark is.
const GROUP_MARKS: [char; 5] = [' ', '\u{A0}', '\u{202F}', '\'', '’'];
/// A message quotes no more of a cell than this.
const MAX_QUOTED_CHARS: usize = 40;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DecimalMark {
    Point,
    Comma,
}

impl DecimalMark {
    /// The mark that a cell can only be read with: `0,25` shows a comma, `1,250` shows nothing.
    pub fn shown_by(cell: &str) -> Option<Self> {
        match (Self::Point.read(cell), Self::Comma.read(cell)) {
            (Some(_), None) => Some(Self::Point),
            (None, Some(_)) => Some(Self::Comma),
            _ => None,
        }
    }

    fn read(self, cell: &str) -> Option<f64> {
        let (decimal, other) = if self == Self::Point { ('.', ',') } else { (',', '.') };
        let cell = cell.trim_matches('"').replace('\u{2212}', "-");
        let (whole, fraction) = cell.split_once(decimal).unwrap_or((&cell, ""));
        let groups: Vec<_> = whole.split(|c| c == other || GROUP_MARKS.contains(&c)).collect();
        if let [first, rest @ ..] = &groups[..]
            && !rest.is_empty()
        {
            let leading = first.trim_start_matches(['-', '+']);
            let is_thousand = |group: &&str| group.len() == 3 && group.parse::<u16>().is_ok();
            let leads = (1..=3).contains(&leading.len()) && !leading.starts_with('0');
            if !leads || !rest.iter().all(is_thousand) {
                return None;
            }
        }
        let point = if fraction.is_empty() { "" } else { "." };
        let number: f64 = format!("{}{point}{fraction}", groups.concat()).parse().ok()?;
        number.is_finite().then_some(number)
    }
}

pub fn is_number(cell: &str) -> bool {
    DecimalMark::Point.read(cell).or_else(|| DecimalMark::Comma.read(cell)).is_some()
}

/// A cell's value in SI. `mark` is the file's, if any cell shows it, and `unit` is the heading's.
pub fn parse(
    cell: &str,
    mark: Option<DecimalMark>,
    unit: f64,
    column: &Column,
) -> Result<f64, String> {
    if cell.is_empty() {
        return Err("the cell is empty".into());
    }
    let own_unit = |&(sign, size): &(&str, f64)| {
        let digits = cell.strip_suffix(sign)?.trim_end();
        (sign != NO_UNIT && is_number(digits)).then_some((digits, size))
    };
    let (digits, unit) = column.units.iter().find_map(own_unit).unwrap_or((cell, unit));

    let quoted = || cell.chars().take(MAX_QUOTED_CHARS).collect::<String>();
    let readings = (DecimalMark::Point.read(digits), DecimalMark::Comma.read(digits));
    match (mark, readings) {
        (_, (None, None)) => Err(format!("{:?} is not a number", quoted())),
        (None, (Some(point), Some(comma))) if point != comma => {
            Err(format!("{:?} could be {point} or {comma}; write it as one of those", quoted()))
        }
        (Some(DecimalMark::Point) | None, (Some(number), _))
        | (Some(DecimalMark::Comma) | None, (_, Some(number))) => Ok(number * unit),
        _ => Err(format!("{:?} has another decimal mark than the rest of the file", quoted())),
    }
}
