//! A tyre's Magic Formula coefficients, by the names that .tir files give them.

use std::collections::BTreeMap;

use crate::error::Error;
use crate::files::text::excerpt;

/// Scaling factors, which are 1 when absent.
const SCALES: &str = "LFZO LCX LMUX LEX LKX LHX LVX LCY LMUY LEY LKY LHY LVY LKYC LKZC LTR LRES \
    LXAL LYKA LVYKA LS LSGKP LSGAL LMX LVMX LMY";

/// Single values, which are 0 when absent.
const SINGLES: &str = "FITTYP FNOMIN UNLOADED_RADIUS LONGVL VERTICAL_STIFFNESS VERTICAL_DAMPING \
    LONGITUDINAL_STIFFNESS LATERAL_STIFFNESS FZMAX CAMMAX INFLPRES NOMPRES PRESMIN PRESMAX";

/// Numbered families and their highest number: `PDX` and 3 stand for `PDX1` to `PDX3`.
#[rustfmt::skip]
const FAMILIES: &[(&str, u8)] = &[
    ("PCX", 1), ("PDX", 3), ("PEX", 4), ("PKX", 3), ("PHX", 2), ("PVX", 2), ("PPX", 4), ("PTX", 3),
    ("RBX", 3), ("RCX", 1), ("REX", 2), ("RHX", 1),
    ("PCY", 1), ("PDY", 3), ("PEY", 5), ("PKY", 7), ("PHY", 3), ("PVY", 4), ("PPY", 5), ("PTY", 2),
    ("RBY", 4), ("RCY", 1), ("REY", 2), ("RHY", 2), ("RVY", 6),
    ("QBZ", 10), ("QCZ", 1), ("QDZ", 11), ("QEZ", 5), ("QHZ", 4), ("SSZ", 4), ("PPZ", 2),
    ("QSX", 14), ("PPMX", 1), ("QSY", 8),
];

/// Named numbers in SI units, and the side of the car that they were measured for.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize)]
pub(crate) struct Coefficients {
    values: BTreeMap<String, f32>,
    pub right_hand: bool,
}

impl Coefficients {
    /// Whether the model reads a coefficient of this upper-case name.
    pub fn is_known(name: &str) -> bool {
        let family = name.trim_end_matches(|c: char| c.is_ascii_digit());
        let number = name[family.len()..].parse::<u8>().unwrap_or(0);
        is_scale(name)
            || SINGLES.split_whitespace().any(|single| single == name)
            || FAMILIES.iter().any(|&(known, last)| known == family && (1..=last).contains(&number))
    }

    /// Adds coefficients from a car file, where a name that is not known is a typing mistake.
    pub fn extend(&mut self, values: &BTreeMap<String, f32>) -> Result<(), Error> {
        for (name, &value) in values {
            let upper = name.to_ascii_uppercase();
            if !Self::is_known(&upper) {
                let name = excerpt(name);
                return Err(Error::data(format!("{name} is not a Magic Formula coefficient")));
            }
            self.set(&upper, value);
        }
        Ok(())
    }

    pub fn set(&mut self, name: &str, value: f32) {
        self.values.insert(name.to_owned(), value);
    }

    pub fn scale(&mut self, name: &str, factor: f32) {
        self.set(name, self.get(name) * factor);
    }

    pub fn get(&self, name: &str) -> f32 {
        #[cfg(test)]
        assert!(Self::is_known(name), "{name}");
        match self.values.get(name) {
            Some(&value) => value,
            None if name == "PKY4" => 2.0,
            None => f32::from(is_scale(name)),
        }
    }

    /// The value, if it is given and above zero. Files write 0 for what was not measured.
    pub fn positive(&self, name: &str) -> Option<f32> {
        Some(self.get(name)).filter(|&value| value > 0.0)
    }

    /// Whether these follow Magic Formula 6.1 or 6.2, and not 5.2.
    pub fn is_version_6(&self) -> bool {
        [61.0, 62.0].contains(&self.get("FITTYP"))
    }

    /// Whether the forces depend on pressure.
    pub fn has_pressure_terms(&self) -> bool {
        let is_term = |name: &str| name.starts_with("PP") || name == "QSY8";
        self.positive("NOMPRES").is_some()
            && self.values.iter().any(|(name, &value)| is_term(name) && value != 0.0)
    }

    /// The load at which the load-dependent terms vanish.
    pub fn nominal_load_n(&self) -> f32 {
        self.get("FNOMIN") * self.get("LFZO")
    }
}

fn is_scale(name: &str) -> bool {
    name.starts_with('L') && SCALES.split_ascii_whitespace().any(|scale| scale == name)
}

#[cfg(test)]
mod tests {
    use crate::tyre::Tyre;

    /// `get` checks each name that it is given.
    #[test]
    fn the_laws_ask_only_for_names_that_a_file_can_give() {
        let text = include_str!("../../../tests/fixtures/made_up.tir");
        assert!(Tyre::from_tir(text).and_then(|tyre| tyre.on_car()).is_ok());
    }
}
