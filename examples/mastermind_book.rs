//! Makes the Mastermind opening book, the same on every machine:
//!
//! ```sh
//! cargo run --release --example mastermind_book
//! ```

use std::error::Error;
use std::fs;

use pegfall::rules::mastermind::Preset;
use pegfall::solvers::mastermind::internals::write_book;

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/mastermind-book.txt");

fn main() -> Result<(), Box<dyn Error>> {
    let mut book = String::new();
    for &preset in Preset::ALL {
        write_book(preset, &mut |line| {
            eprintln!("{line}");
            book.extend([&line, "\n"]);
        })?;
    }
    Ok(fs::write(PATH, book)?)
}
