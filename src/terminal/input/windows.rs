//! Reads the Windows console, which has been asked to report keys as a terminal's sequences.

use std::io::{self, ErrorKind};
use std::os::windows::io::AsRawHandle;
use std::sync::mpsc::Sender;
use std::time::Duration;

use windows_sys::Win32::Foundation::{WAIT_OBJECT_0, WAIT_TIMEOUT};
use windows_sys::Win32::System::Console::{
    INPUT_RECORD, KEY_EVENT, KEY_EVENT_RECORD, ReadConsoleInputW, WINDOW_BUFFER_SIZE_EVENT,
};
use windows_sys::Win32::System::Threading::{INFINITE, WaitForSingleObject};

use super::keystrokes::{Keystroke, Transcriber};
use crate::terminal::Event;

const RECORDS_IN_A_READ: usize = 1024;

pub struct Source {
    transcriber: Transcriber,
    /// Is told of resizes, which come among the keys here.
    sender: Sender<Event>,
}

impl Source {
    pub fn new(sender: Sender<Event>) -> Self {
        Self { transcriber: Transcriber::default(), sender }
    }

    /// The next bytes. Records that type nothing count as an interruption.
    pub fn read_within(&mut self, timeout: Option<Duration>) -> io::Result<Vec<u8>> {
        wait(timeout)?;
        let mut text = String::new();
        for record in read_records()? {
            match u32::from(record.EventType) {
                KEY_EVENT => {
                    // SAFETY: the type says that the union holds a key.
                    let key = unsafe { record.Event.KeyEvent };
                    text += &self.transcriber.text_of(keystroke(key));
                }
                WINDOW_BUFFER_SIZE_EVENT => _ = self.sender.send(Event::Resized),
                _ => {}
            }
        }
        if text.is_empty() { Err(ErrorKind::Interrupted.into()) } else { Ok(text.into_bytes()) }
    }
}

fn wait(timeout: Option<Duration>) -> io::Result<()> {
    let millis = timeout.map_or(INFINITE, |it| it.as_micros().div_ceil(1000) as u32);
    // SAFETY: standard input stays open, and the call takes no pointers.
    match unsafe { WaitForSingleObject(io::stdin().as_raw_handle(), millis) } {
        WAIT_OBJECT_0 => Ok(()),
        WAIT_TIMEOUT => Err(ErrorKind::TimedOut.into()),
        _ => Err(io::Error::last_os_error()),
    }
}

fn read_records() -> io::Result<Vec<INPUT_RECORD>> {
    let mut records = vec![INPUT_RECORD::default(); RECORDS_IN_A_READ];
    let (console, room, mut count) = (io::stdin().as_raw_handle(), records.len() as u32, 0);
    // SAFETY: the first pointer is to `room` records, and the second to a live number.
    if unsafe { ReadConsoleInputW(console, records.as_mut_ptr(), room, &mut count) } == 0 {
        return Err(io::Error::last_os_error());
    }
    records.truncate(count as usize);
    Ok(records)
}

fn keystroke(key: KEY_EVENT_RECORD) -> Keystroke {
    Keystroke {
        is_press: key.bKeyDown != 0,
        repeats: key.wRepeatCount,
        virtual_key: key.wVirtualKeyCode,
        // SAFETY: the wide call fills in the wide character.
        unit: unsafe { key.uChar.UnicodeChar },
    }
}
