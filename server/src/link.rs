//! One WebSocket that never blocks, and takes no more than its share of a thread.

use std::io::{self, ErrorKind, Read, Write};
use std::net::TcpStream;
use std::time::{Duration, Instant};

use socket2::SockRef;
use tungstenite::protocol::WebSocketConfig;
use tungstenite::protocol::frame::FrameHeader;
use tungstenite::protocol::frame::coding::{Data, OpCode};
use tungstenite::{Bytes, Error, Message, WebSocket};

use crate::limits;
use crate::outbox::Outbox;
use crate::protocol::{Notice, brief};

const PING_EVERY: Duration = Duration::from_secs(2);
/// Closing a socket with bytes unread resets it, which could cost the client its `bye`.
const LINGER: Duration = Duration::from_secs(2);
const READ_BYTES: usize = 16 << 10;
/// Once this much waits, it is written without waiting for a flush.
const WRITE_BYTES: usize = 16 << 10;

/// A token bucket that holds a second's worth.
struct Allowance {
    per_s: f64,
    left: f64,
    filled: Instant,
}

impl Allowance {
    fn new(per_s: f64) -> Self {
        Self { per_s, left: per_s, filled: Instant::now() }
    }

    fn has_some(&mut self) -> bool {
        let before = std::mem::replace(&mut self.filled, Instant::now());
        self.left = self.per_s.min(self.left + (self.filled - before).as_secs_f64() * self.per_s);
        self.left >= 1.0
    }
}

/// A socket that is read at a bounded rate, whatever frames the bytes make, and written through a
/// bounded queue.
pub struct Metered {
    stream: TcpStream,
    bytes: Allowance,
    /// When bytes last came in.
    heard: Instant,
    outbox: Outbox,
}

impl Metered {
    pub fn new(stream: TcpStream) -> io::Result<Self> {
        stream.set_nonblocking(true)?;
        stream.set_nodelay(true)?;
        // Left to itself, the system lets each buffer grow to megabytes.
        SockRef::from(&stream).set_send_buffer_size(limits::SOCKET_BUFFER_BYTES)?;
        SockRef::from(&stream).set_recv_buffer_size(limits::SOCKET_BUFFER_BYTES)?;
        let bytes = Allowance::new(limits::BYTES_PER_S);
        Ok(Self { stream, bytes, heard: Instant::now(), outbox: Outbox::default() })
    }

    /// Queues a frame without copying its payload. The WebSocket's own buffer would take a copy for
    /// each client, and keep that much memory for as long as the connection lasts.
    fn write_frame(&mut self, kind: Data, payload: Bytes) -> Result<(), Error> {
        let (header, mut bytes) =
            (FrameHeader { opcode: OpCode::Data(kind), ..FrameHeader::default() }, Vec::new());
        header.format(payload.len() as u64, &mut bytes)?;
        self.outbox.push(bytes.into())?;
        self.outbox.push(payload)?;
        if self.outbox.bytes() >= WRITE_BYTES {
            self.flush()?;
        }
        Ok(())
    }
}

impl Read for Metered {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if !self.bytes.has_some() {
            return Err(ErrorKind::WouldBlock.into());
        }
        let size = self.stream.read(buffer)?;
        (self.bytes.left, self.heard) = (self.bytes.left - size as f64, Instant::now());
        Ok(size)
    }
}

impl Write for Metered {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.outbox.push(Bytes::copy_from_slice(bytes)).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.outbox.drain(&mut self.stream)
    }
}

enum State {
    Open,
    Closing(Instant),
    Gone,
}

pub struct Link {
    socket: WebSocket<Metered>,
    messages: Allowance,
    pinged: Instant,
    state: State,
    /// Why it is not open.
    pub reason: String,
}

impl Link {
    pub fn config(message_bytes: usize) -> WebSocketConfig {
        WebSocketConfig::default()
            .read_buffer_size(READ_BYTES)
            .max_message_size(Some(message_bytes))
            .max_frame_size(Some(message_bytes))
    }

    pub fn new(socket: WebSocket<Metered>) -> Self {
        let messages = Allowance::new(limits::MESSAGES_PER_S);
        Self { socket, messages, pinged: Instant::now(), state: State::Open, reason: String::new() }
    }

    pub fn allow_large_messages(&mut self) {
        self.socket.set_config(|config| *config = Self::config(limits::MESSAGE_BYTES));
    }

    /// For a client that goes unheard only because it is not being read.
    pub fn excuse_silence(&mut self) {
        self.socket.get_mut().heard = Instant::now();
    }

    pub fn is_open(&self) -> bool {
        matches!(self.state, State::Open)
    }

    pub fn is_gone(&self) -> bool {
        matches!(self.state, State::Gone)
    }

    /// Whether it is open, and its socket would not take all that it was last sent.
    pub fn is_blocked(&self) -> bool {
        self.is_open() && self.socket.get_ref().outbox.blocked.is_some()
    }

    /// Whether it is open and has taken all that it was sent, so that more is worth sending.
    pub fn is_clear(&self) -> bool {
        self.is_open() && !self.is_blocked()
    }

    /// The next text or binary message, if one has come and the client is within its rate.
    pub fn read(&mut self) -> Option<Message> {
        while self.is_open() && self.messages.has_some() {
            match self.socket.read() {
                Ok(message) => {
                    self.messages.left -= 1.0;
                    match message {
                        Message::Text(_) | Message::Binary(_) => return Some(message),
                        Message::Close(_) => self.close("it closed the connection"),
                        _ => {}
                    }
                }
                Err(error) if would_block(&error) => break,
                Err(error) => self.dismiss(error),
            }
        }
        None
    }

    pub fn tell(&mut self, notice: &Notice) {
        self.tell_text(notice.to_bytes());
    }

    /// Sends what [`Notice::to_bytes`] gave.
    pub fn tell_text(&mut self, text: Bytes) {
        self.write(Data::Text, text);
    }

    pub fn send(&mut self, bytes: impl Into<Bytes>) {
        self.write(Data::Binary, bytes.into());
    }

    fn write(&mut self, kind: Data, payload: Bytes) {
        if self.is_open() {
            let written = self.socket.get_mut().write_frame(kind, payload);
            self.check(written);
        }
    }

    /// Says `bye`, and starts to close.
    pub fn dismiss(&mut self, reason: impl ToString) {
        let reason = brief(reason);
        self.tell(&Notice::Bye { reason: reason.clone() });
        self.close(&reason);
    }

    fn close(&mut self, reason: &str) {
        if self.is_open() {
            (self.state, self.reason) = (State::Closing(Instant::now()), reason.to_owned());
            let _ = self.socket.close(None);
        }
    }

    /// Writes what the socket will take, pings, and gives up on a client that has vanished.
    pub fn flush(&mut self) {
        match self.state {
            State::Open => {
                if self.pinged.elapsed() > PING_EVERY {
                    self.pinged = Instant::now();
                    let written = self.socket.write(Message::Ping(Bytes::new()));
                    self.check(written);
                }
                let flushed = self.socket.flush();
                self.check(flushed);
                let Metered { heard, outbox: Outbox { blocked, .. }, .. } = *self.socket.get_ref();
                if heard.elapsed() > limits::SILENCE {
                    self.dismiss("nothing was heard from the client for too long");
                } else if blocked.is_some_and(|since| since.elapsed() > limits::SILENCE) {
                    self.dismiss("the client read nothing for too long");
                }
            }
            State::Closing(since) => {
                // Once both sides have said `close`, the WebSocket no longer flushes its stream.
                let _ = (self.socket.flush(), self.socket.get_mut().flush());
                let has_ended = match self.socket.get_mut().read(&mut [0; READ_BYTES]) {
                    Ok(size) => size == 0,
                    Err(error) => error.kind() != ErrorKind::WouldBlock,
                };
                if has_ended || since.elapsed() > LINGER {
                    self.state = State::Gone;
                }
            }
            State::Gone => {}
        }
    }

    fn check(&mut self, written: Result<(), Error>) {
        if let Err(error) = written {
            (self.state, self.reason) = (State::Gone, brief(error));
        }
    }
}

pub fn would_block(error: &Error) -> bool {
    matches!(error, Error::Io(error) if error.kind() == ErrorKind::WouldBlock)
}
