//! The other end, for scripted clients and tests.

use std::net::{TcpStream, ToSocketAddrs};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail, ensure};
use tungstenite::client::{IntoClientRequest, client_with_config};
use tungstenite::{Message, WebSocket};

use crate::limits;
use crate::link::{Link, would_block};
use crate::protocol::{self, Notice, Request};

const POLL_EVERY: Duration = Duration::from_millis(2);
/// The most that waits for the server to read it.
const UNSENT_BYTES: usize = 4 * limits::MESSAGE_BYTES;

/// One message from the server.
#[derive(Clone, Debug, PartialEq)]
pub enum Heard {
    /// A text frame.
    Notice(Notice),
    /// A binary frame.
    Bytes(Vec<u8>),
}

/// A connection to a server, without TLS. `bye`, and silence for 20 seconds, are errors.
pub struct Client {
    socket: WebSocket<TcpStream>,
    heard: Instant,
}

impl Client {
    /// Connects to `ws://host:port`, `host:port` or `host`. Nothing has yet been said.
    ///
    /// # Errors
    /// If no WebSocket server answers there.
    pub fn connect(address: &str) -> Result<Self> {
        let url =
            if address.contains("://") { address.to_owned() } else { format!("ws://{address}") };
        Self::open(&url).with_context(|| format!("cannot connect to {url}"))
    }

    fn open(url: &str) -> Result<Self> {
        ensure!(url.starts_with("ws://"), "this client speaks only ws://");
        let request = url.into_client_request()?;
        let host = request.uri().host().unwrap_or_default().trim_matches(['[', ']']);
        let mut stream = Err(anyhow!("the host has no address"));
        for address in
            (host, request.uri().port_u16().unwrap_or(protocol::PORT)).to_socket_addrs()?
        {
            stream =
                stream.or_else(|_| Ok(TcpStream::connect_timeout(&address, limits::HELLO_WITHIN)?));
        }
        let stream = stream?;
        stream.set_nodelay(true)?;
        stream.set_read_timeout(Some(limits::HELLO_WITHIN))?;
        let config = Link::config(limits::REPLY_BYTES).max_write_buffer_size(UNSENT_BYTES);
        let (socket, _) = client_with_config(request, stream, Some(config))?;
        socket.get_ref().set_nonblocking(true)?;
        Ok(Self { socket, heard: Instant::now() })
    }

    /// Sends a request.
    ///
    /// # Errors
    /// If the connection is lost.
    pub fn say(&mut self, request: &Request) -> Result<()> {
        self.send_text(&serde_json::to_string(request)?)
    }

    /// Sends a text frame as it is.
    ///
    /// # Errors
    /// If the connection is lost.
    pub fn send_text(&mut self, text: &str) -> Result<()> {
        unless_blocked(self.socket.send(Message::text(text))).map(drop)
    }

    /// Sends a binary frame.
    ///
    /// # Errors
    /// If the connection is lost.
    pub fn send(&mut self, bytes: &[u8]) -> Result<()> {
        unless_blocked(self.socket.send(Message::binary(bytes.to_vec()))).map(drop)
    }

    /// The next message, if one has come.
    ///
    /// # Errors
    /// If the connection is lost. The message gives the reason in the server's `bye`.
    pub fn poll(&mut self) -> Result<Option<Heard>> {
        while let Some(message) = unless_blocked(self.socket.read())? {
            self.heard = Instant::now();
            match message {
                Message::Binary(bytes) => return Ok(Some(Heard::Bytes(bytes.into()))),
                Message::Text(text) => {
                    match serde_json::from_str(&text).context("the server sent rubbish")? {
                        Notice::Bye { reason } => {
                            bail!("the server said bye: {}", protocol::brief(reason))
                        }
                        notice => return Ok(Some(Heard::Notice(notice))),
                    }
                }
                _ => {}
            }
        }
        ensure!(self.heard.elapsed() < limits::SILENCE, "the server has gone silent");
        unless_blocked(self.socket.flush()).map(|_| None)
    }

    /// Waits for the next message.
    ///
    /// # Errors
    /// As for [`Client::poll`].
    pub fn wait(&mut self) -> Result<Heard> {
        loop {
            match self.poll()? {
                Some(heard) => return Ok(heard),
                None => thread::sleep(POLL_EVERY),
            }
        }
    }

    /// Sends a request that has an answer, and waits for that. A room's news is passed over meanwhile.
    ///
    /// # Errors
    /// As for [`Client::poll`], or if the request is refused.
    pub fn ask(&mut self, request: &Request) -> Result<Notice> {
        use Notice::{Finished, Players, Refused, Results, Run, Started, Unknown, Waiting};
        self.say(request)?;
        loop {
            let Heard::Notice(notice) = self.wait()? else { continue };
            match notice {
                Players { .. }
                | Waiting { .. }
                | Started
                | Results { .. }
                | Run(_)
                | Finished(_)
                | Unknown => {}
                Refused { request, reason } => {
                    bail!(protocol::brief(format!("{request} was refused: {reason}")))
                }
                answer => return Ok(answer),
            }
        }
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        let _ = self.socket.close(None);
    }
}

fn unless_blocked<T>(result: tungstenite::Result<T>) -> Result<Option<T>> {
    match result {
        Err(error) if would_block(&error) => Ok(None),
        result => result.map(Some).map_err(|error| anyhow!("the connection was lost: {error}")),
    }
}
