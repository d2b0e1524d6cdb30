//! Makes the Mastermind opening book, the same on every machine. The lines for limits on guesses
//! build on the others, so they come second:
//!
//! ```sh
//! cargo run --release --example mastermind_book
//! cargo run --release --example mastermind_book limits
//! ```

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use pegfall::rules::mastermind::Preset;
use pegfall::solvers::mastermind::training::{write_book, write_book_for_limits};

fn main() -> Result<(), Box<dyn Error>> {
    let for_limits = match env::args().nth(1).as_deref() {
        None => false,
        Some("limits") => true,
        Some(_) => return Err("the only argument is `limits`".into()),
    };
    let mut book = String::new();
    let mut write_line = |line: String| {
        eprintln!("{line}");
        book.extend([&line, "\n"]);
    };
    for &preset in Preset::ALL {
        if for_limits {
            write_book_for_limits(preset, &mut write_line)?;
        } else {
            write_book(preset, &mut write_line)?;
        }
    }
    let name = if for_limits { "mastermind-book-limits.txt" } else { "mastermind-book.txt" };
    Ok(fs::write(Path::new(env!("CARGO_MANIFEST_DIR")).join("assets").join(name), book)?)
}
