//! A table as its differences from an earlier one, a column at a time.
//!
//! A table that has not changed takes one bit, and so does such a column.

use super::bits::{Reader, Writer, cost, fold, unfold};
use super::tables::{Blend, Table};
use crate::error::Error;

/// What a value is expected to be. Only the miss is sent.
#[derive(Clone, Copy, PartialEq)]
enum Guess {
    /// What it was.
    Same,
    /// It changed as much as in the record before.
    Neighbour,
    /// It moved at the mean of its rates, then and now.
    Rate,
}

/// An earlier state of a table, which both ends have. A record that it lacks counts as zeros.
#[derive(Clone, Copy)]
pub(crate) struct Base<'a> {
    pub table: Table<'a>,
    pub steps: &'a [i32],
    pub age_s: f64,
}

impl<'a> Base<'a> {
    pub fn none(table: Table<'a>) -> Self {
        Self { table, steps: &[], age_s: 0.0 }
    }

    /// The column of a column's rate.
    fn rate(&self, column: usize) -> Option<usize> {
        let Blend::Place(rate) = self.table.columns[column].blend else { return None };
        self.table.column_of(rate?)
    }

    /// It reads only earlier columns of `now`, and earlier records of this column.
    fn expect(&self, guess: Guess, now: &[i32], record: usize, column: usize) -> i32 {
        let (columns, was) = (self.table.columns, |at| self.steps.get(at).copied().unwrap_or(0));
        let (first, at) = (record * columns.len(), record * columns.len() + column);
        let change = match guess {
            Guess::Same => None,
            Guess::Neighbour => {
                at.checked_sub(columns.len()).map(|before| now[before].wrapping_sub(was(before)))
            }
            Guess::Rate => self.rate(column).map(|rate| {
                let sum = f64::from(was(first + rate)) + f64::from(now[first + rate]);
                let scale = f64::from(columns[column].steps / columns[rate].steps);
                (0.5 * sum * scale * self.age_s) as i32
            }),
        };
        was(at).wrapping_add(change.unwrap_or(0))
    }

    pub fn write(&self, now: &[i32], out: &mut Writer) {
        if !out.flag(now != self.steps) {
            return;
        }
        let width = self.table.columns.len();
        let records = now.len() / width;
        out.number(records as u32, 2);
        for column in 0..width {
            let misses = |guess| {
                (0..records).map(move |record| {
                    let expected = self.expect(guess, now, record, column);
                    fold(now[record * width + column].wrapping_sub(expected))
                })
            };
            if !out.flag(misses(Guess::Same).any(|it| it != 0)) {
                continue;
            }
            let guesses = [Guess::Same, self.other_guess(column)];
            let [plain, other] = guesses.map(|guess| Code::best(misses(guess)));
            let is_other = out.flag(other.0 < plain.0);
            let (_, code) = if is_other { other } else { plain };
            code.write(misses(guesses[usize::from(is_other)]), out);
        }
    }

    fn other_guess(&self, column: usize) -> Guess {
        self.rate(column).map_or(Guess::Neighbour, |_| Guess::Rate)
    }

    pub fn read(&self, from: &mut Reader, now: &mut Vec<i32>) -> Result<(), Error> {
        now.clear();
        now.extend_from_slice(self.steps);
        if !from.flag()? {
            return Ok(());
        }
        let Table { columns, max_records, layout, .. } = &self.table;
        now.resize(from.count(2, *max_records, layout.name)? * columns.len(), 0);
        let records = now.len() / columns.len();
        for column in 0..columns.len() {
            if !from.flag()? {
                continue;
            }
            let guess = if from.flag()? { self.other_guess(column) } else { Guess::Same };
            let is_sparse = from.flag()?;
            let order = from.count(0, Code::MAX_ORDER as usize, "a column's order")? as u32;
            let mut zeros = if is_sparse { from.number(Code::RUN_ORDER)? } else { 0 };
            for record in 0..records {
                let mut miss = 0;
                if zeros > 0 {
                    zeros -= 1;
                } else if is_sparse {
                    miss = from.number(order)?.wrapping_add(1);
                    zeros = from.number(Code::RUN_ORDER)?;
                } else {
                    miss = from.number(order)?;
                }
                now[record * columns.len() + column] =
                    self.expect(guess, now, record, column).wrapping_add(unfold(miss));
            }
        }
        Ok(())
    }
}

/// How a column's misses are written. A sparse one gives the length of each run of zeros.
#[derive(Clone, Copy)]
struct Code {
    is_sparse: bool,
    order: u32,
}

impl Code {
    const MAX_ORDER: u32 = 31;
    const RUN_ORDER: u32 = 1;

    /// The shorter of the two kinds, with its length in bits.
    fn best(misses: impl Iterator<Item = u32> + Clone) -> (u32, Self) {
        let (all, changed, sizes) = misses.clone().fold((0, 0, 0), |(all, changed, sizes), it| {
            (all + 1, changed + u32::from(it != 0), sizes + (32 - it.leading_zeros()))
        });
        let order = |count: u32| ((sizes + count / 4) / count.max(1)).min(Self::MAX_ORDER);
        let [dense, sparse] = [(false, order(all)), (true, order(changed).saturating_sub(1))].map(
            |(is_sparse, order)| {
                let (code, mut bits) = (Self { is_sparse, order }, cost(order, 0));
                code.numbers(misses.clone(), |value, order| bits += cost(value, order));
                (bits, code)
            },
        );
        if sparse.0 < dense.0 { sparse } else { dense }
    }

    fn numbers(self, misses: impl Iterator<Item = u32>, mut put: impl FnMut(u32, u32)) {
        let mut zeros = 0;
        for miss in misses {
            match miss {
                _ if !self.is_sparse => put(miss, self.order),
                0 => zeros += 1,
                _ => {
                    put(std::mem::take(&mut zeros), Self::RUN_ORDER);
                    put(miss - 1, self.order);
                }
            }
        }
        if self.is_sparse {
            put(zeros, Self::RUN_ORDER);
        }
    }

    fn write(self, misses: impl Iterator<Item = u32>, out: &mut Writer) {
        out.flag(self.is_sparse);
        out.number(self.order, 0);
        self.numbers(misses, |value, order| out.number(value, order));
    }
}
