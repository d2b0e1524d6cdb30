//! The thread that draws real pixels and writes their frames, so that keys wait for neither.
//!
//! It is handed a frame only when it is free, so a slow terminal gets fewer frames and no backlog.

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use crossterm::cursor::MoveTo;

use super::Event;
use super::graphics::{Painter, Protocol, Scene, Setup};

/// A terminal has much to do for each image of sixel or iTerm2's, so those come 30 times a second.
const SLOW_FRAME: Duration = Duration::from_millis(32);
/// A terminal that knows these shows all that is between them at once.
const BEGIN_UPDATE: &[u8] = b"\x1b[?2026h";
const END_UPDATE: &[u8] = b"\x1b[?2026l";
const HIDE_CURSOR: &[u8] = b"\x1b[?25l";

pub enum Parcel {
    /// The text of a frame, and its pixels. `is_new` says that the text clears the screen.
    Frame {
        text: Vec<u8>,
        scene: Scene,
        setup: Setup,
        is_new: bool,
        focus: MoveTo,
    },
    Bytes(Vec<u8>),
    /// Removes all images.
    Wipe,
}

pub struct Courier {
    parcels: Sender<Parcel>,
    receipts: Receiver<io::Result<()>>,
    under_way: usize,
}

impl Courier {
    /// `events` is told whenever a parcel has been written.
    pub fn start(events: Sender<Event>) -> io::Result<Self> {
        let (parcels, inbox) = mpsc::channel();
        let (outbox, receipts) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            let mut painter = None;
            for parcel in inbox {
                let _ = outbox.send(deliver(parcel, &mut painter));
                let _ = events.send(Event::Written);
            }
        })?;
        Ok(Self { parcels, receipts, under_way: 0 })
    }

    pub fn send(&mut self, parcel: Parcel) {
        self.under_way += usize::from(self.parcels.send(parcel).is_ok());
    }

    /// Fails if writing an earlier parcel did.
    pub fn is_busy(&mut self) -> io::Result<bool> {
        for receipt in self.receipts.try_iter() {
            self.under_way -= 1;
            receipt?;
        }
        Ok(self.under_way > 0)
    }

    /// Removes all images, and waits until everything is written, or has failed to be.
    pub fn finish(mut self) {
        self.send(Parcel::Wipe);
        self.receipts.iter().take(self.under_way).for_each(drop);
    }
}

fn deliver(parcel: Parcel, painter: &mut Option<Painter>) -> io::Result<()> {
    let start = Instant::now();
    let mut bytes = Vec::new();
    let mut least_time = Duration::ZERO;
    match parcel {
        Parcel::Bytes(these) => bytes = these,
        Parcel::Wipe => painter.take().map_or(Ok(()), |old| old.wipe(&mut bytes))?,
        Parcel::Frame { text, scene, setup, is_new, focus } => {
            bytes.extend(BEGIN_UPDATE);
            painter.take_if(|_| is_new).map_or(Ok(()), |old| old.wipe(&mut bytes))?;
            bytes.extend(text);
            let before = bytes.len();
            painter.get_or_insert_with(|| Painter::new(setup)).paint(scene, &mut bytes)?;
            if bytes.len() > before && setup.protocol != Protocol::Kitty {
                least_time = SLOW_FRAME;
            }
            write!(bytes, "{focus}")?;
            bytes.extend([END_UPDATE, HIDE_CURSOR].concat());
        }
    }
    let mut out = io::stdout().lock();
    out.write_all(&bytes)?;
    out.flush()?;
    drop(out);
    thread::sleep(least_time.saturating_sub(start.elapsed()));
    Ok(())
}
