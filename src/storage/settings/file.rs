use std::fmt;
use std::ops::Range;
use std::path::Path;

use toml_edit::{Document, Item};

use super::Settings;
use super::key::KEYS;
use crate::rules::words::{listed, quoted};
use crate::storage::disk;
use crate::storage::name::printable;

const MAX_BYTES: u64 = 64 * 1024;
const TEMPLATE: &str = include_str!("../../../assets/settings.toml");

/// The first thing wrong with the settings file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The line, from 1, unless the file could not be read at all.
    pub line: Option<usize>,
    /// What is wrong, and what would be accepted.
    pub cause: String,
}

impl Mistake {
    fn at(text: &[u8], place: Option<Range<usize>>, cause: &str) -> Self {
        let breaks_before = |end| text.iter().take(end).filter(|&&byte| byte == b'\n').count();
        Self { line: place.map(|place| breaks_before(place.start) + 1), cause: printable(cause) }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "settings.toml, line {line}: {}", self.cause),
            None => write!(f, "settings.toml {}", self.cause),
        }
    }
}

/// The settings in the file at `path`, or the defaults if there is none.
pub(in crate::storage) fn load(path: &Path) -> Result<Settings, Mistake> {
    read_text(path)?.map_or(Ok(Settings::default()), |text| Ok(parse(&text)?.0))
}

/// The text of the settings file, if there is one.
pub(in crate::storage) fn read_text(path: &Path) -> Result<Option<String>, Mistake> {
    let bytes = disk::read(path, MAX_BYTES)
        .map_err(|flaw| Mistake { line: None, cause: flaw.to_string() })?;
    bytes.map(String::from_utf8).transpose().map_err(|error| {
        let start = error.utf8_error().valid_up_to();
        Mistake::at(error.as_bytes(), Some(start..start), "this is not UTF-8: save it as UTF-8")
    })
}

/// `text` with the settings changed that differ from `before` to `after`. All else stays, so
/// comments survive, and so does what an editor or another running copy changed meanwhile.
pub(in crate::storage) fn edited(
    text: Option<&str>,
    before: &Settings,
    after: &Settings,
) -> Result<String, Mistake> {
    let mut document = parse(text.unwrap_or(TEMPLATE))?.1.into_mut();
    for key in &KEYS {
        let mut value = (key.get)(after);
        if value.to_string() == (key.get)(before).to_string() {
            continue;
        }
        let written = document.iter_mut().find(|(name, _)| key.is(name));
        if let Some((_, Item::Value(old))) = written {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        } else {
            document.insert(key.name, Item::Value(value));
        }
    }
    Ok(document.to_string())
}

fn parse(text: &str) -> Result<(Settings, Document<&str>), Mistake> {
    let mistake = |place, cause: &str| Mistake::at(text.as_bytes(), place, cause);
    let document = Document::parse(text).map_err(|error| mistake(error.span(), error.message()))?;
    let mut settings = Settings::default();
    let mut seen = Vec::new();
    for (written, item) in document.iter() {
        let place = document.key(written).and_then(toml_edit::Key::span);
        let refuse = |cause: String| mistake(place.clone(), &cause);
        let (Some(key), Some(value)) = (KEYS.iter().find(|key| key.is(written)), item.as_value())
        else {
            return Err(refuse(unknown(written, item)));
        };
        if seen.contains(&key.name) {
            return Err(refuse(format!("{} is set twice", key.name)));
        }
        (key.set)(&mut settings, value).map_err(|cause| refuse(format!("{} {cause}", key.name)))?;
        seen.push(key.name);
    }
    Ok((settings, document))
}

fn unknown(written: &str, item: &Item) -> String {
    if item.is_value() {
        let names = listed(KEYS.iter().map(|key| key.name), "or");
        format!("{} is not a setting: use {names}", quoted(written))
    } else {
        format!("{} begins a section, and the settings stand in none", quoted(written))
    }
}
