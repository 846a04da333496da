//! The bodies that the exports of a client, a server, a sender, a receiver and a rollback session share.
//! Each is given the method to call on the value behind a handle, and returns the status.
//!
//! # Safety
//! Each array is null or as long as its size, count or capacity says. Each other pointer is null or can be written.

use std::ffi::c_char;

use gripline::Error;

use crate::GRIPLINE_PACKET_CAPACITY;
use crate::buffers::{Array, answer, require, write_json};
use crate::guard::status_of;
use crate::status::{Failure, Status};
use crate::table::Table;
use crate::transfer::{give_floats, give_records, read_bytes};

impl<T> Table<T> {
    pub unsafe fn receive(
        &self,
        handle: u64,
        packet: *const u8,
        size: usize,
        receive: impl FnOnce(&mut T, &[u8]) -> Result<(), Error>,
    ) -> i32 {
        status_of(|| {
            // SAFETY: the caller's promise.
            let packet = unsafe { read_bytes("packet", packet, size) }?;
            Ok(self.with(handle, |it| receive(it, &packet))??)
        })
    }

    /// The room is checked first, since a packet is given only once.
    pub unsafe fn packet(
        &self,
        handle: u64,
        packet: *mut u8,
        capacity: usize,
        size: *mut usize,
        take: impl FnOnce(&mut T) -> Option<&[u8]>,
    ) -> i32 {
        // SAFETY: the caller's promise.
        unsafe {
            answer([size], || {
                let room = Array::new("packet", packet, capacity)?;
                require("size", size)?;
                if capacity < GRIPLINE_PACKET_CAPACITY {
                    let message = format!(
                        "capacity is {capacity} bytes; a packet needs {GRIPLINE_PACKET_CAPACITY}"
                    );
                    return Err(Failure::new(Status::BufferTooSmall, message));
                }
                let give = |it: &mut T| room.give(take(it).unwrap_or_default().iter().copied());
                let given = self.with(handle, give)?;
                assert!(given <= capacity, "a packet has {given} bytes");
                Ok([given])
            })
        }
    }

    pub unsafe fn records(
        &self,
        handle: u64,
        kind: u32,
        records: *mut f32,
        capacity: usize,
        needed: *mut usize,
        read: impl FnOnce(&mut T, usize, &mut [f32]) -> Result<usize, Error>,
    ) -> i32 {
        let read = |out: &mut [f32]| Ok(self.with(handle, |it| read(it, kind as usize, out))??);
        // SAFETY: the caller's promise.
        unsafe { give_records(records, capacity, needed, read) }
    }

    pub unsafe fn floats(
        &self,
        handle: u64,
        name: &str,
        floats: *mut f32,
        count: usize,
        read: impl FnOnce(&T) -> &[f32],
    ) -> i32 {
        // SAFETY: the caller's promise.
        unsafe { give_floats(name, floats, count, |give| self.with(handle, |it| give(read(it)))) }
    }

    pub unsafe fn json(
        &self,
        handle: u64,
        json: *mut c_char,
        capacity: usize,
        needed: *mut usize,
        write: impl FnOnce(&T) -> String,
    ) -> i32 {
        // SAFETY: the caller's promise.
        status_of(|| unsafe {
            write_json(self.with(handle, |it| write(it)), json, capacity, needed)
        })
    }

    pub fn leave(&self, handle: u64, id: u32, leave: impl FnOnce(&mut T, u32) -> bool) -> i32 {
        status_of(|| self.peer(handle, id, |it| leave(it, id).then_some(())))
    }

    pub unsafe fn silence(
        &self,
        handle: u64,
        id: u32,
        silence_s: *mut f64,
        read: impl FnOnce(&T, u32) -> Option<f64>,
    ) -> i32 {
        // SAFETY: the caller's promise.
        unsafe { answer([silence_s], || Ok([self.peer(handle, id, |it| read(it, id))?])) }
    }

    /// Runs an action that gives nothing if nobody has this id.
    fn peer<R>(
        &self,
        handle: u64,
        id: u32,
        action: impl FnOnce(&mut T) -> Option<R>,
    ) -> Result<R, Failure> {
        self.with(handle, action)?.ok_or_else(|| {
            Failure::new(Status::InvalidInput, format!("id is {id}; nobody has joined with it"))
        })
    }
}
