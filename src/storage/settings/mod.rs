//! The settings' TOML file, which people may also edit.

mod key;

use std::ops::Range;
use std::path::Path;

use toml_edit::{Document, DocumentMut, Item};

use super::format::Versions;
use super::{SettingsError, disk};
use crate::model::Settings;
use crate::rules::words::{is_same_name, listed, printable, quoted};
use key::KEYS;

const MAX_BYTES: u64 = 64 * 1024;
const TEMPLATE: &str = include_str!("../../../assets/settings.toml");
/// A file without a `version` is version 1, whose first readers refuse that key.
const VERSIONS: Versions<DocumentMut> = Versions { migrations: &[] };

/// The settings in the file at `path`, or the defaults if there is none.
pub fn load(path: &Path) -> Result<Settings, SettingsError> {
    let (settings, _) = parse(&read_text(path)?)?;
    Ok(settings)
}

/// The file's text with the settings changed that differ from `before` to `after`. All else stays,
/// so comments survive, and so does what an editor or another running copy changed meanwhile.
pub fn edited(path: &Path, before: &Settings, after: &Settings) -> Result<String, SettingsError> {
    let (_, mut document) = parse(&read_text(path)?)?;
    for key in &KEYS {
        let mut value = (key.get)(after);
        if value.to_string() == (key.get)(before).to_string() {
            continue;
        }
        let written = document.iter_mut().find(|(name, _)| is_same_name(key.name, name));
        if let Some((_, Item::Value(old))) = written {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        } else {
            document.insert(key.name, Item::Value(value));
        }
    }
    Ok(document.to_string())
}

fn read_text(path: &Path) -> Result<String, SettingsError> {
    let bytes = disk::read(path, MAX_BYTES)?.unwrap_or_else(|| TEMPLATE.into());
    String::from_utf8(bytes).map_err(|error| {
        let start = error.utf8_error().valid_up_to();
        error_at(error.as_bytes(), Some(start..start), "this is not UTF-8: save it as UTF-8")
    })
}

fn parse(text: &str) -> Result<(Settings, DocumentMut), SettingsError> {
    let original = Document::parse(text)
        .map_err(|error| error_at(text.as_bytes(), error.span(), error.message()))?;
    let refuse = |key: &str, cause: String| {
        error_at(text.as_bytes(), original.key(key).and_then(toml_edit::Key::span), &cause)
    };
    let version = original.get("version").map_or(Some(1), Item::as_integer);
    let version = version.and_then(|number| u64::try_from(number).ok());
    let version = version.ok_or_else(|| refuse("version", "version must be a number".into()))?;
    let mut document = original.clone().into_mut();
    VERSIONS.migrate(version, &mut document)?;

    let mut settings = Settings::default();
    let mut seen = Vec::new();
    for (written, item) in document.iter().filter(|&(written, _)| written != "version") {
        let key = KEYS.iter().find(|key| is_same_name(key.name, written));
        let Some((key, value)) = key.zip(item.as_value()) else {
            return Err(refuse(written, unknown(written, item)));
        };
        if seen.contains(&key.name) {
            return Err(refuse(written, format!("{} is set twice", key.name)));
        }
        (key.set)(&mut settings, value)
            .map_err(|cause| refuse(written, format!("{} {cause}", key.name)))?;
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

fn error_at(text: &[u8], place: Option<Range<usize>>, cause: &str) -> SettingsError {
    let before = text.iter().take(place.map_or(0, |place| place.start));
    let line = 1 + before.filter(|&&byte| byte == b'\n').count();
    SettingsError::Line { line, cause: printable(cause) }
}
