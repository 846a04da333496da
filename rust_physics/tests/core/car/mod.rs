//! How cars behave, against physics worked by hand.

mod assists;
mod at_rest;
mod balance;
mod handling;
mod hosts;
mod powertrain;
mod random_driving;
mod suspension;
