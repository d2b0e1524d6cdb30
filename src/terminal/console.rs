//! The modes in which the Windows console acts as a terminal.

use std::io;
use std::os::windows::io::AsRawHandle;

use windows_sys::Win32::System::Console::{
    CONSOLE_MODE, ENABLE_PROCESSED_OUTPUT, ENABLE_VIRTUAL_TERMINAL_INPUT,
    ENABLE_VIRTUAL_TERMINAL_PROCESSING, ENABLE_WINDOW_INPUT, FlushConsoleInputBuffer,
    GetConsoleMode, SetConsoleMode,
};

const OUTPUT_MODES: CONSOLE_MODE = ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING;
const INPUT_MODES: CONSOLE_MODE = ENABLE_VIRTUAL_TERMINAL_INPUT | ENABLE_WINDOW_INPUT;

/// Has escape sequences obeyed. This fails before Windows 10, and in its legacy console.
pub fn obey_sequences() -> io::Result<()> {
    change_mode(io::stdout(), |mode| mode | OUTPUT_MODES)
}

/// Has keys, the mouse and pastes reported as sequences, and resizes too.
pub fn start_reports() -> io::Result<()> {
    change_mode(io::stdin(), |mode| mode | INPUT_MODES)
}

/// Also drops the reports that are waiting, which would land at the prompt.
pub fn stop_reports() -> io::Result<()> {
    // SAFETY: standard input stays open, and the call takes no pointers.
    unsafe { FlushConsoleInputBuffer(io::stdin().as_raw_handle()) };
    change_mode(io::stdin(), |mode| mode & !INPUT_MODES)
}

fn change_mode(
    stream: impl AsRawHandle,
    change: impl FnOnce(CONSOLE_MODE) -> CONSOLE_MODE,
) -> io::Result<()> {
    let (console, mut mode) = (stream.as_raw_handle(), 0);
    // SAFETY: the standard streams stay open, and the pointer is to a live number.
    let is_changed = unsafe {
        GetConsoleMode(console, &mut mode) != 0 && SetConsoleMode(console, change(mode)) != 0
    };
    if is_changed { Ok(()) } else { Err(io::Error::last_os_error()) }
}
