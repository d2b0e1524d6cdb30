//! The settings' TOML file, which people may also edit.

use std::fmt::Display;
use std::ops::Range;
use std::path::Path;

use strum::VariantArray;
use toml_edit::{Document, DocumentMut, Item, Value};

use super::format::Versions;
use super::{SettingsError, disk};
use crate::model::{Name, Settings};
use crate::rules::mastermind::OwnPalette;
use crate::rules::words::{is_same_name, listed, printable, quoted};

const MAX_BYTES: u64 = 64 * 1024;
const TEMPLATE: &str = include_str!("../../assets/settings.toml");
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

/// One setting in the file.
struct Key {
    name: &'static str,
    get: fn(&Settings) -> Value,
    /// The error continues a sentence that begins with the key's name.
    set: fn(&mut Settings, &Value) -> Result<(), String>,
}

static KEYS: [Key; 11] = [
    Key {
        name: "player_one",
        get: |settings| settings.names[0].as_ref().map_or("", Name::as_str).into(),
        set: |settings, value| name(value).map(|name| settings.names[0] = name),
    },
    Key {
        name: "player_two",
        get: |settings| settings.names[1].as_ref().map_or("", Name::as_str).into(),
        set: |settings, value| name(value).map(|name| settings.names[1] = name),
    },
    Key {
        name: "theme",
        get: |settings| settings.theme.to_string().into(),
        set: |settings, value| choice(value).map(|it| settings.theme = it),
    },
    Key {
        name: "disc_shapes",
        get: |settings| settings.disc_shapes.into(),
        set: |settings, value| switch(value).map(|on| settings.disc_shapes = on),
    },
    Key {
        name: "graphics",
        get: |settings| settings.graphics.to_string().into(),
        set: |settings, value| choice(value).map(|it| settings.graphics = it),
    },
    Key {
        name: "animation",
        get: |settings| settings.animation.to_string().into(),
        set: |settings, value| choice(value).map(|it| settings.animation = it),
    },
    Key {
        name: "mouse",
        get: |settings| settings.mouse.into(),
        set: |settings, value| switch(value).map(|on| settings.mouse = on),
    },
    Key {
        name: "show_count",
        get: |settings| settings.show_count.into(),
        set: |settings, value| switch(value).map(|on| settings.show_count = on),
    },
    Key {
        name: "warn_contradictions",
        get: |settings| settings.warn_contradictions.into(),
        set: |settings, value| switch(value).map(|on| settings.warn_contradictions = on),
    },
    Key {
        name: "palette",
        get: |settings| settings.palette.as_ref().map_or("", OwnPalette::as_str).into(),
        set: |settings, value| palette(value).map(|palette| settings.palette = palette),
    },
    Key {
        name: "bell",
        get: |settings| settings.bell.into(),
        set: |settings, value| switch(value).map(|on| settings.bell = on),
    },
];

fn name(value: &Value) -> Result<Option<Name>, String> {
    let text = value.as_str().ok_or_else(|| refusal("a name in quotes", value))?;
    Name::optional(text).map_err(|cause| format!("is refused: {cause}"))
}

fn palette(value: &Value) -> Result<Option<OwnPalette>, String> {
    let text = match value.as_array() {
        Some(list) => list.iter().map(|name| Some(format!("{},", name.as_str()?))).collect(),
        None => value.as_str().map(String::from),
    };
    let text = text.ok_or_else(|| refusal("the names of colors in quotes", value))?;
    OwnPalette::optional(&text).map_err(|cause| format!("is refused: {cause}"))
}

fn switch(value: &Value) -> Result<bool, String> {
    let says = |words: [&str; 3]| {
        value.as_str().is_some_and(|text| words.iter().any(|word| is_same_name(word, text)))
    };
    match value.as_bool() {
        Some(on) => Ok(on),
        None if says(["true", "on", "yes"]) => Ok(true),
        None if says(["false", "off", "no"]) => Ok(false),
        None => Err(refusal("true or false", value)),
    }
}

fn choice<T: Copy + Display + VariantArray>(value: &Value) -> Result<T, String> {
    let is_chosen = |it: &T| value.as_str().is_some_and(|text| is_same_name(&it.to_string(), text));
    let accepted = || listed(T::VARIANTS.iter().map(|it| quoted(&it.to_string())), "or");
    T::VARIANTS.iter().copied().find(is_chosen).ok_or_else(|| refusal(&accepted(), value))
}

fn refusal(accepted: &str, value: &Value) -> String {
    let found = match value {
        Value::String(text) => quoted(text.value()),
        Value::Boolean(on) => on.value().to_string(),
        Value::Integer(_) | Value::Float(_) => "a number".to_owned(),
        Value::Datetime(_) => "a date".to_owned(),
        Value::Array(_) | Value::InlineTable(_) => "a list".to_owned(),
    };
    format!("must be {accepted}, not {found}")
}
