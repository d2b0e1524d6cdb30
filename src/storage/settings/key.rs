use toml_edit::Value;

use crate::model::{Animation, ColorScheme, Name, Settings};
use crate::rules::mastermind::OwnPalette;
use crate::rules::words::{is_same_name, listed, quoted};

/// One setting in the file.
pub(super) struct Key {
    pub(super) name: &'static str,
    pub(super) get: fn(&Settings) -> Value,
    /// The error continues a sentence that begins with the key's name.
    pub(super) set: fn(&mut Settings, &Value) -> Result<(), String>,
}

pub(super) static KEYS: [Key; 10] = [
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
        get: |settings| settings.theme.name().into(),
        set: |settings, value| {
            choice(value, &ColorScheme::ALL, ColorScheme::name).map(|it| settings.theme = it)
        },
    },
    Key {
        name: "disc_shapes",
        get: |settings| settings.disc_shapes.into(),
        set: |settings, value| switch(value).map(|on| settings.disc_shapes = on),
    },
    Key {
        name: "animation",
        get: |settings| settings.animation.name().into(),
        set: |settings, value| {
            choice(value, &Animation::ALL, Animation::name).map(|it| settings.animation = it)
        },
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

fn choice<T: Copy>(value: &Value, all: &[T], word: fn(T) -> &'static str) -> Result<T, String> {
    let is_chosen = |&it: &T| value.as_str().is_some_and(|text| is_same_name(word(it), text));
    let accepted = || listed(all.iter().map(|&it| quoted(word(it))), "or");
    all.iter().copied().find(is_chosen).ok_or_else(|| refusal(&accepted(), value))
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
