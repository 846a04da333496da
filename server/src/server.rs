//! Starting and stopping the threads.

use std::net::{SocketAddr, TcpListener};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};

use anyhow::{Result, bail};

use crate::config::Config;
use crate::judge::Judge;
use crate::lobby::Lobby;
use crate::office::Office;
use crate::protocol::RoomListing;
use crate::room::Room;
use crate::store::Store;
use crate::token::Secret;

/// A running server. Dropping it closes its connections.
pub struct Server {
    address: SocketAddr,
    rooms: Vec<RoomListing>,
    is_stopping: Arc<AtomicBool>,
    /// The rooms', which end when the lobby's does, and then the lobby's.
    threads: Vec<JoinHandle<()>>,
}

impl Server {
    /// Serves on a listener. With no secret it is open: a player is whoever they say they are.
    ///
    /// # Errors
    /// If the database cannot be written, or a thread cannot be started.
    pub fn start(
        listener: TcpListener,
        config: Config,
        store: Store,
        secret: Option<Secret>,
    ) -> Result<Self> {
        let address = listener.local_addr()?;
        listener.set_nonblocking(true)?;
        let (way_back, returning) = mpsc::channel();
        let (mut doors, mut listings, mut threads) = (Vec::new(), Vec::new(), Vec::new());
        for plan in config.rooms {
            let (door, arrivals) = mpsc::channel();
            doors.push((plan.name.clone(), door));
            let room = Room::new(plan, way_back.clone());
            listings.push(room.listing());
            threads.push(
                thread::Builder::new().name("room".into()).spawn(move || room.run(&arrivals))?,
            );
        }
        let office = Office::new(Judge::new(config.boards, &config.official), store, listings)?;
        let rooms = office.rooms();
        let lobby = Lobby::new(listener, secret, office, doors, returning);
        let is_stopping = Arc::new(AtomicBool::new(false));
        let flag = is_stopping.clone();
        threads.push(thread::Builder::new().name("lobby".into()).spawn(move || lobby.run(&flag))?);
        Ok(Self { address, rooms, is_stopping, threads })
    }

    /// Where it listens.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Its rooms, as they were when it started.
    #[doc(hidden)]
    pub fn rooms(&self) -> &[RoomListing] {
        &self.rooms
    }

    /// Serves until the process ends.
    ///
    /// # Errors
    /// If it can serve no more.
    pub fn wait(mut self) -> Result<()> {
        self.threads.pop().map(JoinHandle::join);
        bail!("the server has stopped")
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.is_stopping.store(true, Ordering::Relaxed);
        self.threads.drain(..).for_each(|thread| drop(thread.join()));
    }
}
