//! How cars behave, against physics worked by hand.

mod assists;
mod at_rest;
mod balance;
mod braking;
mod changes;
mod energy;
mod garage;
mod gearboxes;
mod handling;
mod hosts;
mod linkages;
mod living_tyre;
mod many_axles;
mod powertrain;
mod proving_ground;
mod random_driving;
mod rim;
mod steering_assists;
mod surfaces;
mod suspension;
mod weather;
