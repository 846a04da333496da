//! How cars behave, against physics worked by hand.

mod assists;
mod at_rest;
mod balance;
mod changes;
mod garage;
mod gearboxes;
mod handling;
mod hosts;
mod living_tyre;
mod many_axles;
mod powertrain;
mod random_driving;
mod steering_assists;
mod surfaces;
mod suspension;
