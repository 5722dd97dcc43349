//! Keys and values on their way between TOML text or a JavaScript object, and structs that derive
//! `Deserialize` and `Serialize`. Nothing here knows which keys a scenario has.

mod layout;
mod reader;
mod syntax;
mod values;

use serde::Serialize;
use serde::de::DeserializeOwned;
pub(crate) use toml::{Table, Value};

use super::spelling::quote;
use super::{Error, Result};
use crate::words::say;
pub(crate) use layout::{as_section, inline, to_text};
pub(crate) use reader::{only_keys, read};
pub(crate) use values::{ActorId, NodeId, Probability, Prose, Range, Whole, must_be, whole};

pub(crate) const MAX_BYTES: usize = 4 << 20;
/// Real scenarios go seven deep.
pub(crate) const MAX_DEPTH: usize = 16;

/// What a user wrote, before any check but those of syntax and size.
pub(crate) struct Document<'a> {
    pub root: Value,
    /// Errors find their lines in it.
    text: Option<&'a str>,
}

impl<'a> Document<'a> {
    pub fn parse(text: &'a str) -> Result<Document<'a>> {
        if text.len() > MAX_BYTES {
            return Err(too_large());
        }
        Ok(Document {
            root: syntax::parse(text)?,
            text: Some(text),
        })
    }

    /// Reads the keys into a `K`, and then checks them. Messages call the whole document `name`.
    /// The keys in `hidden` are refused at any depth, as if no struct had them.
    pub fn read<K: DeserializeOwned, T>(
        &self,
        name: &str,
        hidden: &[&str],
        check: impl FnOnce(K) -> Result<T>,
    ) -> Result<T> {
        let keys = reader::read_without(hidden, name, &self.root);
        self.locate(keys.and_then(check).map_err(|error| error.headed_by(name)))
    }

    /// Gives an error the line to which its path leads.
    pub fn locate<T>(&self, result: Result<T>) -> Result<T> {
        result.map_err(|error| {
            let line = self
                .text
                .and_then(|text| syntax::line_of(&error.path, error.line_within, text));
            error.on_line(line)
        })
    }
}

impl From<Value> for Document<'_> {
    fn from(root: Value) -> Self {
        Document { root, text: None }
    }
}

/// A field that is `None` is left out.
pub(crate) fn written(keys: impl Serialize) -> Value {
    Value::try_from(keys).expect("a scenario's keys have only what TOML can hold")
}

/// A whole number is written without a decimal point.
pub(crate) fn written_number(number: f64) -> Value {
    match number as i64 {
        whole if whole as f64 == number => whole.into(),
        _ => number.into(),
    }
}

/// For writing a list that is left out when it is empty.
pub(crate) fn unless_empty<T>(items: impl IntoIterator<Item = T>) -> Option<Vec<T>> {
    Some(Vec::from_iter(items)).filter(|items| !items.is_empty())
}

pub(crate) fn too_large() -> Error {
    Error::new(say!(scenario_too_large {
        mebibytes: MAX_BYTES >> 20
    }))
}

pub(crate) fn too_deep(key: &str) -> Error {
    Error::new(say!(key_too_deep {
        key: quote(key),
        limit: MAX_DEPTH
    }))
}
