//! The three kinds of packet. Each is a version, a kind, its fields, and a checksum.

use super::controls::Command;
use super::schema::{SCHEMAS, Schema};
use super::{MAX_SNAPSHOT_PACKET_BYTES, SNAPSHOT_PROTOCOL};
use crate::codec::bad_packet;
use crate::codec::bits::{Reader, Writer};
use crate::error::Error;

/// What is longer than this goes in pieces of this length. The rest of a packet takes under 32 bytes.
pub(super) const PIECE_BYTES: usize = MAX_SNAPSHOT_PACKET_BYTES - 32;
pub(super) const MAX_SNAPSHOT_PIECES: usize = 256;
pub(super) const MAX_SCENE_PIECES: usize = 16_384;

/// Part of a snapshot, or of a change of scene.
#[derive(Clone, Copy, Debug)]
pub(super) struct Piece<'a> {
    /// The snapshot's number, or that of the change.
    pub of: u32,
    pub index: usize,
    pub count: usize,
    pub bytes: &'a [u8],
}

impl<'a> Piece<'a> {
    pub fn nth(whole: &'a [u8], of: u32, index: usize) -> Option<Self> {
        let bytes = whole.chunks(PIECE_BYTES).nth(index)?;
        Some(Self { of, index, count: whole.len().div_ceil(PIECE_BYTES), bytes })
    }

    fn read(from: &mut Reader<'a>, most: usize) -> Result<Self, Error> {
        let of = from.bits(32)? as u32;
        let last = from.count(0, most - 1, "the last piece")?;
        let index = from.count(0, last, "the piece")?;
        let bytes = from.rest();
        if bytes.len() > PIECE_BYTES || (index < last && bytes.len() < PIECE_BYTES) {
            return Err(bad_packet(format_args!("piece {index} has {} bytes", bytes.len())));
        }
        Ok(Self { of, index, count: last + 1, bytes })
    }
}

/// How much of a change of scene has come.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Receipt {
    pub change: u32,
    /// Every piece before this one.
    pub pieces: u32,
    /// A bit for each of the next 64.
    pub later: u64,
}

/// All that a receiver says. Each holds everything, so any may be lost.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Reply {
    /// From 1.
    pub number: u32,
    /// The newest that it has, or 0.
    pub snapshot: u32,
    /// How many it has had.
    pub events: u32,
    pub scene: Receipt,
    pub command: Option<Command>,
    /// The revision of a scene that names a venue which it lacks, or 0.
    pub lacks: u32,
}

impl Reply {
    fn write(&self, out: &mut Writer) {
        let Receipt { change, pieces, later } = self.scene;
        for number in [self.number, self.snapshot, self.events, change, pieces] {
            out.number(number, 7);
        }
        if out.flag(later != 0) {
            out.bits(later, 64);
        }
        if out.flag(self.lacks != 0) {
            out.number(self.lacks, 7);
        }
        out.flag(self.command.is_some());
        self.command.iter().for_each(|it| it.write(out));
    }

    fn read(from: &mut Reader) -> Result<Self, Error> {
        let reply = Self {
            number: from.number(7)?,
            snapshot: from.number(7)?,
            events: from.number(7)?,
            scene: Receipt {
                change: from.number(7)?,
                pieces: from.number(7)?,
                later: if from.flag()? { from.bits(64)? } else { 0 },
            },
            lacks: if from.flag()? { from.number(7)? } else { 0 },
            command: if from.flag()? { Some(Command::read(from)?) } else { None },
        };
        from.end().map(|()| reply)
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Packet<'a> {
    Snapshot(Piece<'a>),
    Scene(Piece<'a>),
    Reply(Reply),
}

impl<'a> Packet<'a> {
    /// Replaces what `bytes` held.
    pub fn write(&self, schema: &Schema, bytes: &mut Vec<u8>) {
        let kind = match self {
            Self::Snapshot(_) => 0,
            Self::Scene(_) => 1,
            Self::Reply(_) => 2,
        };
        bytes.clear();
        bytes.extend([SNAPSHOT_PROTOCOL, schema.id << 4 | kind]);
        let mut out = Writer::new(bytes);
        match self {
            Self::Reply(reply) => reply.write(&mut out),
            Self::Snapshot(piece) | Self::Scene(piece) => {
                out.bits(piece.of.into(), 32);
                out.number(piece.count as u32 - 1, 0);
                out.number(piece.index as u32, 0);
                bytes.extend_from_slice(piece.bytes);
            }
        }
        bytes.extend(checksum(bytes).to_le_bytes());
    }

    pub fn read_any(bytes: &'a [u8]) -> Result<(&'static Schema, Self), Error> {
        let parts = bytes.split_last_chunk().filter(|_| bytes.len() <= MAX_SNAPSHOT_PACKET_BYTES);
        let Some((checked @ [version, kind, fields @ ..], sum)) = parts else {
            let count = bytes.len();
            return Err(bad_packet(format_args!(
                "it has {count} bytes; it must have 6 to {MAX_SNAPSHOT_PACKET_BYTES}"
            )));
        };
        if checksum(checked) != u32::from_le_bytes(*sum) {
            return Err(bad_packet("its checksum is wrong"));
        } else if *version != SNAPSHOT_PROTOCOL {
            return Err(bad_packet(format_args!(
                "its protocol is version {version}; this end speaks {SNAPSHOT_PROTOCOL}"
            )));
        }
        let from = &mut Reader::new(fields);
        match (SCHEMAS.get(usize::from(kind >> 4)), kind & 15) {
            (Some(it), 0) => Ok((it, Self::Snapshot(Piece::read(from, MAX_SNAPSHOT_PIECES)?))),
            (Some(it), 1) => Ok((it, Self::Scene(Piece::read(from, MAX_SCENE_PIECES)?))),
            (Some(it), 2) => Ok((it, Self::Reply(Reply::read(from)?))),
            _ => Err(bad_packet(format_args!("its kind is {kind}, which is unknown"))),
        }
    }

    pub fn read(schema: &Schema, bytes: &'a [u8]) -> Result<Self, Error> {
        match Self::read_any(bytes)? {
            (found, packet) if found.id == schema.id => Ok(packet),
            (found, _) => {
                Err(bad_packet(format_args!("it is about a {}, not a {}", found.name, schema.name)))
            }
        }
    }
}

/// 32-bit FNV-1a. It tells rubbish from a packet, and is no defence against forgery.
fn checksum(bytes: &[u8]) -> u32 {
    bytes.iter().fold(0x811C_9DC5, |sum, &byte| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

/// Pieces being put together.
#[derive(Clone, Debug, Default)]
pub(super) struct Jigsaw {
    pub of: u32,
    pub has: Vec<bool>,
    pub bytes: Vec<u8>,
}

impl Jigsaw {
    /// Says whether that made it whole. A piece of something else starts it again.
    pub fn add(&mut self, piece: &Piece) -> bool {
        if (self.of, self.has.len()) != (piece.of, piece.count) {
            self.of = piece.of;
            self.bytes.clear();
            self.has.clear();
            self.has.resize(piece.count, false);
        }
        if std::mem::replace(&mut self.has[piece.index], true) {
            return false;
        }
        let (start, length) = (piece.index * PIECE_BYTES, piece.bytes.len());
        self.bytes.resize(self.bytes.len().max(start + length), 0);
        self.bytes[start..start + length].copy_from_slice(piece.bytes);
        self.has.iter().all(|&it| it)
    }
}
